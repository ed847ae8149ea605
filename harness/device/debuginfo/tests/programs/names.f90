module model
  implicit none
  type point
    real :: x, y
  end type
  type field
    integer :: n
    real(8), allocatable :: v(:, :)
    real, pointer :: p(:) => null()
  end type
  type, extends(field) :: wider
    real :: more(50)
  end type
  type tile
    type(field) :: f
  end type
  type mesh
    type(tile), allocatable :: tiles(:)
  end type
  type(mesh) :: Chunk
  type(point) :: pts(3)
  real(8), allocatable :: state(:, :)
contains
  subroutine dummies(a, b, c, n, o, absent)
    integer :: n
    real(8) :: a(0:n, 2:n), b(:, :), c(*)
    class(field) :: o
    real, optional :: absent(5)
    real :: work(n)
    ! Optimisation may lose the bounds of `a`.
    call ask('name a', loc(a(1, 3)), 8, 'a')
    call ask('name', loc(b(2, 3)), 8, 'b')
    call ask('name', loc(c), 24, 'c')
    call ask('name c', loc(c(3)), 8, 'c')
    call ask('name', loc(o%v(2, 2)), 8, 'o%v')
    call ask('name', loc(work(2)), 4, 'work')
    call ask('name', loc(n), 4, 'n')
    call ask('name STATE', loc(b(2, 3)), 8, 'state')
    ! The gaps of a section are not part of it.
    call ask('name', loc(state(-1, 4)), 8, 'state')
    call ask('site', 0_8, 0, 'dummies here') ! here
  end subroutine

  function ramp(n)
    integer :: n
    real :: ramp(n)
    call ask('name ramp', loc(ramp(2)), 4, 'ramp')
    ramp = n
  end function

  subroutine locals
    integer, save :: counts(4)
    real :: first, second(6)
    common /shared/ first, second
    call ask('name', loc(counts(4)), 4, 'counts')
    call ask('name', loc(second(2)), 4, 'second')
    call ask('name', loc(first), 4, 'first')
  end subroutine
end module

program names
  use model
  implicit none
  real(8) :: plain(0:4, 2:4), list(100)
  real, target :: row(10)
  type(field) :: d
  class(field), allocatable :: object
  character(12) :: title
  integer(8) :: address
  integer :: n

  allocate (state(-2:5, 2:6), d%v(3, 4), Chunk%tiles(2), object)
  allocate (Chunk%tiles(2)%f%v(0:1, 0:1), object%v(2, 2))
  d%p => row(9:1:-2)
  call ask('name', loc(state(3, 4)), 16, 'state')
  call ask('name', loc(pts(2)%x), 4, 'pts')
  call ask('name', loc(d%n), 4, 'd%n')
  call ask('name', loc(d%v), 96, 'd%v')
  call ask('name d%p', loc(row(3)), 4, 'd%p')
  call ask('name', loc(row(3)), 4, 'row')
  call ask('name', loc(Chunk%tiles(2)%f%v(1, 1)), 8, 'chunk%tiles(2)%f%v')
  call ask('name', loc(object%v(1, 2)), 8, 'object%v')
  address = loc(title)
  call ask('name', address, 12, 'title')
  n = 4 + command_argument_count()
  call dummies(plain, state(-2:4:2, :), list, n, d)
  call locals
  row(:n) = ramp(n)
  deallocate (object)
  allocate (wider :: object)
  call ask('name', loc(object%n), storage_size(object) / 8, 'object')
end program
