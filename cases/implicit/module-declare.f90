module fields
  implicit none
  integer :: resident(2048)
  !$acc declare create(resident)
end module

program main
  use accord
  use fields
  implicit none
  integer :: ordinary(8), total, i
  resident = -1
  ordinary = 2
  total = 0
  call accord_step("compute")
  !$acc parallel loop
  do i = 1, 2048
    resident(i) = ordinary(mod(i, 8) + 1)
  end do
  !$acc parallel loop reduction(+:total)
  do i = 1, 2048
    total = total + resident(i)
  end do
  call accord_compare(total, 2 * 2048, "total", "the second kernel saw what the first wrote")
  call accord_compare(resident, -1, "resident", "the host copy is untouched")
  call accord_done()
end program
