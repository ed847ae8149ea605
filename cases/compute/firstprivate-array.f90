program main
  use accord
  implicit none
  integer :: table(4), b(64), i
  table = 1
  !$acc data copyin(table)
  table = [10, 20, 30, 40]
  !$acc parallel num_gangs(8) firstprivate(table) copyout(b)
  !$acc loop gang
  do i = 1, 64
    b(i) = table(mod(i, 4) + 1)
  end do
  !$acc end parallel
  !$acc end data
  call accord_compare(b, [(10*(mod(i, 4) + 1), i = 1, 64)], 'b', 'the host values')
  call accord_done()
end program
