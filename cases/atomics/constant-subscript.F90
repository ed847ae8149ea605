program main
  use accord
  implicit none
  integer :: bins(0:2), i
  bins = 0
  !$acc parallel loop gang vector copy(bins)
  do i = 1, 300
    !$acc atomic update
    bins(mod(i*STRIDE, 3)) = bins(mod(i*STRIDE, 3)) + 1
  end do
  call accord_compare(sum(bins), 300, 'bins', 'every update counts')
  call accord_done()
end program
