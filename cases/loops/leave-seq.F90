program main
  use accord
  implicit none
  integer, parameter :: columns = 64, levels = 20
  integer :: first(columns), c, k
  !$acc parallel loop gang vector copyout(first)
  do c = 1, columns
    !$acc loop seq
    do k = 1, levels
      first(c) = k
#ifdef GO_TO
      if (k*k >= c) go to 10
#else
      if (k*k >= c) exit
#endif
    end do
#ifdef GO_TO
    first(c) = -1
10  continue
#endif
  end do
  call accord_compare(first, [(count([(k*k < c, k = 1, levels)]) + 1, c = 1, columns)], 'first', 'the first hit')
  call accord_done()
end program
