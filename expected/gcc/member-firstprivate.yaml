title: A method cannot name a member in firstprivate
class: doubtful
rule: compute.firstprivate
versions: ">=11, <=17"
reason: >
  GCC rejects a member in private and firstprivate. Section 1.6 counts a member as a var, but says that not each
  clause takes each form, and sections 2.5.13 and 2.5.14 do not say which these two take.
workaround:
  text: Copy the member to a local variable.
  program: classes/member-private/cpp/member
  replace:
    '#ifdef LOCAL_COPY': '#if 1'
programs:
  - id: classes/member-private/cpp/member
    causes: [{check: build, message: is not a variable in clause 'firstprivate'}]
