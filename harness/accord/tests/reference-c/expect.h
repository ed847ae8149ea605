#include <stdio.h>

static int failures;

/* Prints each expectation that does not hold. */
#define EXPECT(condition) ((condition) ? 0 : (failures++, printf("line %d: %s\n", __LINE__, #condition)))
#define DONE() (printf("%d failures\n", failures), failures != 0)
