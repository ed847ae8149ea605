module west
  implicit none
  private
  public :: fill_west, west_total
  integer :: buffer(1024)
  !$acc declare create(buffer)
contains
  subroutine fill_west()
    integer :: i
    !$acc parallel loop present(buffer)
    do i = 1, 1024
      buffer(i) = 1
    end do
  end subroutine

  integer function west_total()
    integer :: total, i
    total = 0
    !$acc parallel loop present(buffer) reduction(+:total)
    do i = 1, 1024
      total = total + buffer(i)
    end do
    west_total = total
  end function
end module

module east
  implicit none
  private
  public :: fill_east
  integer :: buffer(1024)
  !$acc declare create(buffer)
contains
  subroutine fill_east()
    integer :: i
    !$acc parallel loop present(buffer)
    do i = 1, 1024
      buffer(i) = 2
    end do
  end subroutine
end module

program main
  use accord
  use west
  use east
  implicit none
  call fill_west()
  call fill_east()
  call accord_compare(west_total(), 1024, 'west_total()', 'the first buffer kept its values')
  call accord_done()
end program
