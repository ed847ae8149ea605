title: A routine directive inside a class is rejected
class: refuses_valid_code
rule: routine.level.exactly-one
versions: ">=11, <=17"
reason: >
  The directive may stand just before any function's definition or prototype. GCC takes it only at file
  or namespace scope, so a method that is defined in its class cannot be a gang, worker or vector routine.
workaround:
  text: Define the method outside the class, with the directive there.
  program: classes/member-routine/cpp/in-class
  replace:
    '#ifdef IN_CLASS': '#if 0'
    '#ifndef IN_CLASS': '#if 1'
programs:
  - id: classes/member-routine/cpp/in-class
    causes: [{check: build, message: must be at file scope}]
  - id: apps/plasma/cpp/routine-in-class
    causes: [{check: build, message: must be at file scope}]
