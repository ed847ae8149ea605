program main
  use accord
  implicit none
  integer, parameter :: rows = 5, steps = 2, n = 37
  integer :: sums(n, rows), row(n), r, step, k
  sums = 0
  !$acc parallel num_gangs(3) copy(sums) ON_CONSTRUCT
  !$acc loop gang ON_GANGS
  do r = 1, rows
    !$acc loop seq ON_STEPS
    do step = 1, steps
      !$acc loop vector
      do k = 1, n
        row(k) = 100*r + k
      end do
      !$acc loop vector
      do k = 1, n
        sums(k, r) = sums(k, r) + row(n + 1 - k)
      end do
    end do
  end do
  !$acc end parallel
  call accord_compare([sums], [((steps*(100*r + n + 1 - k), k = 1, n), r = 1, rows)], 'sums', 'the reversed rows')
  call accord_done()
end program
