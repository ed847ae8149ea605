program main
  use accord
  implicit none
  integer, parameter :: n = 2048
  integer :: fixed(n), k, i
  integer, ATTRIBUTE :: a(:)
  allocate(a(n))
  a = 0
  fixed = 0
  !$acc data copy(a, fixed)
  do k = 1, 10
    call accord_step("static")
    !$acc parallel loop present(fixed) num_gangs(8)
    do i = 1, n
      fixed(i) = fixed(i) + 1
    end do
    call accord_step("deferred")
    !$acc parallel loop present(a) num_gangs(8)
    do i = 1, n
      a(i) = a(i) + 1
    end do
  end do
  call accord_step("leave")
  !$acc end data
  call accord_compare(a, 10, "a", "every launch added one")
  call accord_compare(fixed, 10, "fixed", "every launch added one")
  call accord_done()
end program
