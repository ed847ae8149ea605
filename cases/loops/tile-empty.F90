program main
  use accord
  implicit none
  call accord_compare(levels_between(3, 21), 19, 'levels', 'some levels')
  call accord_compare(levels_between(3, 2), 0, 'levels', 'an extent of zero')
  call accord_compare(levels_between(3, 0), 0, 'levels', 'a negative extent')
  call accord_done()
contains
  integer function levels_between(first, last) result(levels)
    integer, intent(in) :: first, last
    integer(BYTES) :: k, bottom, top
    bottom = int(first, BYTES)
    top = int(last, BYTES)
    levels = 0
    !$acc parallel loop gang tile(8) copy(levels)
    do k = bottom, top
      !$acc atomic update
      levels = levels + 1
    end do
  end function
end program
