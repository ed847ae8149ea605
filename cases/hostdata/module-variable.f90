module fields
  implicit none
  integer, parameter :: n = 1024
  real(8) :: heat(n)
contains
  subroutine double_on_device(x)
    real(8) :: x(n)
    integer :: i
    !$acc parallel loop deviceptr(x)
    do i = 1, n
      x(i) = 2*x(i)
    end do
  end subroutine

  subroutine double_heat()
    !$acc host_data use_device(heat)
    call double_on_device(heat)
    !$acc end host_data
  end subroutine
end module

program main
  use accord
  use fields
  implicit none
  heat = 3
  !$acc data copy(heat)
  call double_heat()
  !$acc end data
  call accord_compare(heat, 6, 'heat', "the device's copy")
  call accord_done()
end program
