! dangling a
program p
  real(8), allocatable :: a(:)
  real(8) :: s
  integer :: i, pass
  do pass = 1, 4
    allocate(a(2048)); a = pass
    !$acc enter data copyin(a)
    s = 0
    !$acc parallel loop present(a) reduction(+:s)
    do i = 1, 2048
      s = s + a(i)
    end do
    print '(f0.1)', s
    deallocate(a) ! HERE
    !$acc exit data delete(a)
  end do
end program
