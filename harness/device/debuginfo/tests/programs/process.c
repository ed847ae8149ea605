#include "probe.h"
#include <dlfcn.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

static void on_fault(int signal, siginfo_t *info, void *context) {
  ask("name", info->si_addr, 1, "guarded");
  _exit(0);
}

APART static int touch(int *guarded) { return *guarded; }

int main(int count, char **arguments) {
  void (*plugin)(void) = dlsym(dlopen("./libplugin.so", RTLD_NOW), "plugin");
  if (chdir("/")) return 1;
  plugin();

  stack_t small = {.ss_sp = malloc(200000), .ss_size = 200000};
  struct sigaction action = {.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO | SA_ONSTACK};
  sigaltstack(&small, 0);
  sigaction(SIGSEGV, &action, 0);
  return 1 + touch(mmap(0, 4096, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
}
