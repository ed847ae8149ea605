title: A loop of an unsigned index below a constant 0 is refused in C
class: refuses_valid_code
rule: loop.partition
versions: ">=11, <=17"
reason: >
  The loop is in canonical form, and has no iterations. GCC's C front end folds the condition to false before it
  looks for the index in it. Its C++ front end accepts the same loop.
workaround:
  text: Use a signed index.
  program: loops/unsigned-none/c/none
  replace:
    'unsigned tracer': 'int tracer'
programs:
  - id: loops/unsigned-none/c/none
    causes: [{check: build, message: invalid controlling predicate}]
scenarios:
  - meets: '^c \S+ loop:.* empty .*uint'
    causes: [{message: invalid controlling predicate}]
    seldom: true
