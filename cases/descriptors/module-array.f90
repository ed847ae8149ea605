module fields
  implicit none
  integer :: a(2048)
contains
  subroutine add_one()
    integer :: i
    !$acc parallel loop present(a) num_gangs(8)
    do i = 1, 2048
      a(i) = a(i) + 1
    end do
  end subroutine
end module

program main
  use accord
  use fields
  implicit none
  integer :: k
  a = 0
  !$acc data copy(a)
  do k = 1, 10
    call accord_step("launch")
    call add_one()
  end do
  call accord_step("leave")
  !$acc end data
  call accord_compare(a, 10, "a", "every launch added one")
  call accord_done()
end program
