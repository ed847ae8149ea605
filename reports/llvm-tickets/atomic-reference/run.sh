#!/bin/sh
# Builds and runs the program that ticket.txt describes. FC, CC and CXX name other compilers.
# The status is 0 if the program does as it should, 2 if it could not be tried, and anything else if the defect is present.
untried() { echo "Could not be tried: $1" >&2; exit 2; }
present() { echo "The defect is present$where: $1" >&2; case ${2-1} in 0 | 2) exit 1 ;; *) exit "${2-1}" ;; esac; }
where='' through=''
cd "$(dirname "$0")" && work=$(mktemp -d) || exit 2
trap 'rm -rf "$work"' EXIT
[ -n "$CXX" ] || CXX=clang++
command -v "$CXX" >/dev/null || untried "$CXX is not on the PATH; set CXX"

"$CXX" -fopenacc -fclangir -S -Xclang -emit-cir -fno-crash-diagnostics bug.cpp -o lowered.mlir ||
  present 'the program does not build'
echo "The program does as it should$where." >&2
