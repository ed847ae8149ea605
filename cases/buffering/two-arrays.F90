program main
  use accord
  implicit none
  integer, parameter :: n = 1000000
  real(8), allocatable :: a(:), b(:)
  integer :: k
  allocate(a(n), b(n))
  a = 1
  b = 2
  !$acc data create(a, b)
  call accord_step("warm-up")
  !$acc update device(a)
  do k = 1, REPEATS
    call accord_step("send")
#ifdef IN_HALVES
    !$acc update device(a(:n / 2), b(:n / 2))
    !$acc update device(a(n / 2 + 1:), b(n / 2 + 1:))
#else
    !$acc update device(a, b)
#endif
  end do
  a = 0
  b = 0
  call accord_step("fetch")
  !$acc update self(a, b)
  !$acc end data
  call accord_compare(a, 1, "a", "both arrays arrived")
  call accord_compare(b, 2, "b", "both arrays arrived")
  call accord_done()
end program
