title: An automatic array that is private to a gang is not shared by its lanes
class: silently_wrong
rule: loop.private
versions: ">=15, <=17"
reason: >
  The vector loops inside must see one copy. GCC moves only arrays of constant size to the gang's
  memory, and leaves this one on each lane's own stack.
workaround:
  text: Use an array of constant size.
  program: modern/private-run-time-size/fortran/automatic-per-gang
  replace:
    "work(levels)\n#else": "work(64)\n#else"
programs:
  - id: modern/private-run-time-size/fortran/automatic-per-gang
    causes:
      - {check: exit, message: 'libgomp: cu\w+ error'}
      - {kind: wrong_value}
