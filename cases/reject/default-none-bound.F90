subroutine fill(a, n)
  implicit none
  integer :: n, a(2000), i
#ifdef ACCORD_LEGAL
  !$acc serial loop default(none) copy(a) firstprivate(n)
#else
  !$acc serial loop default(none) copy(a)
#endif
  do i = 1, n
    a(i) = i
  end do
end subroutine

program main
  implicit none
  integer :: a(2000)
  a = 0
  call fill(a, 2000)
  call accord_done()
end program
