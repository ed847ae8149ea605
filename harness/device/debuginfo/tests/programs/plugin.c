#include "probe.h"

short levels[7];

void plugin(void) {
  ask("site", 0, 0, "plugin here"); // here
  ask("name", &levels[6], 2, "levels");
  KEEP(levels);
}
