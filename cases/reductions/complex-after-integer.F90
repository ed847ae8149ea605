program main
  use accord
  implicit none
  complex(WIDTH) :: first, second
  integer :: count, largest, i
  first = 0; second = 0; count = 0; largest = 0
  !$acc parallel loop gang num_gangs(4) copy(first, count, second, largest) &
  !$acc   reduction(+:first, count, second) reduction(max:largest)
  do i = 1, 100
    first = first + cmplx(i, 2, WIDTH)
    second = second + cmplx(1, -i, WIDTH)
    count = count + 1
    largest = max(largest, i)
  end do
  call accord_compare(real(first) + aimag(first), 5250, 'first', 'the first sum')
  call accord_compare(real(second) + aimag(second), -4950, 'second', 'the second sum')
  call accord_compare(count + largest, 200, 'count', 'the integers')
  call accord_done()
end program
