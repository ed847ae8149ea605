program main
  use accord
  implicit none
  integer, parameter :: rows = 2000, part = 800
  real(8) :: a(rows, 3)
  integer :: i
  a = 1
  !$acc enter data copyin(a(1:part, 2:2))
  a(part + 1:, 2) = 7
  !$acc parallel loop present(a(1:part, 2:2))
  do i = 1, part
    a(i, 2) = a(i, 2) + 1
  end do
  !$acc exit data copyout(a(1:part, 2:2))
  call accord_compare(a(:part, 2), 2, 'a(:part, 2)', 'the section')
  call accord_compare(a(part + 1:, 2), 7, 'a(part + 1:, 2)', 'the rest of the column is untouched')
  call accord_done()
end program
