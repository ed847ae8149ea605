program main
  use accord
  use openacc
  implicit none
  interface
    subroutine set_alarm(seconds) bind(c, name='alarm')
      use iso_c_binding
      integer(c_int), value :: seconds
    end subroutine
  end interface
  integer, volatile :: given = 50
  integer :: totals(50), cells, total, c, t
  cells = given
  ! A time-out would only be an error of the run.
  call acc_init(acc_device_default)
  call set_alarm(10)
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
