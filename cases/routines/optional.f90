program main
  use accord
  implicit none
  integer, parameter :: n = 2000
  integer :: a(n), b(n)
  a = 0; b = 5
  call add(a)
  call add(a, b)
  call accord_compare(a, 6, 'a', 'both calls')
  call accord_done()
contains
  subroutine add(x, y)
    integer :: x(n), i
    integer, optional :: y(n)
    !$acc parallel loop copy(x) copyin(y)
    do i = 1, n
      if (present(y)) then
        x(i) = x(i) + y(i)
      else
        x(i) = x(i) + 1
      end if
    end do
  end subroutine
end program
