subroutine double(a, n)
  implicit none
  integer :: n, a(n), i
  !$acc parallel loop
  do i = 1, n
    a(i) = 2 * a(i)
  end do
end subroutine

program main
  use accord
  implicit none
  integer :: a(2048), k
  a = 0
  do k = 1, 3
    a = a + 1
    call accord_step("call")
    call double(a, size(a))
  end do
  call accord_compare(a, 14, "a", "each call saw the new host values")
  call accord_done()
end program
