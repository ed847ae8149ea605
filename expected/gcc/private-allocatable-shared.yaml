title: The lanes of a vector loop share one private allocatable, and each frees it
class: crash
rule: loop.private
versions: ">=16, <=17"
reason: >
  Each lane must get its own copy. GCC allocates one before the lanes start, and frees it in every
  lane before they join.
workaround:
  text: Use an array of constant size.
  program: modern/private-run-time-size/fortran/allocatable
  replace:
    '#if defined(ALLOCATABLE)': '#if 0'
programs:
  - id: modern/private-run-time-size/fortran/allocatable
    causes:
      - {check: exit, message: 'libgomp: cu\w+ error'}
      - {kind: wrong_value}
signatures:
  - failures: [run_failure]
    lookalike: true
    languages: [fortran]
    source: ['\bprivate\s*\(', 'allocatable']
