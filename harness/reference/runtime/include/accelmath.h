/* NVHPC's name for the mathematical functions that device code may call. */
#include <math.h>
