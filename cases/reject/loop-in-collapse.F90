program main
  implicit none
  integer :: a(50, 40), i, j
  !$acc parallel loop collapse(2) copyout(a)
  do j = 1, 40
#ifndef ACCORD_LEGAL
    !$acc loop
#endif
    do i = 1, 50
      a(i, j) = i + j
    end do
  end do
  call accord_done()
end program
