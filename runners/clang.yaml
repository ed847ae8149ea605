# Clang. The first flags that work decide how far a program gets: it runs, or is lowered to CIR, or is
# only checked. No release up to the snapshot of 24 from 2026-10-25 can make a program.
priority: 10
compilers: {c: clang, cpp: clang++}
version:
  args: [--version]
  pattern: 'clang version (\d+\.\d+\.\d+)'
flags:
  # Without -fclangir the directives have no effect.
  - with: [-O2, -fopenacc, -fclangir, -fno-crash-diagnostics]
  - with: [-fopenacc, -fclangir, -S, -Xclang, -emit-cir, -fno-crash-diagnostics]
    versions: '>=24'
    lowering: {}
  - {with: [-fopenacc, -fsyntax-only], front_end_only: true}
libraries: [-lm, -ldl]
crashed: 'PLEASE submit a bug report|^Stack dump:|command failed due to signal|module verification error'
unimplemented: 'Not Yet Implemented'
