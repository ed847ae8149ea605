title: An array of strings of deferred length is mapped with the length from before its allocation
class: crash
rule: data.copy.absent
versions: ">=11, <=13"
reason: >
  The clause must map the whole array. GCC works out the size of an element on entry to the procedure,
  when it has none yet, and so maps nothing.
workaround:
  text: Pass the array to a procedure, as strings of assumed length.
  program: modern/character-arrays/fortran/deferred-length
  replace:
    '#ifdef ASSUMED_LENGTH': '#if 1'
programs:
  - id: modern/character-arrays/fortran/deferred-length
    causes:
      - {check: exit, message: 'libgomp: cu\w+ error'}
      - {kind: wrong_value}
