title: A variable that is private to a worker is not shared by its lanes
class: silently_wrong
rule: loop.private
versions: ">=11, <=17"
reason: >
  The vector loops inside a worker loop must see one copy. GCC keeps it on each lane's own stack, so what one
  lane stores, even atomically, never reaches the others.
workaround:
  text: Give each iteration its own row of a created array.
  program: loops/staged-column/c/worker
  replace:
    'int column[LEVELS]': 'static int columns[COLUMNS][LEVELS]'
    'private(column)': 'create(columns)'
    'column[k]': 'columns[c][k]'
    '= column[': '= columns[c]['
programs:
  - id: loops/staged-column/*/worker
    causes: [{label: 'the lanes saw each other''s values'}]
  - id: atomics/private-target/*/worker
    causes: [{label: the counts}, {message: 'libgomp: cu\w+ error'}]
  - id: routines/work-array/fortran/worker
    causes: [{label: the caller saw what each lane wrote}]
scenarios:
  # GCC gives the points of a gang's tile to its workers.
  - meets: ' private: ((gang )?worker|no-level|gang tile) .*written-in-parallel'
    causes: [{kind: wrong_value}, {message: illegal memory access}]
