program main
  use accord
  implicit none
  integer, allocatable :: x
  allocate(x)
  x = 1
  !$acc serial
  x = x + 4
  !$acc end serial
  call accord_compare(x, 5, 'x', 'the write came back')
  call accord_done()
end program
