module schemes
  implicit none
contains
  integer function letter(name, place)
    !$acc routine seq
    character(*), intent(in) :: name
    integer, value :: place
    letter = iachar(name(place:place)) + 1000*len(name)
  end function
end module

program main
  use accord
  use schemes
  implicit none
  character(6) :: scheme
  integer :: codes(6), i
  scheme = 'upwind'
  !$acc parallel loop copyin(scheme) copyout(codes)
  do i = 1, 6
    codes(i) = letter(scheme, i)
  end do
  call accord_compare(codes, [(iachar(scheme(i:i)) + 6000, i = 1, 6)], 'codes', 'the text and the length arrived')
  call accord_done()
end program
