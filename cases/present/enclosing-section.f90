program main
  use accord
  implicit none
  integer :: a(5000), i
  a = 1
  !$acc data copy(a(2001:3200))
  call accord_step("compute")
  !$acc parallel loop
  do i = 2001, 3200
    a(i) = 4
  end do
  call accord_step("leave")
  !$acc end data
  call accord_compare(a(2001:3200), 4, "a(2001:3200)", "just the section changed")
  call accord_compare(count(a == 1), 3800, "count", "just the section changed")
  call accord_done()
end program
