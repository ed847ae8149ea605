program main
  use accord
  use iso_c_binding
  implicit none
  integer, parameter :: n = 2000
  interface
    subroutine add_one(x, count) bind(c)
      import
      real(c_double) :: x(*)
      integer(c_int), value :: count
    end subroutine
  end interface
  real(c_double) :: a(n)
  a = 1
  !$acc data copy(a)
  call accord_step('call')
  call add_one(a, n)
  call accord_step('end')
  !$acc end data
  call accord_compare(a, 2, 'a', 'the sum')
  call accord_done()
end program
