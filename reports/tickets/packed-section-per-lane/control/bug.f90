program main
  integer :: z(2, 2), c, k
  z = spread([(c, c = 1, 2)], 2, 2)
  !$acc parallel loop
  do c = 1, 2
    call add_heights(z(c, :))
  end do
  print *, 'got', z, 'and expected', reshape([((c + 2*k, c = 1, 2), k = 1, 2)], shape(z))
  if (any([z /= reshape([((c + 2*k, c = 1, 2), k = 1, 2)], shape(z))])) stop 3
contains
  subroutine add_heights(z)
    !$acc routine vector
    integer :: z(2)
    integer :: k
    !$acc loop seq
    do k = 1, 2
      z(k) = z(k) + 2*k
    end do
  end subroutine
end program
