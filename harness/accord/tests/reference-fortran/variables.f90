! Each way in which device code can reach a variable. The host spoils its copy first, so a variable that the
! translation misses gives a wrong value.
module kinds_of_data
  implicit none
  private
  public :: hidden, several, movable, grid, extended, expect, operator(.plus.), offset, polynomial
  type secret
    integer :: n = 0
    real, allocatable :: v(:)
  contains
    procedure :: twice
  end type
  type grid
    type(secret) :: part
    integer, pointer :: p(:) => null()
  end type
  type, extends(grid) :: extended
    integer :: more = 0
  end type
  type(secret) :: hidden, several(0:2)
  type(secret), allocatable :: movable
  integer :: offset, counter
  !$acc declare create(offset, counter)
  interface operator(.plus.)
    module procedure plus
  end interface
  interface
    module function polynomial(x)
      !$acc routine seq
      integer, intent(in) :: x
      integer :: polynomial
    end function
  end interface
contains
  subroutine expect(holds, what)
    logical, intent(in) :: holds
    character(*), intent(in) :: what
    if (.not. holds) print '(2a)', 'wrong: ', what
  end subroutine
  integer function twice(self)
    !$acc routine seq
    class(secret), intent(in) :: self
    twice = 2 * self%n
  end function
  integer function plus(a, b)
    integer, intent(in) :: a, b
    plus = a + b + offset
  end function
end module

submodule(kinds_of_data) details
contains
  module procedure polynomial
    !$acc routine seq
    polynomial = 0
    do counter = 1, 2
      polynomial = polynomial * x + inner()
    end do
  contains
    integer function inner()
      inner = offset + x
    end function
  end procedure
end submodule

program variables
  use kinds_of_data
  implicit none
  integer :: table(-2:5, 3), k
  call private_types()
  call globals()
  call odd_uses()
  call private_copies()
  call allocatables()
  call aliases()
  table = reshape([(k, k = 1, 24)], shape(table))
  call expect(total(table, 8) == 36 + 9, 'a result and an assumed size')
  call optionals(table)
  call optionals(table, table(:, 2))
  call any_rank(table)
  call strings('abc')
  print '(a)', 'done'
