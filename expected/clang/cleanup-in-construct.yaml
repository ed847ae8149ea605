title: A local that needs cleaning up inside a compute construct makes invalid CIR
class: crash
rule: compute.serial.single
versions: "24"
reason: >
  With an object that has a destructor, or with a variable-length array, the construct's `acc.yield` ends up
  inside another operation. The verifier then stops the compiler.
signatures:
  - failures: [build_failure]
    message: '''acc.yield'' op expects parent op'
    source: ['acc (serial|parallel|kernels)']
