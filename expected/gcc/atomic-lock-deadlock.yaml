title: An atomic update of a Fortran complex in a vector loop never ends
class: crash
rule: atomic.exclusive
versions: ">=11, <=17"
reason: >
  The update may be of any scalar that is no wider than a native atomic. GCC puts it under a spin lock, and
  on a chip the lane that holds the lock waits for the lanes that spin on it. The virtual GPU lets it go on.
workaround:
  text: Update the real and the imaginary part in turn.
  program: atomics/complex/fortran/whole
  replace:
    'mode(k) = mode(k) + (1.0, -0.5)': "mode(k)%re = mode(k)%re + 1\n!$acc atomic update\nmode(k)%im = mode(k)%im - 0.5"
programs:
  - id: atomics/complex/fortran/whole
    causes: [{check: exit, message: the kernel does not end}]
    intermittent: true
signatures:
  - failures: [run_failure]
    lookalike: true
    languages: [fortran]
    source: ['acc atomic', 'complex']
