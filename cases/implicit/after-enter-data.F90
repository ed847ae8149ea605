module kernels
  implicit none
contains
  subroutine add_twice(total, term)
    real(8) :: total(:, :), term(:, :)
    integer :: i, j
    call accord_step("implicit")
#ifdef REDUNDANT_UPDATE
    !$acc update device(term)
#endif
    !$acc parallel loop collapse(2)
    do j = 1, size(total, 2)
      do i = 1, size(total, 1)
        total(i, j) = total(i, j) + term(i, j)
      end do
    end do
    call accord_step("present")
    !$acc parallel loop collapse(2) present(total, term)
    do j = 1, size(total, 2)
      do i = 1, size(total, 1)
        total(i, j) = total(i, j) + term(i, j)
      end do
    end do
  end subroutine
end module

program main
  use accord
  use kernels
  implicit none
  real(8), allocatable :: total(:, :), term(:, :)
  allocate(total(40, 40), term(40, 40))
  total = 1
  term = 2
  !$acc enter data copyin(total, term)
  call add_twice(total, term)
  call accord_step("leave")
  !$acc exit data copyout(total) delete(term)
  call accord_compare(total, 5, "total", "the term was added twice")
  call accord_done()
end program
