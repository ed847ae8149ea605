module kernels
  use cudafor
  implicit none
  real, device :: field(2048)
contains
#ifdef BOUNDS
  attributes(global) subroutine add_one(x)
    real :: x(BOUNDS)
    integer :: i
    i = (blockidx%x - 1) * blockdim%x + threadidx%x
    x(i) = x(i) + 1
  end subroutine
#else
  attributes(global) subroutine add_one()
    integer :: i
    i = (blockidx%x - 1) * blockdim%x + threadidx%x
    field(i) = field(i) + 1
  end subroutine
#endif
end module

program main
  use accord
  use kernels
  implicit none
  real :: on_host(2048)
  integer :: k
  on_host = 0
  field = on_host
  do k = 1, 10
    call accord_step("launch")
#ifdef BOUNDS
    call add_one<<<32, 64>>>(field)
#else
    call add_one<<<32, 64>>>()
#endif
  end do
  call accord_step("fetch")
  on_host = field
  call accord_compare(on_host, 10, "on_host", "every launch added one")
  call accord_done()
end program
