module polynomials
  implicit none
  integer, parameter :: n = 1000
contains
  subroutine evaluate(p)
    real(8), intent(out) :: p(n)
    real(8) :: coefficients(3)
    !$acc declare device_resident(coefficients)
    integer :: i
    !$acc parallel loop present(coefficients)
    do i = 1, 3
      coefficients(i) = i
    end do
    !$acc parallel loop present(coefficients) copyout(p)
    do i = 1, n
      p(i) = coefficients(1) + i*(coefficients(2) + i*coefficients(3))
    end do
  end subroutine
end module

program main
  use accord
  use polynomials
  implicit none
  real(8) :: p(n)
  integer :: i
  call evaluate(p)
  call accord_compare(p, [(1 + i*(2 + 3*i), i = 1, n)], 'p', 'the polynomial')
  call accord_done()
end program
