# LLVM Flang. The first flags that work decide how far a program gets: it runs, or is lowered to HLFIR,
# or is only checked. No release up to the snapshot of 24 from 2026-10-25 can make a program.
priority: 20
compilers: {fortran: flang}
version:
  args: [--version]
  pattern: 'flang(?:-new)? version (\d+\.\d+\.\d+)'
flags:
  - with: [-O2, -fopenacc]
  # Only the compiler proper stops at HLFIR, and only the driver knows where the intrinsic modules are.
  - with: [-fc1, -fopenacc, -emit-hlfir]
    versions: '>=24'
    lowering:
      ask: ['-###', -fsyntax-only, -x, f95, /dev/null]
      borrow: [-fintrinsic-modules-path]
      implicit_data: [fir-opt, --acc-initialize-fir-analyses, --acc-implicit-data]
  - {with: [-fopenacc, -fsyntax-only], front_end_only: true}
libraries: [-lm, -ldl]
# The last two are from MLIR's verifier, about code that flang itself has made.
crashed: 'PLEASE submit a bug report|fatal internal error|^Stack dump:|command failed due to signal|''\w+\.\w+'' op |does not dominate'
unimplemented: 'not yet implemented'
