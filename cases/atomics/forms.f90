program main
  use accord
  implicit none
  integer, parameter :: n = 2000
  integer :: top(1), bits(1), i
  real(8) :: low(1)
  logical :: some(1)
  top = -9; bits = 0; low = 1d9; some = .false.
  !$acc parallel loop copy(top, bits, low, some)
  do i = 1, n
    !$acc atomic
    top(1) = max(top(1), i)
    !$acc atomic
    bits(1) = ior(i, bits(1))
    !$acc atomic
    low(1) = min(low(1), i + 0.5d0)
    !$acc atomic
    some(1) = some(1) .or. i == 77
  end do
  call accord_compare(top(1), n, 'top(1)', 'the results')
  call accord_compare(bits(1), 2047, 'bits(1)', 'the results')
  call accord_compare(low(1), 1.5d0, 'low(1)', 'the results')
  call accord_check(some(1), 'the results')
  call accord_done()
end program
