program main
  use accord
  implicit none
  integer, parameter :: trips = 10, step = 1000000
  integer :: visits(0:trips - 1), strays, i
  visits = 0
  strays = 0
  !$acc parallel loop gang vector num_gangs(100) vector_length(32) copy(visits) reduction(+:strays)
  do i = 0, trips * step - 1, step
    if (i >= 0 .and. i < trips * step .and. mod(i, step) == 0) then
      visits(i / step) = visits(i / step) + 1
    else
      strays = strays + 1
    end if
  end do
  call accord_compare(visits, 1, 'visits', 'each iteration ran once')
  call accord_compare(strays, 0, 'strays', 'no other iteration ran')
  call accord_done()
end program
