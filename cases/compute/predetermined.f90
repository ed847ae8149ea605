program main
  use accord
  implicit none
  integer :: a(50, 40), i, j
  i = -1
  !$acc parallel loop gang vector copyout(a)
  do j = 1, 40
    do i = 1, 50
      a(i, j) = 100*j + i
    end do
  end do
  call accord_compare(a, reshape([((100*j + i, i = 1, 50), j = 1, 40)], [50, 40]), 'a', 'the rows')
  call accord_done()
end program