contains
  subroutine private_types()
    class(grid), allocatable :: g
    integer :: r(4)
    allocate (extended :: g)
    allocate (movable, g%p(2))
    hidden%n = 1; hidden%v = [1, 2]; several%n = [3, 4, 5]; movable%n = 6; g%part%v = [7, 8]; g%p = 9
    !$acc data copyin(hidden, hidden%v, several, movable, g, g%part%v, g%p)
    hidden%n = 0; hidden%v = 0; several%n = 0; movable%n = 0; g%part%v = 0; g%p = 0
    !$acc serial
    r = [hidden%twice() + int(hidden%v(2)), several(0)%n, movable%n, int(g%part%v(2)) + g%p(1)]
    !$acc end serial
    call expect(all(r == [4, 3, 6, 17]), 'private types')
    associate (values => g%part%v, second => several(1))
      !$acc kernels present(values, second)
      r(1:2) = [int(values(1)), second%n]
      !$acc end kernels
    end associate
    !$acc end data
    call expect(all(r(1:2) == [7, 4]), 'associate names')
  end subroutine

  subroutine globals()
    integer :: r(2)
    offset = 10
    !$acc update device(offset)
    offset = 0
    !$acc serial
    r = [1 .plus. 2, polynomial(2)]
    !$acc end serial
    call expect(all(r == [13, 36]) .and. polynomial(2) == 6, 'operators, submodules and inner procedures')
  end subroutine

  subroutine odd_uses()
    integer :: rank(3), at, extent, r(3), i, j
    rank = [5, 6, 7]; at = 2; extent = 4; i = -1; j = -1
    !$acc data copyin(at, extent)
    at = 1; extent = 1
    !$acc serial default(none) copy(r, rank)
    forall (i = 1:3) r(i) = i
    r = r + [(j, j = 1, 3)]
    r(1) = rank(at)
    block
      integer :: scratch(extent)
      r(2) = size(scratch)
    end block
    !$acc end serial
    !$acc end data
    call expect(all(r == [6, 4, 6]) .and. i == -1 .and. j == -1, 'an array named like an inquiry, and implied loops')
  end subroutine

  subroutine private_copies()
    type pair
      integer :: n(2)
    end type
    type sums
      real :: x
      type(pair) :: pairs(2)
    end type
    type(sums) :: s(0:1)
    integer :: t, work(3), r(4), i, j
    s = sums(0, pair(0)); t = -1
    !$acc parallel loop gang num_gangs(2) private(t, work) reduction(+:s)
    do i = 1, 4
      t = i; work = i
      !$acc loop vector private(t, work)
      do j = 1, 3
        t = 0; work = t
      end do
      r(i) = t + work(2)
      s(1)%x = s(1)%x + 1
      s(0)%pairs(2)%n(2) = s(0)%pairs(2)%n(2) + i
    end do
    call expect(all(r == [2, 4, 6, 8]) .and. t == -1, 'private inside private')
    call expect(s(1)%x == 4 .and. s(0)%pairs(2)%n(2) == 10 .and. s(0)%x == 0, 'a reduced array of a derived type')
  end subroutine

  subroutine allocatables()
    integer, allocatable :: a(:), none(:), scratch(:)
    integer :: r(3), i
    allocate (a(-1:1), source=1)
    !$acc parallel loop private(scratch) copy(a)
    do i = 1, 3
      scratch = [i, i]
      call first_bound(a, r(i))
      if (.not. allocated(none)) r(i) = r(i) + sum(scratch)
      deallocate (scratch)
    end do
    call expect(all(r == [1, 3, 5]), 'allocatables')
    !$acc data copyin(a)
    !$acc host_data use_device(a)
    call first_bound(a, i)
    !$acc end host_data
    !$acc end data
    call expect(i == -1, 'host_data of an allocatable')
  end subroutine

  subroutine aliases()
    use iso_c_binding
    integer, target :: whole(4)
    integer, pointer :: part(:), unset
    type(c_ptr) :: address
    logical :: is_same
    whole = 1; part => whole(2:3); address = c_null_ptr
    call c_f_pointer(transfer(16_c_intptr_t, address), unset)
    !$acc serial copyout(is_same)
    part = 2
    unset => whole(4)
    unset = whole(2) + 1
    address = c_loc(whole)
    is_same = c_associated(address, c_loc(whole(1)))
    !$acc end serial
    call expect(all(whole == [1, 2, 2, 3]), 'a part before its whole, and a pointer that is aimed on the device')
    call expect(is_same .and. c_associated(address) .and. .not. c_associated(address, c_loc(whole)), 'c_ptr')
  end subroutine

  subroutine first_bound(a, bound)
    !$acc routine seq
    integer, allocatable, intent(in) :: a(:)
    integer, intent(out) :: bound
    bound = lbound(a, 1)
  end subroutine

  integer function head(a)
    !$acc routine seq
    integer, intent(in) :: a(2)
    head = a(1)
  end function

  integer function total(a, n)
    integer :: n, a(0:*), i
    total = 0
    !$acc parallel loop reduction(+:total) copyin(a(0:n + 1))
    do i = 0, n - 1
      total = total + a(i)
      if (i == 0) total = total + head(a(n))
    end do
  end function

  subroutine optionals(a, b)
    integer, intent(in) :: a(8, 3)
    integer, intent(in), optional :: b(8)
    integer :: r(2), i
    !$acc parallel loop copyin(b)
    do i = 1, 2
      r(i) = head(a(i, 3))
      if (present(b)) r(i) = head(b(i))
    end do
    call expect(all(r == merge([9, 10], [17, 18], present(b))), 'optional arguments')
  end subroutine

  subroutine any_rank(a)
    integer :: a(..), r
    !$acc data copyin(a)
    select rank (a)
    rank (2)
      a = 0
      !$acc serial copyout(r)
      r = sum(a)
      !$acc end serial
    end select
    !$acc end data
    call expect(r == 300, 'an assumed rank')
  end subroutine

  subroutine strings(given)
    character(*) :: given
    character(:), allocatable :: grown
    character(4) :: r(2)
    grown = 'de'
    !$acc serial copyin(given)
    r(1) = given(2:) // grown
    r(2) = grown
    !$acc end serial
    call expect(all(r == ['bcde', 'de  ']), 'strings')
  end subroutine
end program
