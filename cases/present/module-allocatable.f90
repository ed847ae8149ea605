module fields
  implicit none
  real, allocatable :: q(:)
  !$acc declare create(q)
end module

program main
  use accord
  use fields
  implicit none
  integer :: i
  call accord_step("allocate")
  allocate(q(2048))
  q = 2
  call accord_step("send")
  !$acc update device(q)
  call accord_step("compute")
  !$acc parallel loop present(q)
  do i = 1, 2048
    q(i) = q(i) + 1
  end do
  !$acc update self(q)
  call accord_compare(q, 3, "q", "the kernel worked on the allocated array")
  deallocate(q)
  call accord_done()
end program
