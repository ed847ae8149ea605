program main
  use accord
  implicit none
  integer, parameter :: n = 10000007
  integer, allocatable :: a(:), expected(:)
  integer :: i
  allocate(a(n))
  do i = 1, n
    a(i) = i
  end do
  !$acc data create(a)
  call accord_step("send")
  !$acc update device(a)
#ifdef CHUNK_TWICE
  !$acc update device(a(1:4096))
#endif
  a = 0
  call accord_step("fetch")
  !$acc update self(a)
  call accord_step("leave")
  !$acc end data
  allocate(expected(n))
  do i = 1, n
    expected(i) = i
  end do
  call accord_compare(a, expected, "a", "every element came back to its place")
  call accord_done()
end program
