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
  integer(2) :: total
  integer :: i
  total = 7
  ! A time-out would only be an error of the run.
  call acc_init(acc_device_default)
  call set_alarm(10)
  !$acc parallel num_gangs(1) vector_length(LANES) copy(total)
  !$acc loop vector reduction(+:total)
  do i = 1, 200
    total = total + int(i, 2)
  end do
  !$acc end parallel
  call accord_compare(int(total), 20107, 'total', 'the sum')
  call accord_done()
end program
