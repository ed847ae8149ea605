subroutine child(a, total)
  implicit none
  integer :: a(2048), total, i
  call accord_step("child")
  !$acc parallel loop reduction(+:total)
  do i = 1, 2048
    total = total + a(i)
  end do
  call accord_step("return")
end subroutine

subroutine parent(a, total)
  implicit none
  integer :: a(2048), total
  !$acc declare copyin(a)
  call child(a, total)
end subroutine

program main
  use accord
  implicit none
  integer :: a(2048), total
  a = 3
  total = 0
  call accord_step("parent")
  call parent(a, total)
  call accord_compare(total, 3 * 2048, "total", "the child read the array")
  call accord_done()
end program
