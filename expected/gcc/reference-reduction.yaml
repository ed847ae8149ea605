title: A compute construct's reduction into a C++ reference faults
class: crash
rule: compute.reduction.result
versions: ">=11, <=17"
reason: >
  The result must be combined into the variable that the reference names. GCC maps the reference's own
  storage for the construct's reduction, so the kernel combines through an address that is not the
  device's.
workaround:
  text: Reduce into a local variable, and assign that to the reference.
  program: classes/reference-reduction/cpp/combined
  replace:
    'double &dt = result': 'double dt = result'
  rewrites:
    - {from: '\b(double|float|int|long) ?& ?(\w+)', to: '${1} ${2}'}
programs:
  - id: classes/reference-reduction/cpp/combined
    causes: [{check: exit, message: 'libgomp: cu\w+ error'}, {check: values}]
signatures:
  - failures: [run_failure]
    lookalike: true
    languages: [cpp]
    message: 'libgomp: cu\w+ error'
    source: ['acc (parallel|serial|kernels).*reduction', '\w *& *\w+ *[=,)]']
