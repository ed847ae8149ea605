program main
  use accord
  implicit none
  integer, volatile :: given = 50
  integer :: totals(50), cells, total, c, t
  cells = given
  !$acc parallel loop gang worker num_gangs(2) private(total) copyout(totals)
  do c = 1, cells
    total = 0
    !$acc loop vector reduction(+:total)
    do t = 1, TRACERS
      total = total + c
    end do
    totals(c) = total
  end do
  call accord_compare(totals, [(TRACERS*c, c = 1, 50)], 'totals', 'the totals')
  call accord_done()
end program
