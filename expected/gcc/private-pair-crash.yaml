title: A private array of two or three elements in a vector loop crashes the compiler
class: crash
rule: loop.private
versions: ">=12, <=17"
reason: >
  The program is valid. From -O2 on GCC stores two elements at once, and keeps that pair in a register outside the loop.
  The nvptx back end crashes where it hands the register to the lanes.
workaround:
  text: Compile with -fno-tree-vectorize.
  program: loops/private-pair/c/two
  flags: [-fno-tree-vectorize]
programs:
  - id: loops/private-pair/c/two
    causes: [{check: build, message: in gen_rtx_SUBREG}]
scenarios:
  - meets: '-O[23] private:.* (array|struct)'
    causes: [{message: in gen_rtx_SUBREG}]
    seldom: true
