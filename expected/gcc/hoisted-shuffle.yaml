title: A vector reduction hangs or faults if each lane's share is a constant
class: crash
rule: loop.reduction.timing
versions: ">=11, <=17"
reason: >
  A reduction over no iterations must leave its variable as it was. The lanes exchange their shares with a
  shuffle, which all must execute together. When its operand is constant, the optimiser moves it out of the
  enclosing loop, to where one lane runs alone. The kernel then hangs, faults, or now and then gives a wrong value.
workaround:
  text: Keep the loop's bound in a variable whose value the compiler does not know.
  program: reductions/constant-share/c/no-tracers
  replace:
    'cells = given;': 'cells = given, tracers = given - CELLS;'
    't < TRACERS': 't < tracers'
programs:
  - id: reductions/constant-share/*/no-tracers
    versions: ">=12"
    causes: [{signal: SIGALRM}, {message: launch timed out|unspecified launch failure}]
  # Its shuffles do not wait on a chip, and what they read from idle lanes is undefined.
  - id: reductions/constant-share/*/no-tracers
    versions: "11"
    causes: [{message: unspecified launch failure}]
    intermittent: true
scenarios:
  - meets: '-O[123] reduction: [a-z ]*(vector|no-level) .*(empty|complex)'
    causes: [{message: launch timed out|illegal memory access}, {check: exit, kind: unjudged}, {kind: wrong_value}]
    seldom: true
