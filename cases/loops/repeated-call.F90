program main
  use accord
  implicit none
  integer, volatile :: given = -4
  integer :: visits(20), order, i
  visits = 0
  order = given
  !$acc parallel copy(visits)
  !$acc loop gang vector
  do i = 1, abs(order)*(SECOND + 1)/2
    visits(i) = visits(i) + 1
  end do
  !$acc end parallel
  call accord_compare(visits, [(merge(1, 0, i <= 10), i = 1, 20)], 'visits', 'each iteration once')
  call accord_done()
end program
