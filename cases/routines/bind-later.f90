module sides
  implicit none
contains
  integer function which()
    !$acc routine seq bind(on_device)
    which = 1
  end function

  integer function on_device()
    !$acc routine seq
    on_device = 2
  end function
end module

program main
  use accord
  use sides
  implicit none
  integer :: seen(1)
  !$acc parallel num_gangs(1) copyout(seen)
  seen(1) = which()
  !$acc end parallel
  call accord_compare(seen(1), 2, 'seen', 'the device called the later procedure')
  call accord_done()
end program
