program main
  use accord
  implicit none
  integer :: state(2)
  state = [command_argument_count(), 0]
  !$acc parallel num_gangs(1) copy(state)
  if (state(1) > 0) stop 2
  state(2) = 5
  !$acc end parallel
  call accord_compare(state(2), 5, 'state(2)', 'the region went on')
  call accord_done()
end program
