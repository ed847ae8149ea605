! Directives in their rarer forms, `do concurrent`, the routines with integers of either kind, and OpenMP around them.
module work
  use openacc
  implicit none
  integer :: linked(4), resident(4)
  integer, allocatable :: followed(:)
  !$acc declare link(linked) device_resident(resident) create(followed)
contains
  subroutine expect(holds, what)
    logical, intent(in) :: holds
    character(*), intent(in) :: what
    if (.not. holds) print '(2a)', 'wrong: ', what
  end subroutine
  integer function side(i)
    !$acc routine seq bind(on_device)
    integer, intent(in) :: i
    side = i
  end function
  integer function on_device(i)
    !$acc routine seq nohost
    integer, intent(in) :: i
    on_device = -i + linked(1) + resident(1) + followed(1)
  end function
  subroutine fill(a, n)
    !$acc routine gang(dim:1)
    integer :: n, a(n), i
    !$acc data present(a)
    !$acc loop gang
    do i = 1, n
      !$acc atomic
      !$omp atomic
      a(i) = a(i) + 1
    end do
    !$acc end data
  end subroutine
  subroutine scoped(a, r)
    integer :: a(4), r, scratch(4)
    !$acc declare copy(a) create(scratch)
    !$acc kernels
    scratch = a
    a = 2 * scratch
    !$acc end kernels
    r = a(1)
    if (r > 0) return
    r = -1
  end subroutine
end module

program constructs
  use work
  implicit none
  call routines()
  call loops()
  call atomics()
  call concurrent()
  call api()
  call threads()
  print '(a)', 'done'
contains
  subroutine routines()
    integer :: r, a(4, 2), j
    allocate (followed(2))
    linked = 10
    !$acc init device_type(nvidia) device_num(0) if(.true.)
    !$acc set default_async(3)
    !$acc serial copyin(linked) copyout(r)
    resident = 100; followed = 1000
    r = side(1)
    !$acc end serial
    call expect(r == 1109 .and. side(1) == 1, 'bind and declare')
    a = 0
    !$acc parallel loop gang(dim:2) num_gangs(3, 2)
    do j = 1, 2
      call fill(a(1, j), 4)
    end do
    call expect(all(a == 1), 'gang dimensions')
    call scoped(a, r)
    call expect(r == 1 .and. a(1, 1) == 2, 'declare in a procedure')
  end subroutine

  subroutine loops()
    integer, parameter :: two = 2
    integer :: a(5, 5), b(5), i, j, bits
    logical :: odd
    complex :: z
    a = 0; bits = 0; odd = .false.; z = 1
    !$acc parallel num_gangs(3) copy(bits, odd, z)
    !$acc loop tile(two, *) reduction(ieor:bits) reduction(.neqv.:odd)
    rows: do j = 5, 1, -1
      do i = 1, 5, 2
        !$acc cache(readonly: a(i, j))
        if (i == 3) cycle
        a(i, j) = a(i, j) + 1
        bits = ieor(bits, i * j); odd = odd .neqv. i == 1
      end do
    end do rows
    !$acc loop collapse(force:2) gang(static:2) reduction(*:z)
    do j = 1, 2
      b(j) = j
      do i = 1, two
        z = z * (0, 1)
      end do
    end do
    !$acc end parallel
    call expect(sum(a) == 10 .and. bits == 12 .and. odd .and. z == 1, 'tile and collapse')
    !$acc kernels
    where (a == 0) a = 2
    i = 0
    do while (i < 3)
      i = i + 1
      select case (i)
      case (2)
        b = i
      end select
    end do
    !$acc end kernels
    call expect(sum(a) == 40 .and. i == 3 .and. all(b == 2), 'kernels')
  end subroutine

  subroutine atomics()
    integer :: x, old(4), top, i
    x = 0; top = 0
    !$acc parallel loop copy(x, top) num_gangs(2)
    do i = 1, 4
      !$acc atomic capture
      old(i) = x
      x = 1 + x
      !$acc end atomic
      !$acc atomic update if(i > 2)
      top = max(i, top, 2)
      !$acc end atomic
    end do
    call expect(sum(old) == 6 .and. x == 4 .and. top == 4, 'atomics')
  end subroutine

  subroutine concurrent()
    integer :: a(4, 4), i, j, t, first, total, found
    a = 0; first = 7; total = 0; found = 0; i = -1
    outer: do concurrent (integer(2) :: i = 1:4, j = 1:4:2, i /= j) local(t) local_init(first) reduce(+:total)
      t = first + i
      first = 0
      if (i == 4) cycle outer
      a(i, j) = t
      total = total + 1
    end do outer
    call expect(sum(a) == 36 .and. total == 4 .and. first == 7 .and. i == -1, 'locality')
    do concurrent (j = 1:4)
      t = a(2, j)
      if (t > 0 .and. j == 3) found = t
      do concurrent (i = 1:4)
        a(i, j) = t
      end do
    end do
    call expect(found == 9 .and. sum(a) == 72, 'do concurrent with no locality')
  end subroutine

  subroutine api()
    use iso_c_binding
    integer(4) :: a(4), b(4)
    type(c_ptr) :: device
    character(80) :: name
    a = 3
    device = acc_malloc(16)
    call acc_memcpy_to_device_async(device, a, 16_4, 1)
    call acc_wait(1)
    call acc_map_data(b, device, 16)
    call acc_update_self_async(b, 2)
    call acc_wait_async(2, acc_async_sync)
    call acc_wait_all()
    call acc_unmap_data(b)
    call acc_memcpy_from_device(a, device, 16_8)
    call acc_free(device)
    call acc_get_property_string(0, acc_device_current, acc_property_name, name)
    call expect(all(b == 3) .and. all(a == 3) .and. name /= '', 'routines')
  end subroutine

  subroutine threads()
    integer :: a(3, 4), i, j
    !$omp parallel default(none) shared(a) private(i) num_threads(2)
    !$acc wait
    !$omp do
    do j = 1, 4
      !$acc parallel loop copyout(a(:, j))
      do i = 1, 3
        a(i, j) = j
      end do
    end do
    !$omp end parallel
    call expect(sum(a) == 30, 'OpenMP')
  end subroutine
end program
