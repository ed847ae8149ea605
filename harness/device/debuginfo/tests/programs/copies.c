#include "probe.h"

/* The program holds this array, but only the library describes it. */
extern short levels[7];
void plugin(void);

int main(void) {
  ask("name", &levels[2], 2, "levels");
  plugin();
  return 0;
}
