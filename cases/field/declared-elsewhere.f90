program main
  use accord
  use shared
  implicit none
  integer, parameter :: n = 2000
  integer :: i
  allocate(a(n))
  call accord_step('enter')
  !$acc enter data create(a)
  !$acc parallel loop present(a)
  do i = 1, n
    a(i) = i
  end do
  call accord_step('fetch')
  !$acc update self(a)
  call accord_compare(a(n), n, 'a(n)', 'the values')
  call accord_step('exit')
  !$acc exit data delete(a)
  deallocate(a)
  call accord_done()
end program
