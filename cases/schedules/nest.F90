! One two-dimensional nest in a kernels region: ALONE, AMONG one-dimensional loops, or in a CALLEE.
module sizes
  implicit none
  integer, parameter :: n = SIDE
contains
  subroutine outer_sum(table, row, column)
    integer :: table(n, n), row(n), column(n), i, j
    !$acc kernels present(table, row, column)
    !$acc loop independent ! callee outer
    do j = 1, n ! callee outer
      !$acc loop independent ! callee inner
      do i = 1, n ! callee inner
        table(i, j) = row(i) + column(j)
      end do
    end do
    !$acc end kernels
  end subroutine
end module

program main
  use accord
  use sizes
  implicit none
  integer, save :: table(n, n), expected(n, n)
  integer :: row(n), column(n), diagonal(n), i, j, k
  row = [(i, i = 1, n)]
  column = 2 * row
  !$acc data copyin(row, column) copyout(table) create(diagonal)
  do k = 1, REPEATS
    call accord_step("nest")
#ifdef CALLEE
    call outer_sum(table, row, column)
#else
    !$acc kernels
#ifdef AMONG
    !$acc loop independent
    do i = 1, n
      column(i) = 2 * row(i)
    end do
#endif
    !$acc loop independent ! nest outer
    do j = 1, n ! nest outer
      !$acc loop independent ! nest inner
      do i = 1, n ! nest inner
        table(i, j) = row(i) + column(j)
      end do
    end do
#ifdef AMONG
    !$acc loop independent
    do i = 1, n
      diagonal(i) = table(i, i)
    end do
#endif
    !$acc end kernels
#endif
  end do
  call accord_step("leave")
  !$acc end data
  do j = 1, n
    expected(:, j) = row + 2 * j
  end do
  call accord_compare(table, expected, "table", "the table is complete")
  call accord_done()
end program
