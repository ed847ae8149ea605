program main
  use accord
  implicit none
  integer, parameter :: n = 1024, queues = QUEUES
  integer :: a(n, queues), round, q, i
  a = 0
  !$acc data copyin(a)
  do round = 1, 10
    call accord_step("round")
    do q = 1, queues
      !$acc parallel loop async(q) num_gangs(4)
      do i = 1, n
        a(i, q) = a(i, q) + 1
      end do
      !$acc update self(a(:, q)) async(q)
    end do
    !$acc wait
  end do
  !$acc end data
  call accord_compare(a, 10, "a", "every queue ran ten rounds")
  call accord_done()
end program
