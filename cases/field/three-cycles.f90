program main
  use accord
  implicit none
  integer, parameter :: n = 2000
  type holder
    real(8), allocatable :: a(:)
  end type
  type(holder) :: h
  integer :: turn, i
  do turn = 1, 3
    allocate(h%a(n*turn))
    h%a = turn
    call accord_step('cycle')
    !$acc enter data copyin(h)
    !$acc enter data copyin(h%a)
    !$acc parallel loop present(h)
    do i = 1, n*turn
      h%a(i) = h%a(i) + 1
    end do
    !$acc exit data copyout(h%a)
    !$acc exit data delete(h)
    call accord_compare(h%a, turn + 1, 'h%a', 'the values')
    deallocate(h%a)
  end do
  call accord_done()
end program
