title: A private variable-length array makes invalid CIR
class: crash
rule: compute.private
versions: "24"
reason: >
  The recipe for the private copy uses the array's length, which is defined in the function and not in the
  recipe. The verifier then stops the compiler.
signatures:
  - failures: [build_failure]
    message: '''cir.alloca'' op using value defined outside the region'
    source: ['private']
