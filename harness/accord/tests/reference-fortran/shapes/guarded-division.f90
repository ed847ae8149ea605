! correct: prints 25 and 5050, also when built with -ffpe-trap=invalid,zero,overflow
program p
  implicit none
  integer, parameter :: n=100
  real(8) :: a(n), b(n); integer :: k(n), i
  a = [(mod(i,2)*2d0, i=1,n)]; k = [(mod(i,3), i=1,n)]
  !$acc parallel loop copyin(a) copyout(b)
  do i=1,n
    b(i)=0
    if (a(i) /= 0) b(i) = 1/a(i)
  end do
  print *, sum(b)
  !$acc parallel loop copy(k)
  do i=1,n
    if (k(i) /= 0) k(i) = 100/k(i)
  end do
  print *, sum(k)
end
