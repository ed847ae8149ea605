title: What a vector routine writes to a section with gaps is lost
class: silently_wrong
rule: routine.level.nesting
decided_in: section 2.15.1, lines 3053 to 3055
versions: ">=13, <=17"
reason: >
  A gang loop may call a vector routine, and Fortran copies a section with gaps in and out of an
  explicit-shape dummy. GCC 12 puts that temporary in the gang's shared memory. Later releases leave it
  on each lane's own stack, so only the first lane's stores are copied out.
workaround:
  text: Give the dummy an assumed shape, so that nothing is copied.
  program: routines/vector-section/fortran/explicit-shape
  replace:
    'intent(inout) :: z(nz)': 'intent(inout) :: z(:)'
  rewrites:
    - {from: '(?i)(^ *subroutine .*\n(.*\n)*?.*:: .*?\w+)\(\w+\)', to: '${1}(:)'}
programs:
  - id: routines/vector-section/fortran/explicit-shape
    causes: [{label: the heights}]
signatures:
  - failures: [run_failure]
    lookalike: true
    languages: [fortran]
    source: ['routine vector', 'call \w+\(.*:']
