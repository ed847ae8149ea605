module fields
  implicit none
  integer, parameter :: n = 4096
  real :: v(n)
  !$acc declare create(v)
end module

program main
  use accord
  use fields
  implicit none
  integer :: i
  v = 2
  call accord_step("send")
  !$acc update device(v)
  call accord_step("compute")
  !$acc parallel loop
  do i = 1, n
    v(i) = v(i) + 1
  end do
  call accord_step("fetch")
  !$acc update self(v)
  call accord_compare(v, 3, "v", "the values went there and back")
  call accord_done()
end program
