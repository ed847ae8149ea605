! Each marked line is a mistake in a call of libgfortran, unless MENDED is set.
program libraries
  implicit none
  integer, parameter :: n = 40
  real(8) :: listed(n), strided(n, n), factor(n, n), masked(n, n), shifted(n), unset(n), input(n), noise(n)
  real(8) :: other(n, n), zeros(n, n) = 0, total, shown(n)
  character(n) :: text
  character(2000) :: line
  logical :: chosen(n, n)
  integer :: i, length
  listed = 0; strided = 0; factor = 0; masked = 0; shifted = 0; input = 0; noise = 0; text = ' '; total = 0
  chosen = .true.
  chosen(2, :) = .false.
  open (10, status='scratch', form='unformatted')
  !$acc data copyin(listed, strided, factor, masked, shifted, text, input, noise) create(unset, shown)
  !$acc parallel loop
  do i = 1, n
    listed(i) = i; strided(2, i) = i; factor(i, i) = i; masked(2, i) = i; shifted(i) = i; input(i) = i; noise(i) = i
    text(i:i) = 'x'
    if (i < n .or. MENDED == 1) unset(i) = i
    if (MENDED == 1) shown(i) = i
  end do
  !$acc update self(unset)

  ! None of these reads what is stale.
  inquire (iolength=length) listed
  write (10) strided(1, :), strided(3:n:2, 5:1:-1), listed(2:1)
  other(1, :) = maxloc(masked, 1, chosen)
  write (line, *) other(1, 1), pack(masked, chosen .and. masked(1, 1) > 0), maxloc(masked, chosen)
  line = '40*0'
  read (line, *) input
  call random_number(noise)
  write (10) input, noise

  !$acc update self(listed, strided, factor, masked, shifted, text) if(MENDED == 1)
  write (line, *) listed(3) ! stale_host listed
  write (10) strided(2, ::3) ! stale_host strided
  other = matmul(factor, zeros) ! stale_host factor
  write (10) maxloc(masked, .not. chosen) ! stale_host masked
  write (10) cshift(shifted, 3) ! stale_host shifted
  write (10) text ! stale_host text
  write (10) unset ! uninitialised unset
  !$acc serial
  print *, shown(2:3) ! uninitialised shown
  !$acc end serial
  !$acc parallel loop reduction(+:total) async
  do i = 1, n
    total = total + i
  end do
  !$acc wait if(MENDED == 1)
  print *, total ! unwaited total
  !$acc wait
  !$acc end data
end program
