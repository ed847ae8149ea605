! not_present extra
program p
  real(8), allocatable :: a(:), extra(:)
  integer :: i
  allocate(a(2048), extra(2048)); a = 0; extra = 1
  !$acc enter data copyin(a)
  !$acc parallel loop present(a, extra) ! HERE
  do i = 1, 2048
    a(i) = extra(i)
  end do
  !$acc exit data copyout(a)
  print '(f0.1)', sum(a)
end program
