title: The data routines get a copy of a Fortran pointer or assumed-shape argument
rule: api.is-present
versions: ">=11, <=16"
reason: >
  A routine acts on the array that its argument stands for. GCC packs such an argument into a
  temporary and passes that, so acc_is_present answers false and the others miss the mapping.
ticket: https://gcc.gnu.org/PR96080
programs:
  - id: api/pointer-argument/fortran/*
    symptoms: ['^exit in 3-acc-update-self: .*is not mapped']
  - id: present/query-alias/fortran/pointer
    symptoms: ['^values: wrong: present through a pointer']
  - id: present/query-alias/fortran/assumed-shape
    symptoms: ['^values: wrong: present through a dummy']
scenarios:
  - meets: '^fortran acc_\w+: (pointer|assumed-shape|member)'
    symptom: '^(exit|error|transfers|values)'
