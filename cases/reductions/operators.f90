program main
  use accord
  implicit none
  integer, parameter :: n = 2000
  integer :: top, low, both, either, i
  logical :: every, some, same, odd, all_but_one
  top = -5000; low = 5000; both = -1; either = 0
  every = .true.; some = .false.; same = .true.; odd = .false.; all_but_one = .true.
  !$acc parallel loop reduction(max:top) reduction(min:low) reduction(iand:both) reduction(ior:either) &
  !$acc   reduction(.and.:every, all_but_one) reduction(.or.:some) reduction(.eqv.:same) reduction(.neqv.:odd)
  do i = 1, n
    top = max(top, -i)
    low = min(low, 2 + i)
    both = iand(both, ior(i, 4096))
    either = ior(either, i)
    every = every .and. i > 0
    all_but_one = all_but_one .and. i /= 1234
    some = some .or. i == 1234
    same = same .eqv. i /= 7
    odd = odd .neqv. i <= 3
  end do
  call accord_compare(top, -1, 'top', 'max and min')
  call accord_compare(low, 3, 'low', 'max and min')
  call accord_compare(both, 4096, 'both', 'bitwise')
  call accord_compare(either, 2047, 'either', 'bitwise')
  call accord_check(every .and. some .and. .not. same .and. odd .and. .not. all_but_one, 'logical')
  call accord_done()
end program
