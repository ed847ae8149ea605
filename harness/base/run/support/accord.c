/* Each mark goes to standard error, where it survives a crash and falls between the lines of a
   runtime's own log, and to NVTX, where profilers see it. NVTX's handshake is done here so that
   no CUDA toolkit is needed. */
#include "accord.h"

#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CALLBACKS_TABLE = 1, VERSION_TABLE = 3, MODULES = 7, SLOTS = 16, CORE = 1, MARK_A = 2 };

typedef void (*Handler)(void);
typedef const void *(*ExportTable)(uint32_t);

static Handler handlers[MODULES][SLOTS];
static Handler *slots[MODULES][SLOTS + 1];
static int failures;

static int module_table(int module, Handler ***table, unsigned *count) {
  if (module < CORE || module >= MODULES) return 0;
  for (int i = 1; i < SLOTS; i++) slots[module][i] = &handlers[module][i];
  if (table) *table = slots[module];
  if (count) *count = SLOTS;
  return 1;
}

static void ignore_version(uint32_t version) { (void)version; }

static const void *export_table(uint32_t id) {
  static const struct {
    size_t size;
    int (*module_table)(int, Handler ***, unsigned *);
  } callbacks = {sizeof callbacks, module_table};
  static const struct {
    size_t size;
    uint32_t version, reserved;
    void (*set_tool_version)(uint32_t);
  } version = {sizeof version, 3, 0, ignore_version};
  if (id == CALLBACKS_TABLE) return &callbacks;
  return id == VERSION_TABLE ? (const void *)&version : NULL;
}

static void attach_profiler(void) {
  const char *path = getenv("NVTX_INJECTION64_PATH");
  void *library = path ? dlopen(path, RTLD_LAZY) : NULL;
  int (*initialize)(ExportTable) = NULL;
  if (library) *(void **)&initialize = dlsym(library, "InitializeInjectionNvtx2");
  if (initialize && !initialize(export_table)) handlers[CORE][MARK_A] = NULL;
}

void accord_step(const char *name) {
  static int attached;
  if (!attached) attach_profiler();
  attached = 1;
  /* The tracer comes first, since what it says at a mark is about the step that ends. */
  if (handlers[CORE][MARK_A]) ((void (*)(const char *))handlers[CORE][MARK_A])(name);
  fprintf(stderr, "accord: step %s\n", name);
}

void accord_check(int holds, const char *what) {
  fprintf(stderr, "accord: %s %s\n", holds ? "right" : "wrong", what);
  if (!holds) failures++;
}

/* The facts follow the label, each behind a tab. */
static void report(const char *what, const char *variable, long long size, long long wrong,
                   long long index, const char *values) {
  if (!wrong) {
    accord_check(1, what);
    return;
  }
  fprintf(stderr, "accord: wrong %s\tvariable=%s\tsize=%lld\tcount=%lld\tindex=%lld\t%s\n", what,
          variable, size, wrong, index, values);
  failures++;
}

void accord_report_integer(const char *what, const char *variable, long long size, long long wrong,
                           long long index, long long expected, long long actual) {
  char values[96];
  snprintf(values, sizeof values, "expected=%lld\tactual=%lld", expected, actual);
  report(what, variable, size, wrong, index, values);
}

void accord_report_real(const char *what, const char *variable, long long size, long long wrong,
                        long long index, double expected, double actual) {
  char values[96];
  snprintf(values, sizeof values, "expected=%.17g\tactual=%.17g", expected, actual);
  report(what, variable, size, wrong, index, values);
}

/* False for a NaN, and for an infinity against anything else. */
static int is_within(double actual, double expected, double tolerance) {
  double size = expected < 0 ? -expected : expected;
  double error = (actual - expected) / (size > 1 ? size : 1);
  return tolerance > 0 && error <= tolerance && -error <= tolerance;
}

void accord_tally_integer(accord_tally *tally, long long actual, long long expected, double tolerance) {
  int right = actual == expected || is_within((double)actual, (double)expected, tolerance);
  if (!right && !tally->wrong++) {
    tally->index = tally->size;
    tally->expected_integer = expected;
    tally->actual_integer = actual;
  }
  tally->size++;
}

void accord_tally_real(accord_tally *tally, double actual, double expected, double tolerance) {
  int right = actual == expected || is_within(actual, expected, tolerance);
  if (!right && !tally->wrong++) {
    tally->index = tally->size;
    tally->expected_real = expected;
    tally->actual_real = actual;
    tally->is_real = 1;
  }
  tally->size++;
}

void accord_tally_end(const accord_tally *tally, const char *expression, const char *what) {
  /* The elements `a[i]` are those of `a`. */
  char variable[128];
  size_t length = tally->size > 1 ? strcspn(expression, "[") : strlen(expression);
  snprintf(variable, sizeof variable, "%.*s", (int)length, expression);
  if (tally->is_real)
    accord_report_real(what, variable, tally->size, tally->wrong, tally->index, tally->expected_real,
                       tally->actual_real);
  else
    accord_report_integer(what, variable, tally->size, tally->wrong, tally->index,
                          tally->expected_integer, tally->actual_integer);
}

void accord_done(void) {
  accord_step("done");
  if (failures) exit(3);
}

/* Fortran may not bind to a C name that one of its own external procedures has. */
void accord_fortran_step(const char *name) { accord_step(name); }
void accord_fortran_check(int holds, const char *what) { accord_check(holds, what); }
void accord_fortran_done(void) { accord_done(); }

/* `given` values are expected: one for each element, or -1 for a scalar that stands for them all.
   Returns whether there are as many. */
int accord_fortran_tally_begin(accord_tally *tally, long long size, long long given,
                               const char *variable, const char *what) {
  memset(tally, 0, sizeof *tally);
  if (given < 0 || given == size) return 1;
  char name[128];
  snprintf(name, sizeof name, "size(%s)", variable);
  accord_report_integer(what, name, 1, 1, 0, given, size);
  return 0;
}
