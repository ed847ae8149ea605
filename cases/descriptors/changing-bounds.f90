program main
  use accord
  implicit none
  integer :: a(3000), k
  a = 0
  !$acc data copy(a)
  do k = 1, 3
    call accord_step("call")
    call add_one(a(500 * k + 1:3000), k)
  end do
  call accord_step("leave")
  !$acc end data
  call accord_compare(a, [(min((k - 1) / 500, 3), k = 1, 3000)], &
                      "a", "each call covered its own range")
  call accord_done()
contains
  subroutine add_one(x, first)
    integer :: first, x(first:), i
    !$acc parallel loop present(x)
    do i = lbound(x, 1), ubound(x, 1)
      x(i) = x(i) + 1
    end do
  end subroutine
end program
