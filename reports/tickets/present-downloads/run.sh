#!/bin/sh
# Builds and runs the program that ticket.txt describes. FC, CC and CXX name other compilers.
# The status is 0 if the program does as it should, 2 if it could not be tried, and anything else if the defect is present.
untried() { echo "Could not be tried: $1" >&2; exit 2; }
present() { echo "The defect is present$where: $1" >&2; case ${2-1} in 0 | 2) exit 1 ;; *) exit "${2-1}" ;; esac; }
where='' through=''
cd "$(dirname "$0")" && work=$(mktemp -d) || exit 2
trap 'rm -rf "$work"' EXIT
[ -n "$CC" ] || CC=gcc
command -v "$CC" >/dev/null || untried "$CC is not on the PATH; set CC"
cat >"$work/probe.c" <<'END'
#include <openacc.h>
int main(void) {
  int on_host = 1;
#pragma acc parallel num_gangs(1) copyout(on_host)
  on_host = acc_on_device(acc_device_host);
  return on_host != 0;
}
END
(cd "$work" && "$CC" -O2 -fopenacc -foffload=nvptx-none -no-pie -foffload=-lm -foffload=-lgfortran -foffload=-latomic -fcf-protection=none -fno-stack-protector -U_FORTIFY_SOURCE probe.c -o program -lm -ldl -latomic -Wl,--no-as-needed -lgomp) ||
  untried 'the compiler cannot build a minimal offloaded program'
virtual_gpu() { accord trace --tracer virtual --events "$work/events" -- "$@"; }
if ! env ACC_DEVICE_TYPE=nvidia "$work/program" >/dev/null 2>&1; then
  virtual_gpu env ACC_DEVICE_TYPE=nvidia "$work/program" >/dev/null 2>&1 ||
    untried 'there is no GPU, and accord, which has a virtual one, is not on the PATH'
  echo "There is no GPU, so accord's virtual one is used." >&2
  where=' on the virtual GPU' through=virtual_gpu
fi

"$CC" -O2 -fopenacc -foffload=nvptx-none -no-pie -foffload=-lm -foffload=-lgfortran -foffload=-latomic -fcf-protection=none -fno-stack-protector -U_FORTIFY_SOURCE bug.c -o program -lm -ldl -latomic -Wl,--no-as-needed -lgomp ||
  untried 'the program does not build'
$through timeout 120 env ACC_DEVICE_TYPE=nvidia ./program >"$work/output" 2>&1
status=$?
cat "$work/output"
! grep -qs '"unsupported"' "$work/events" || untried 'the virtual GPU cannot run this program'
[ $status -eq 0 ] || present "the status is $status, and should be 0" $status
echo "The program does as it should$where." >&2
