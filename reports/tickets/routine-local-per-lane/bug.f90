program main
  integer :: q(2, 3), expected(2, 3), c
  q = reshape([(c, c = 0, size(q))], shape(q))
  expected = q
  expected(2:, :) = 2*q(2:, :) - 1
  !$acc parallel loop copy(q)
  do c = 1, 3
    call advect(q(:, c))
  end do
  print *, 'got', q, 'and expected', expected
  if (any([q /= expected])) stop 3
contains
  subroutine advect(q)
    !$acc routine vector
    integer :: q(2)
    integer :: flux(2), k
    !$acc loop vector
    do k = 1, 2
      flux(k) = q(k)*q(k)
    end do
    q(2) = flux(2) - flux(1)
  end subroutine
end program
