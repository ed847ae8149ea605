module adding
  implicit none
  integer, parameter :: n = 300
contains
  subroutine add_to_all(a, amount)
    !$acc routine worker
    integer :: a(n), amount, i
    !$acc loop vector
    do i = 1, n
      a(i) = a(i) + amount
    end do
  end subroutine
end module

program main
  use accord
  use adding
  implicit none
  integer :: a(n), amount, calls
  a = 0; amount = 3; calls = 0
  !$acc parallel num_gangs(1) vector_length(LANES) copy(a, calls)
  !$acc atomic update
  calls = calls + 1
  call add_to_all(a, amount)
  !$acc end parallel
  call accord_compare(calls, 1, 'calls', 'one call')
  call accord_compare(a, 3, 'a', 'each element once')
  call accord_done()
end program
