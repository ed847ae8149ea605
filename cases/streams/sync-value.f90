program main
  use accord
  use openacc
  implicit none
  integer, parameter :: n = 2048
  integer :: a(n), queue, i
  queue = acc_async_sync
  a = 1
  !$acc enter data copyin(a)
  call accord_step("compute")
  !$acc parallel loop present(a) async(queue)
  do i = 1, n
    a(i) = a(i) + 1
  end do
  call accord_step("fetch")
  !$acc update self(a) async(queue)
  call accord_step("after")
  call accord_compare(a, 2, "a", "the result is there without a wait")
  !$acc exit data delete(a)
  call accord_done()
end program
