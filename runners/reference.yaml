# accord's own implementation of OpenACC, which compiles with any plain GCC. It is no vendor's compiler.
reference: true
compilers: {fortran: gfortran, c: gcc, cpp: g++}
version:
  args: [--version]
  pattern: '\Aaccord reference (\d+\.\d+\.\d+)'
flags:
  - with: [-O1]
libraries: [-lm, -ldl]
feedback: {flags: [-Minfo=accel], format: gcc}
crashed: 'internal compiler error|panicked at'
diagnosed: '^\S+:\d+:(\d+:)? (error|sorry)|^Error: |undefined reference to .acc_'
device_env: {ACC_DEVICE_TYPE: nvidia}
errors:
  - {pattern: 'accord reference: .*acc_error_execution:', classes: [execution]}
  - {pattern: 'accord reference: .*acc_error_device_init:', classes: [device_init]}
  - {pattern: 'accord reference: .*acc_error_device_shutdown:', classes: [device_shutdown]}
  - {pattern: 'accord reference: .*acc_error_device_unavailable:', classes: [device_unavailable]}
  - {pattern: 'accord reference: .*acc_error_device_type_unavailable:', classes: [device_type_unavailable]}
  - {pattern: 'accord reference: .*acc_error_wrong_device_type:', classes: [wrong_device_type]}
  - {pattern: 'accord reference: .*acc_error_out_of_memory:', classes: [out_of_memory]}
  - {pattern: 'accord reference: .*acc_error_not_present:', classes: [not_present]}
  - {pattern: 'accord reference: .*acc_error_partly_present:', classes: [partly_present]}
  - {pattern: 'accord reference: .*acc_error_present:', classes: [present]}
  - {pattern: 'accord reference: .*acc_error_invalid_argument:', classes: [invalid_argument]}
  - {pattern: 'accord reference: .*acc_error_invalid_async:', classes: [invalid_async]}
  - {pattern: 'accord reference: .*acc_error_invalid_null_pointer:', classes: [invalid_null_pointer]}
  - {pattern: 'accord reference: .*acc_error_invalid_data_section:', classes: [invalid_data_section]}
capabilities:
  threads: {flags: [{with: [-pthread]}]}
  openmp: {flags: [{with: [-fopenmp]}]}
mpi: {}
parts: [-print-prog-name=cc1, -print-prog-name=cc1plus, -print-prog-name=f951, -print-prog-name=as, -print-prog-name=ld,
        -print-file-name=include, -print-file-name=finclude]
dependencies: {fortran: [-cpp, -M], c: [-M], cpp: [-M]}
runtime: {library: libaccord_reference_runtime.}
