title: The bind clause is rejected
class: missing_feature
rule: routine.bind-nohost
versions: ">=11, <=17"
reason: >
  It came with OpenACC 2.0. GCC does not parse it.
workaround:
  text: Choose inside the routine, with acc_on_device.
  program: routines/bind/c
  replace:
    ' bind(on_device)': ''
    '{ return 1; }': '{ return acc_on_device(acc_device_not_host) ? on_device() : 1; }'
    '#include "accord.h"': "#include <openacc.h>\n#include \"accord.h\""
programs:
  - id: routines/bind/c
    causes: [{check: build, message: 'expected .*clause'}]
  - id: routines/bind/fortran
    causes: [{check: build, message: Failed to match clause}]
  - id: routines/bind-string/fortran
    causes: [{check: build, message: Failed to match clause}]
  - id: routines/bind-later/fortran
    causes: [{check: build, message: Failed to match clause}]
