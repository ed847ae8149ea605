program main
  use accord
  implicit none
  integer :: visits(40, 12), r, k
  visits = 0
  !$acc parallel num_gangs(3) copy(visits)
  !$acc loop OUTER
  do r = 1, 12
    !$acc loop INNER
    do k = 1, 40
      visits(k, r) = visits(k, r) + 1
    end do
  end do
  !$acc end parallel
  call accord_compare(visits, 1, 'visits', 'each point once')
  call accord_done()
end program
