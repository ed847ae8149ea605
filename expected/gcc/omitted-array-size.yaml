title: Data directives use an undefined size for an omitted optional array
class: crash
rule: fortran.optional
versions: ">=11, <=17"
reason: >
  They must ignore the argument. GCC sets its size only if it is given, and enter data and update then
  look up a range of that size at address 0. Whether that stops the program depends on what the
  register or the stack held.
workaround:
  text: Put the directives under if(present()).
  program: modern/optional-arrays/fortran/assumed-shape
  replace:
    'create(extra)': 'create(extra) if(present(extra))'
    'device(extra)': 'device(extra) if(present(extra))'
    'delete(extra)': 'delete(extra) if(present(extra))'
  rewrites:
    - {from: '(?i)(acc (enter data|exit data|update) \w+ ?\((\w+)\))$', to: '${1} if(present(${3}))'}
programs:
  - id: modern/optional-arrays/fortran/assumed-shape
    intermittent: true
    causes:
      - {check: exit, step: omitted, message: 'goacc_enter_data_internal|libgomp: .*(mapped|out of memory)'}
  - id: modern/optional-arrays/fortran/allocatable
    intermittent: true
    causes:
      - {check: exit, step: omitted, message: 'goacc_enter_data_internal|libgomp: .*(mapped|out of memory)'}
  - id: modern/optional-arrays/fortran/pointer
    intermittent: true
    causes:
      - {check: exit, step: omitted, message: 'goacc_enter_data_internal|libgomp: .*(mapped|out of memory)'}
signatures:
  - failures: [run_failure]
    lookalike: true
    languages: [fortran]
    source: ['optional', 'acc (enter data|update)']
