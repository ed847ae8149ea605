/* Preloaded, it gives a local file system the locks of a cluster's. LOCKS is `none` or `nfs`. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>

static int has_none(void) { return !strcmp(getenv("LOCKS"), "none"); }

static int refuse(int cause) {
  errno = cause;
  return -1;
}

int flock(int file, int operation) {
  int (*next)(int, int) = dlsym(RTLD_NEXT, "flock");
  if (has_none()) return refuse(ENOSYS);
  if (operation & LOCK_EX && (fcntl(file, F_GETFL) & O_ACCMODE) == O_RDONLY) return refuse(EBADF);
  return next(file, operation);
}

int fcntl64(int file, int command, ...) {
  int (*next)(int, int, void *) = dlsym(RTLD_NEXT, "fcntl64");
  va_list rest;
  va_start(rest, command);
  void *argument = va_arg(rest, void *);
  va_end(rest);
  int locks = command == F_GETLK || command == F_SETLK || command == F_SETLKW;
  return locks && has_none() ? refuse(ENOSYS) : next(file, command, argument);
}
