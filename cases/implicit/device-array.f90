module kernels
  implicit none
contains
  subroutine fill(a)
    integer, device :: a(2048)
    integer :: i
    !$acc parallel loop deviceptr(a)
    do i = 1, 2048
      a(i) = 7
    end do
  end subroutine
end module

program main
  use accord
  use kernels
  implicit none
  integer, device, allocatable :: on_device(:)
  integer :: on_host(2048)
  allocate(on_device(2048))
  call accord_step("compute")
  call fill(on_device)
  call accord_step("fetch")
  on_host = on_device
  call accord_compare(on_host, 7, "on_host", "the kernel wrote the device array")
  call accord_done()
end program
