program main
  implicit none
  integer :: a(2000)
  a = 0
  !$acc parallel num_gangs(1) copy(a)
#ifdef ACCORD_LEGAL
  if (a(1) /= 0) go to 10
#else
  if (a(1) /= 0) go to 20
#endif
  a(1) = 1
10 continue
  !$acc end parallel
20 call accord_done()
end program
