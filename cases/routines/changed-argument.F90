module stepping
  implicit none
  integer, parameter :: n = 100
contains
  subroutine advance(time, stamps)
    !$acc routine gang
    integer :: time, stamps(n), i
#ifdef BY_ROUTINE
    time = time + 5
#endif
    !$acc loop gang vector
    do i = 1, n
      stamps(i) = time + stamps(i)
    end do
  end subroutine
end module

program main
  use accord
  use stepping
  implicit none
  integer :: stamps(n), time
  time = 10
  stamps = 1
  !$acc parallel num_gangs(2) firstprivate(time) copy(stamps)
#ifndef BY_ROUTINE
  time = time + 5
#endif
  call advance(time, stamps)
  !$acc end parallel
  call accord_compare(stamps, 16, 'stamps', 'every lane saw the new time')
  call accord_done()
end program
