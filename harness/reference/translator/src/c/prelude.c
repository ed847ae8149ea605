long accord_begin(const char *);
void accord_value(int, long);
void accord_variable(int, void *, unsigned long, int);
void accord_subscript(long, long, unsigned long, int);
void accord_within(void *, unsigned long);
void accord_field(void *, unsigned long, int);
void accord_enter(void);
int accord_next_gang(long);
void *accord_bound(int);
long accord_share(long, long *);
int accord_iteration(long);
void accord_end(long);
void accord_atomic_begin(void);
void accord_atomic_end(void);
int accord_on_device(void);
void accord_local(const char *, void *, unsigned long, int);

static __inline__ __attribute__((__always_inline__)) void accord_leave(long *frame) {
  accord_end(*frame);
}

/* How many steps start within a distance, whose end may count too. The bound of a loop need be no integer. */
static __inline__ long accord_trips(long double distance, long step, int is_inclusive) {
  unsigned long stride = step > 0 ? step : 1, whole = (unsigned long)distance / stride;
  return whole + (is_inclusive || whole * stride < distance);
}

/* Where a routine finds a variable that is not in scope at its start. */
static __inline__ void *accord_visible(const char *site, void *address, unsigned long size) {
  long frame = accord_begin(site);
  accord_variable(0, address, size, 0);
  accord_enter();
  address = accord_bound(0);
  accord_end(frame);
  return address;
}
