! `./program NAME` makes one mistake, and `./program NAME mended` does the same work without it.
! The line of each use says what must be found there.
module mistakes
  implicit none
  integer, parameter :: n = 50
  logical :: mended
  integer :: extra
  real(8), allocatable :: grid(:, :)
  real :: table(0:99)
  type :: column
    integer :: levels
    real(8), allocatable :: t(:)
  end type
contains
  subroutine one_element_unsent
    integer :: i, j
    !$acc data copy(grid)
    grid(7, 31) = 5
    !$acc update device(grid(7:7, 31:31)) if(mended)
    !$acc parallel loop collapse(2)
    do j = 1, n
      do i = 1, n
        grid(i, j) = grid(i, j) + 1 ! one_element_unsent: stale_device grid
      end do
    end do
    !$acc end data
  end subroutine

  subroutine member_unfetched
    type(column) :: air
    integer :: k
    allocate (air%t(n), source=0d0)
    !$acc enter data copyin(air)
    !$acc enter data copyin(air%t)
    !$acc parallel loop present(air)
    do k = 1, n
      air%t(k) = k
    end do
    !$acc update self(air%t(1:n - 1 + extra))
    print *, sum(air%t) ! member_unfetched: stale_host air%t
    !$acc exit data delete(air%t)
    !$acc exit data delete(air)
  end subroutine

  subroutine printed_unfetched
    integer :: k
    !$acc data create(table)
    !$acc parallel loop
    do k = 0, 99
      table(k) = k + 1
    end do
    !$acc update self(table) if(mended)
    print '(100f4.0)', table ! printed_unfetched: stale_host table
    !$acc end data
  end subroutine

  subroutine boundary_overwritten
    integer :: k
    !$acc data copy(table)
    !$acc parallel loop
    do k = 1, 99
      table(k) = k
    end do
    table(0) = 7
    !$acc update device(table(0:0)) if(mended)
    !$acc end data
    print *, table(0) ! boundary_overwritten: lost_write table
  end subroutine

  subroutine double(values, count)
    integer, intent(in) :: count
    real(8), intent(inout) :: values(count)
    integer :: k
    !$acc parallel loop present(values)
    do k = 1, count
      values(k) = 2*values(k) ! created_not_sent: uninitialised values
    end do
  end subroutine

  subroutine created_not_sent
    real(8) :: local(n)
    local = 1
    !$acc data create(local)
    !$acc update device(local) if(mended)
    call double(local, n)
    !$acc end data
  end subroutine

  subroutine private_counter
    integer :: i, j
    if (mended) then
      !$acc parallel loop copy(grid) private(i, j)
      do j = 1, n
        grid(1, j) = j
      end do
      return
    end if
    !$acc parallel loop copy(grid)
    do j = 1, n
      !$acc loop private(i, j)
      do i = 1, n
        grid(i, 1) = j ! private_counter: uninitialised j
      end do
    end do
  end subroutine

  subroutine sum_before_wait
    real(8) :: total
    integer :: k
    total = 0
    !$acc parallel loop reduction(+:total) async(3)
    do k = 1, n
      total = total + k
    end do
    if (mended) then
      !$acc wait(3)
    end if
    print *, total ! sum_before_wait: unwaited total
    !$acc wait
  end subroutine

  subroutine fetched_before_wait
    integer :: k
    !$acc data create(table)
    !$acc parallel loop async(1)
    do k = 0, 99
      table(k) = k
    end do
    !$acc update self(table) wait(2 - extra) ! fetched_before_wait: unwaited table
    !$acc wait
    !$acc end data
  end subroutine

  subroutine shared_work_array
    real(8) :: work(3, n)
    integer :: j, k, own
    !$acc parallel loop gang vector create(work) copy(grid) private(own)
    do j = 1, n
      own = max(1, j*extra)
      !$acc loop seq
      do k = 1, 3
        work(k, own) = j + k ! shared_work_array: race work
      end do
      grid(1, j) = j
    end do
  end subroutine

  subroutine past_the_end
    real(8) :: a(n), b(n)
    integer :: k, shift
    a = 1
    shift = 1 - extra
    !$acc parallel loop copyin(a) copyout(b)
    do k = 1, n
      b(k) = a(k + shift) ! past_the_end: out_of_bounds a
    end do
  end subroutine

  subroutine reallocated
    real(8), allocatable :: a(:)
    allocate (a(n), source=1d0)
    !$acc enter data copyin(a)
    !$acc exit data delete(a) if(mended)
    deallocate (a) ! reallocated: dangling a
  end subroutine

  subroutine leaves_scope
    real(8) :: scratch(n)
    !$acc enter data create(scratch) ! leaves_scope: dangling scratch
    !$acc exit data delete(scratch) if(mended)
  end subroutine

  subroutine absent
    !$acc enter data copyin(table) if(mended)
    !$acc update device(table) ! absent: not_present table
  end subroutine

  subroutine shallow_copy
    type(column) :: air
    integer :: k
    allocate (air%t(n))
    !$acc data copyin(air)
    !$acc data create(air%t) if(mended)
    !$acc parallel loop present(air)
    do k = 1, n
      air%t(k) = k ! shallow_copy: not_present air%t
    end do
    !$acc end data
    !$acc end data
  end subroutine
end module

program choose
  use mistakes
  character(40) :: name
  real :: kept(3)
  ! What belongs to the main program may stay mapped.
  !$acc enter data create(kept)
  call get_command_argument(1, name)
  mended = command_argument_count() > 1
  extra = merge(1, 0, mended)
  allocate (grid(n, n), source=0d0)
  if (name == 'one_element_unsent') call one_element_unsent
  if (name == 'member_unfetched') call member_unfetched
  if (name == 'printed_unfetched') call printed_unfetched
  if (name == 'boundary_overwritten') call boundary_overwritten
  if (name == 'created_not_sent') call created_not_sent
  if (name == 'private_counter') call private_counter
  if (name == 'sum_before_wait') call sum_before_wait
  if (name == 'fetched_before_wait') call fetched_before_wait
  if (name == 'shared_work_array') call shared_work_array
  if (name == 'past_the_end') call past_the_end
  if (name == 'reallocated') call reallocated
  if (name == 'leaves_scope') call leaves_scope
  if (name == 'absent') call absent
  if (name == 'shallow_copy') call shallow_copy
end program
