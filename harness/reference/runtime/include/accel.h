/* The older name of openacc.h. */
#include <openacc.h>
