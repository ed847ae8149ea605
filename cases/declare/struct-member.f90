module state
  implicit none
  type field
    real(8), allocatable :: values(:)
  end type
  type(field) :: density
  !$acc declare create(density)
contains
  subroutine fill(i)
    !$acc routine seq
    integer, value :: i
    density%values(i) = 2*i
  end subroutine
end module

program main
  use accord
  use state
  implicit none
  integer, parameter :: n = 1000
  integer :: i
  allocate(density%values(n), source=-1d0)
  !$acc enter data create(density%values)
  !$acc parallel loop
  do i = 1, n
    call fill(i)
  end do
  !$acc exit data copyout(density%values)
  call accord_compare(density%values, [(2*i, i = 1, n)], 'density%values', 'the routine wrote the member')
  call accord_done()
end program
