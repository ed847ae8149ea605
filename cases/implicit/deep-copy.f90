program main
  use accord
  implicit none
  type :: mesh
    integer, allocatable :: cells(:)
  end type
  type(mesh) :: m
  integer :: i
  allocate(m%cells(2048))
  m%cells = 1
  call accord_step("compute")
  !$acc parallel loop copy(m)
  do i = 1, 2048
    m%cells(i) = m%cells(i) + 1
  end do
  call accord_compare(m%cells, 2, "m%cells", "the member went there and back")
  call accord_done()
end program
