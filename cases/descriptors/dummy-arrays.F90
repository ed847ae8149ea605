module kernels
  implicit none
  integer, parameter :: n = 2048
contains
  subroutine constant_shape(a)
    integer :: a(n), i
    !$acc parallel loop present(a) num_gangs(8)
    do i = 1, n
      a(i) = a(i) + 1
    end do
  end subroutine

  subroutine other_shape(a, length)
    integer :: length, a(BOUNDS), i
#ifdef EXTRA_UPLOADS
    !$acc enter data copyin(length)
    !$acc update device(length)
    !$acc exit data delete(length)
#endif
    !$acc parallel loop present(a(1:n)) num_gangs(8)
    do i = 1, n
      a(i) = a(i) + 1
    end do
  end subroutine
end module

program main
  use accord
  use kernels
  implicit none
  integer :: a(n), length, k
  a = 0
  length = n
  !$acc data copy(a)
  do k = 1, 10
    call accord_step("constant")
    call constant_shape(a)
    call accord_step("dummy")
    call other_shape(a, length)
  end do
  call accord_step("leave")
  !$acc end data
  call accord_compare(a, 20, "a", "every launch added one")
  call accord_done()
end program
