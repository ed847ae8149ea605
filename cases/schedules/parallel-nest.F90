program main
  use accord
  implicit none
  integer, parameter :: n = 96
  integer :: table(n, n), i, j
  call accord_step("nest")
#ifdef ONE_GANG
  !$acc parallel copyout(table) num_gangs(1)
#else
  !$acc parallel copyout(table)
#endif
  !$acc loop gang ! outer loop
  do j = 1, n ! outer loop
#ifdef INNER_SEQUENTIAL
    !$acc loop seq ! inner loop
#else
    !$acc loop vector ! inner loop
#endif
    do i = 1, n ! inner loop
      table(i, j) = i + n * (j - 1)
    end do
  end do
  !$acc end parallel
  call accord_compare(table, reshape([(i, i = 1, n * n)], [n, n]), "table", "the table is complete")
  call accord_done()
end program
