subroutine add_up(a, total)
  implicit none
  integer :: a(2048), total, i
  !$acc declare copyin(a)
  total = 0
  !$acc parallel loop reduction(+:total)
  do i = 1, 2048
    total = total + a(i)
  end do
end subroutine

program main
  use accord
  use openacc
  implicit none
  integer :: a(2048), total, k
  do k = 1, 2
    a = k
    call accord_step("call")
    call add_up(a, total)
    call accord_compare(total, k * 2048, "total", "the call saw the current values")
    call accord_check(.not. acc_is_present(a), "the array is absent after the call")
  end do
  call accord_done()
end program
