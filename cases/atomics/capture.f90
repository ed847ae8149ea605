program main
  use accord
  implicit none
  integer, parameter :: n = 2000
  integer :: last(1), seen(0:n), old, i
  last = 0; seen = 0
  !$acc parallel loop copy(last, seen) private(old)
  do i = 1, n
    !$acc atomic capture
    old = last(1)
    last(1) = i
    !$acc end atomic
    seen(old) = 1
  end do
  seen(last(1)) = seen(last(1)) + 1
  call accord_compare(seen, 1, 'seen', 'the swaps form one chain')
  call accord_done()
end program
