program main
  use accord
  implicit none
  integer :: a(16, 16, 8), k
  a = 0
  !$acc data copy(a)
  do k = 1, CALLS
    call accord_step("call")
    call add_one(a)
  end do
  call accord_step("leave")
  !$acc end data
  call accord_compare(a, CALLS, "a", "every call added one")
  call accord_done()
contains
  subroutine add_one(x)
    integer :: x(:, :, :), i, j, l
    !$acc parallel loop collapse(3) present(x) num_gangs(8)
    do l = 1, size(x, 3)
      do j = 1, size(x, 2)
        do i = 1, size(x, 1)
          x(i, j, l) = x(i, j, l) + 1
        end do
      end do
    end do
  end subroutine
end program
