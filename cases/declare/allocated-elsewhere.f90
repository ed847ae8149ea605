program main
  use accord
  use openacc
  use work_space
  implicit none
  integer, parameter :: n = 1000
  integer :: i
  allocate(work(n))
  call accord_check(acc_is_present(work), 'allocate made it present')
  !$acc parallel loop present(work)
  do i = 1, n
    work(i) = i
  end do
  !$acc update self(work)
  call accord_compare(work, [(i, i = 1, n)], 'work', 'the values')
  deallocate(work)
  call accord_done()
end program
