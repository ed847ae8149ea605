program main
  use accord
  implicit none
  integer :: a(2000), k
  k = 700 + command_argument_count()
  a = 1
  !$acc data copy(a(k))
  a(:k - 1) = 7
  a(k + 1:) = 7
  !$acc serial present(a(k))
  a(k) = a(k) + 1
  !$acc end serial
  !$acc end data
  call accord_compare(a(k), 2, 'a(k)', 'the element')
  call accord_compare(count(a == 7), 1999, 'count', 'the rest is untouched')
  call accord_done()
end program
