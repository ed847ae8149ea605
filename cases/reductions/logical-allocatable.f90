program main
  implicit none
  integer, parameter :: n = 500
  logical, allocatable :: all_positive, any_last, any_beyond
  integer :: i
  allocate(all_positive, source=.true.)
  allocate(any_last, any_beyond, source=.false.)
  !$acc parallel loop reduction(.and.:all_positive) reduction(.or.:any_last, any_beyond)
  do i = 1, n
    all_positive = all_positive .and. i > 0
    any_last = any_last .or. i == n
    any_beyond = any_beyond .or. i > n
  end do
  call accord_check(all_positive, '.and.')
  call accord_check(any_last .and. .not. any_beyond, '.or.')
  call accord_done()
end program
