#include "library.h"

double coefficients[6];

Solver::~Solver() {}
