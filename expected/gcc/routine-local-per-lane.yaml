title: A local array of a vector or worker routine is not shared by the threads of its loops
class: silently_wrong
rule: implicit.predetermined
versions: ">=11, <=17"
reason: >
  A routine's locals are private to the worker or gang that called it, and so shared by the threads
  below. GCC keeps an array of constant size on each thread's own stack. It copies the first thread's
  stack to the others when a loop begins, and nothing back, so what they store is lost.
ticket: https://gcc.gnu.org/PR90114
workaround:
  text: In Fortran, make the array automatic, which puts it on the heap. Otherwise pass in a created array.
  program: routines/local-array/fortran/vector
  replace:
    'subroutine advect(q)': 'subroutine advect(q, n)'
    'integer :: flux(nz), k': 'integer :: n, flux(n), k'
    'call advect(q(:, c))': 'call advect(q(:, c), nz)'
programs:
  - id: routines/local-array/*/vector
    causes: [{label: the differences of the fluxes}]
  - id: routines/local-array/*/worker
    causes: [{label: the differences of the fluxes}]
scenarios:
  - meets: ' private: (gang|worker|vector) .*declared written-in-parallel .*-routine'
    causes: [{kind: wrong_value}, {message: illegal memory access}]
