! Whichever transfer is first may pay for staging buffers and a stream. No later one should.
program main
  use accord
  implicit none
  integer, parameter :: n = 1000000
  real(8), allocatable :: a(:), early(:)
  integer :: k
  allocate(a(n), early(n))
  a = 1
  early = 2
  !$acc data create(a, early)
  call accord_step("first")
#ifdef OTHER_ARRAY_FIRST
  !$acc update device(early)
#else
  !$acc update device(a)
#endif
  call accord_step("second")
  !$acc update device(a)
  do k = 1, 9
    call accord_step("later")
    !$acc update device(a)
  end do
  a = 0
  call accord_step("fetch")
  !$acc update self(a)
  !$acc end data
  call accord_compare(a, 1, "a", "the array arrived")
  call accord_done()
end program
