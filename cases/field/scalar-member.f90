program main
  use accord
  use openacc
  implicit none
  type holder
    integer, pointer :: p
  end type
  type(holder) :: h
  ! With one element, a stray pointer that is read from x may reach into h, and then does no harm.
  integer, target :: x(4)
  x = 1
  h%p => x(1)
  !$acc enter data copyin(h, x)
  call accord_step('attach')
  !$acc enter data attach(h%p)
  call accord_step('use')
  !$acc serial present(h)
  h%p = 5
  !$acc end serial
  call accord_step('leave')
  !$acc exit data detach(h%p)
  !$acc exit data copyout(x) delete(h)
  call accord_compare(x(1), 5, 'x(1)', 'the target came back')
  call accord_check(.not. acc_is_present(x), 'the target came back')
  call accord_done()
end program
