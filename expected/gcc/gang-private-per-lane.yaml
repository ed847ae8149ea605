title: An array that is private to a gang is not shared by its lanes
class: silently_wrong
rule: loop.private
versions: "11"
reason: >
  The vector loops inside must see one copy. GCC 11 gives each lane its own.
workaround:
  text: Give each gang its own row of a created array.
  program: loops/private/c
  replace:
    'int row[64]': 'static int rows[8][64]'
    'private(row)': 'create(rows)'
    'row[j]': 'rows[i][j]'
    'row[63': 'rows[i][63'
programs:
  - id: loops/private/c
    causes: [{label: 'the lanes saw each other''s values'}]
  - id: apps/column-physics/fortran/gang-columns
    causes: [{kind: wrong_value}]
  - id: loops/private/fortran
    causes: [{label: 'the lanes saw each other''s values'}]
  - id: atomics/private-target/*/gang
    causes: [{label: the counts}, {message: 'libgomp: cu\w+ error'}]
  - id: modern/block-locals/fortran/per-gang
    causes: [{label: each column was reversed}]
  - id: routines/work-array/fortran/gang
    causes: [{label: the caller saw what each lane wrote}]
  - id: routines/vector-section/fortran/explicit-shape
    causes: [{label: the heights}]
  - id: loops/staged-column/*/gang
    causes: [{label: 'the lanes saw each other''s values'}]
  - id: compute/gang-scratch/*/gang-loop
    causes: [{label: the reversed rows}]
scenarios:
  - meets: 'private:.* written-in-parallel'
    causes: [{kind: wrong_value}, {message: illegal memory access}]
