title: A compute construct in a method cannot map sections of array members
class: crash
rule: data.copy.absent
versions: "12"
reason: >
  Each section must get a device copy that the kernel uses. GCC 12 lists the members out of order, which
  stops libgomp, and passes the kernel the host's value of this.
workaround:
  text: Map the whole object.
  program: classes/member-clause/cpp/arrays
  replace:
    'copyin(x[0:N]) copy(y[0:N])': 'copy(this[0:1])'
programs:
  - id: classes/member-clause/cpp/arrays
    causes: [{check: exit, message: 'libgomp: (invalid size|cu\w+ error)'}, {check: values}]
