/* The code of a type. Those of numbers are added by the translator. */
template <class T> struct accord_type {
  static int code() {
    return __is_class(T) && __builtin_strstr(__PRETTY_FUNCTION__, "<lambda(") ? CLOSURE
           : __is_class(T) || __is_union(T) ? COMPOSITE : OTHER_SCALAR;
  }
};
template <int N> struct accord_code { static int code() { return N; } };
template <class T> struct accord_type<T *> : accord_code<POINTER> {};
template <class T> struct accord_type<T *__restrict__> : accord_code<POINTER> {};
template <class T> struct accord_array { static int code() { return accord_type<T>::code() | ARRAY; } };

/* Deduction takes the qualifiers off. */
template <class T> inline int accord_type_of(const volatile T *) { return accord_type<T>::code(); }
template <class T, unsigned long N> struct accord_type<T[N]> : accord_array<T> {};
template <class T> struct accord_type<T[]> : accord_array<T> {};

/* Constructs and destroys a private object, if that takes code and needs no argument. */
struct accord_place;
inline void *operator new(unsigned long, accord_place *place) { return place; }
template <class T, bool = __is_class(T) && !__is_trivially_constructible(T) && __is_constructible(T)>
struct accord_private {
  accord_private(const volatile void *) {}
};
template <class T> struct accord_private<T, true> {
  T *object;
  accord_private(const volatile void *place) : object(::new ((accord_place *)place) T) {}
  ~accord_private() { object->~T(); }
};

/* Where the code of a construct finds the element of a pack that has this address on the host. */
inline void *accord_element(void **host, void **bound, void *address) {
  while (*host != address) host++, bound++;
  return *bound;
}
