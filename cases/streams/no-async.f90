program main
  use accord
  use openacc
  implicit none
  integer, parameter :: n = 2048
  integer :: a(n), b(n), total, i
  a = 1
  total = 0
  call accord_step("enter")
  call acc_copyin(a)
  call accord_step("region")
  !$acc data copyout(b)
  !$acc parallel loop present(a) reduction(+:total)
  do i = 1, n
    b(i) = a(i)
    a(i) = 2
    total = total + b(i)
  end do
  !$acc end data
  call accord_step("update")
  !$acc update self(a)
  !$acc exit data delete(a)
  call accord_compare(a, 2, "a", "all results came back")
  call accord_compare(b, 1, "b", "all results came back")
  call accord_compare(total, n, "total", "all results came back")
  call accord_done()
end program
