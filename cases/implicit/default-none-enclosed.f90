program main
  use accord
  implicit none
  integer :: a(2048), i
  a = 1
  !$acc data copy(a)
  call accord_step("compute")
  !$acc parallel loop default(none)
  do i = 1, 2048
    a(i) = a(i) + 1
  end do
  call accord_step("leave")
  !$acc end data
  call accord_compare(a, 2, "a", "the region used the enclosing copy")
  call accord_done()
end program
