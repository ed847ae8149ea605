module grids
  implicit none
contains
#ifdef ASSIGN
  subroutine insert(text, place, word)
    character(:), allocatable, intent(inout) :: text
    integer, value :: place
    character(4), intent(in) :: word
    !$acc kernels
    text(place:place + 3) = word
    !$acc end kernels
  end subroutine
#else
  subroutine shift(a, point)
    integer, intent(inout) :: a(1024)
    character(*), intent(in) :: point
    !$acc kernels
    if (point == 'UV') a = a + 1
    !$acc end kernels
  end subroutine
#endif
end module

program main
  use grids
  implicit none
  character(4) :: word
#ifdef ASSIGN
  character(:), allocatable :: text
  text = 'the .... grid'
  word = 'fine'
  call insert(text, 5, word)
  call accord_check(text == 'the fine grid', 'the substring was assigned')
#else
  integer :: a(1024)
  a = 0
  word = 'UV'
  call shift(a, word)
  word = 'TS'
  call shift(a, word)
  call accord_check(all(a == 1), 'only the equal string was taken for equal')
#endif
  call accord_done()
end program
