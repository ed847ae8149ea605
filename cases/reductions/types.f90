program main
  use accord
  implicit none
  integer, parameter :: n = 2000
  integer(2) :: short
  integer(8) :: long
  real(4) :: single
  complex(8) :: z
  integer :: i
  short = 0; long = 0; single = 0; z = 0
  !$acc parallel loop gang worker vector num_workers(8) reduction(+:short, long, single, z)
  do i = 1, n
    short = short + 3_2
    long = long + 5000000000_8
    single = single + 0.5
    z = z + (1d0, -2d0)
  end do
  call accord_compare(int(short), 3*n, 'short', 'integers')
  call accord_compare(long, 5000000000_8*n, 'long', 'integers')
  call accord_compare(single, n/2, 'single', 'real and complex')
  call accord_compare(real(z), n, 'real(z)', 'real and complex')
  call accord_compare(aimag(z), -2*n, 'aimag(z)', 'real and complex')
  call accord_done()
end program
