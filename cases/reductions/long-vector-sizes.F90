program main
  use accord
  implicit none
  integer, parameter :: rows = 9, n = 200
  real(8) :: means(rows), sum
  integer :: count, r, k
  !$acc parallel loop gang worker num_gangs(2) num_workers(3) vector_length(LANES) private(count, sum) copyout(means)
  do r = 1, rows
    count = 0
    sum = 0
    !$acc loop vector reduction(+:count) reduction(+:sum)
    do k = 1, n
      sum = sum + r + 2*k
      count = count + 1
    end do
    means(r) = sum/count
  end do
  call accord_compare(means, [(dble(r + n + 1), r = 1, rows)], 'means', 'the means')
  call accord_done()
end program
