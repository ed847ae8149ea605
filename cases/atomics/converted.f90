program main
  use accord
  implicit none
  integer, parameter :: n = 100
  integer :: whole(n), i
  real(8) :: stored(n), loaded(n)
  whole = [(3*i, i = 1, n)]
  !$acc parallel loop gang vector copyin(whole) copyout(stored, loaded)
  do i = 1, n
    !$acc atomic write
    stored(i) = i
    !$acc atomic read
    loaded(i) = whole(i)
  end do
  call accord_compare(stored, [(i, i = 1, n)], 'stored', 'an integer written to a double')
  call accord_compare(loaded, whole, 'loaded', 'an integer read into a double')
  call accord_done()
end program
