subroutine advance(a)
  use openacc
  implicit none
  integer :: a(2048), scratch(2048), i
  !$acc parallel loop present(a) present_or_create(scratch)
  do i = 1, 2048
    scratch(i) = a(i) + 1
    a(i) = scratch(i)
  end do
  call accord_check(.not. acc_is_present(scratch), "scratch ends with its construct")
end subroutine

program main
  use accord
  implicit none
  integer :: a(2048), k
  a = 0
  !$acc data copy(a)
  call accord_step("first")
  call advance(a)
  do k = 1, 4
    call accord_step("call")
    call advance(a)
  end do
  call accord_step("leave")
  !$acc end data
  call accord_compare(a, 5, "a", "each call added one")
  call accord_done()
end program
