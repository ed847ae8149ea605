title: A private array of two elements in a vector loop crashes the compiler
class: crash
rule: loop.private
versions: ">=12, <=16"
reason: >
  The program is valid. From -O2 on GCC stores both elements at once, and keeps that pair in a register outside the loop.
  The nvptx back end crashes where it hands the register to the lanes.
workaround:
  text: Give the array one more element.
  program: loops/private-pair/c/two
  replace:
    'int side[SIDES];': 'int side[SIDES + 1];'
    'k < SIDES; k++': 'k <= SIDES; k++'
programs:
  - id: loops/private-pair/c/two
    causes: [{check: build, message: in gen_rtx_SUBREG}]
scenarios:
  - meets: '-O[23] private:.* (array|struct)'
    causes: [{message: in gen_rtx_SUBREG}]
    seldom: true
