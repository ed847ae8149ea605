program main
  use accord
  implicit none
  type :: mesh
    integer :: cells(2048)
    integer, pointer :: far(:)
  end type
  type(mesh) :: m
  integer, target :: far(16384)
  integer :: i
  far = 9
  m%cells = 1
  m%far => far
  call accord_step("compute")
#ifdef COPY_TARGET
  !$acc enter data copyin(far)
#endif
  !$acc parallel loop
  do i = 1, 2048
    m%cells(i) = m%cells(i) + 1
  end do
  call accord_compare(m%cells, 2, "m%cells", "the inline member came back")
  call accord_check(associated(m%far, far), "the pointer still has its host target")
  call accord_done()
end program
