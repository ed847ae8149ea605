#include <stddef.h>
#ifdef __cplusplus
extern "C"
#endif
void ask(const char *question, const void *address, size_t bytes, const char *expected);

/* A function of its own, whose parameters the optimiser cannot tell from its callers. */
#define APART __attribute__((noipa))
/* Keeps a value alive up to here. */
#define KEEP(value) __asm__ volatile("" : : "g"(value) : "memory")
