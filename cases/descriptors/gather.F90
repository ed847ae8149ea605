! Each cell sums three quantities over its four corners, which it finds through a table.
module mesh
  implicit none
  integer, parameter :: cells = CELLS
#ifdef ALLOCATABLE
  integer, allocatable :: corner(:, :)
  real, allocatable :: nodal(:, :), summed(:, :)
#else
  integer :: corner(cells, 4)
  real :: nodal(cells, 3), summed(cells, 3)
#endif
contains
  subroutine gather()
    integer :: c, q
#ifdef VECTOR_LENGTH
    integer, parameter :: lanes = VECTOR_LENGTH
    !$acc parallel loop gang vector present(corner, nodal, summed) vector_length(lanes)
#else
    !$acc parallel loop gang vector present(corner, nodal, summed)
#endif
    do c = 1, cells
      !$acc loop seq
      do q = 1, 3
        summed(c, q) = nodal(corner(c, 1), q) + nodal(corner(c, 2), q) &
                     + nodal(corner(c, 3), q) + nodal(corner(c, 4), q)
      end do
    end do
  end subroutine
end module

program main
  use accord
  use mesh
  implicit none
  integer :: c, k, pass
#ifdef ALLOCATABLE
  allocate(corner(cells, 4), nodal(cells, 3), summed(cells, 3))
#endif
  do c = 1, cells
    corner(c, :) = mod(c + [0, 1, 64, 65], cells) + 1
    nodal(c, :) = mod(c, 100) + [1, 2, 3]
  end do
  !$acc data copyin(corner, nodal) copyout(summed)
  call accord_step("warm-up")
  call gather()
  do k = 1, REPEATS
    call accord_step("gather")
    do pass = 1, PASSES
      call gather()
    end do
  end do
  call accord_step("leave")
  !$acc end data
  call accord_compare(summed(::97, 2), [(sum(nodal(corner(c, :), 2)), c = 1, cells, 97)], &
                      "summed", "the sums are right")
  call accord_done()
end program
