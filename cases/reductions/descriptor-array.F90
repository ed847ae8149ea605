module histograms
  implicit none
contains
  subroutine tally(bins)
#ifdef ALLOCATABLE
    integer, allocatable, intent(inout) :: bins(:)
#else
    integer, intent(inout) :: bins(:)
#endif
    integer :: i
#ifdef ALLOCATABLE
    !$acc parallel loop reduction(+:bins)
#else
    !$acc parallel loop reduction(+:bins(3:6))
#endif
    do i = 1, 100
      bins(3 + mod(i, 4)) = bins(3 + mod(i, 4)) + 1
    end do
  end subroutine
end module

program main
  use accord
  use histograms
  implicit none
  integer, allocatable :: bins(:)
  allocate(bins(8), source=100)
  call tally(bins)
  call accord_compare(bins, [100, 100, 125, 125, 125, 125, 100, 100], 'bins', 'the bins')
  call accord_done()
end program
