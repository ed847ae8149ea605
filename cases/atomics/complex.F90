program main
  use accord
  use openacc
  implicit none
  integer, parameter :: n = 256
#ifdef WHOLE
  complex(4), allocatable :: mode(:)
#else
  complex(8), allocatable :: mode(:)
#endif
  integer :: i, k
  allocate(mode(4))
  mode = 0
  call acc_init(acc_device_default)
  !$acc data copy(mode)
  !$acc parallel loop gang vector private(k) async(1)
  do i = 1, n
    k = mod(i, 4) + 1
#ifdef WHOLE
    !$acc atomic update
    mode(k) = mode(k) + (1.0, -0.5)
#else
    !$acc atomic update
    mode(k)%re = mode(k)%re + 1d0
    !$acc atomic update
    mode(k)%im = mode(k)%im - 0.5d0
#endif
  end do
  call await_kernel()
  !$acc end data
  call accord_compare(real(mode), n/4, 'real(mode)', 'the real parts')
  call accord_compare(aimag(mode), -n/8, 'aimag(mode)', 'the imaginary parts')
  call accord_done()
contains
  ! Lanes that take a lock in turn may never end, and a time-out would only be an error of the run.
  subroutine await_kernel()
    interface
      subroutine leave(status) bind(c, name='_exit')
        use iso_c_binding
        integer(c_int), value :: status
      end subroutine
      subroutine nap(microseconds) bind(c, name='usleep')
        use iso_c_binding
        integer(c_int), value :: microseconds
      end subroutine
    end interface
    integer(8) :: start, now, per_second
    call system_clock(start, per_second)
    do while (.not. acc_async_test(1))
      call nap(1000)
      call system_clock(now)
      if (now - start < 10*per_second) cycle
      print '(a)', 'the kernel does not end'
      flush (6)
      call leave(1)
    end do
    !$acc wait(1)
  end subroutine
end program
