module work_space
  implicit none
  real(8), allocatable :: work(:)
  !$acc declare create(work)
end module
