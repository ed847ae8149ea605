subroutine advance(a, callers)
  implicit none
  integer :: a(2048), callers(2048)
#ifdef LOCAL_SCRATCH
  integer :: own(2048)
  call through(a, own)
#else
  call through(a, callers)
#endif
end subroutine

subroutine through(a, scratch)
  implicit none
  integer :: a(2048), scratch(2048), i
  !$acc parallel loop present(a) present_or_create(scratch)
  do i = 1, 2048
    scratch(i) = a(i) + 1
    a(i) = scratch(i)
  end do
end subroutine

program main
  use accord
  implicit none
  integer :: a(2048), scratch(2048), k
  a = 0
  !$acc data copy(a) create(scratch)
  do k = 1, 5
    call accord_step("call")
    call advance(a, scratch)
  end do
  call accord_step("leave")
  !$acc end data
  call accord_compare(a, 5, "a", "each call added one")
  call accord_done()
end program
