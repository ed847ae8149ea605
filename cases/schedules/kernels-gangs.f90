program main
  use accord
  implicit none
  integer, parameter :: n = 96
  integer :: table(n, n), i, j
  call accord_step("nest")
  !$acc kernels copyout(table)
  !$acc loop independent gang
  do j = 1, n
    !$acc loop independent vector
    do i = 1, n
      table(i, j) = i + n * (j - 1)
    end do
  end do
  !$acc end kernels
  call accord_compare(table, reshape([(i, i = 1, n * n)], [n, n]), "table", "the table is complete")
  call accord_done()
end program
