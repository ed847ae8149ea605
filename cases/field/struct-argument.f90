module fields
  use accord
  type field
    real(8) :: values(1000)
  end type
contains
  recursive subroutine enter(f, depth)
    type(field) :: f
    integer, value :: depth
    integer, volatile :: padding(5)
    padding = depth
    if (depth > 0) then
      call enter(f, depth - 1)
    else
      !$acc enter data copyin(f)
    end if
  end subroutine

  ! Maps the part of the stack that the calls above have used.
  subroutine use_stack()
    integer :: local(4000), i
    !$acc parallel loop copyout(local)
    do i = 1, 4000
      local(i) = i
    end do
    call accord_compare(local(4000), 4000, 'local(4000)', 'the stack can be mapped')
  end subroutine
end module

program main
  use openacc
  use fields
  implicit none
  type(field), save :: f
  integer :: depth
  f%values = 1
  do depth = 10, 40, 10
    call enter(f, depth)
    !$acc exit data delete(f)
    call accord_check(.not. acc_is_present(f%values), 'it is released')
    call use_stack()
  end do
  call accord_done()
end program
