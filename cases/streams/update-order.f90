program main
  use accord
  implicit none
  integer, parameter :: n = 2048
  real :: a(n), b(n)
  integer :: i
  a = 3
  !$acc data create(a, b)
  call accord_step("send")
  !$acc update device(a)
  call accord_step("compute")
  !$acc parallel loop
  do i = 1, n
    b(i) = a(i) * a(n)
  end do
  call accord_step("fetch")
  !$acc update self(b)
  call accord_step("after")
  !$acc end data
  call accord_compare(b, 9, "b", "the kernel saw the upload")
  call accord_done()
end program
