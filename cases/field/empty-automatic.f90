program main
  use accord
  use openacc
  implicit none
  integer, parameter :: n = 2000
  call work(0, n)
  call accord_done()
contains
  subroutine work(none, count)
    integer :: none, count, i
    real(8) :: before(count), empty(none), after(count)
    before = 1; after = 2
    !$acc data copy(before, after)
    call accord_step('empty')
    !$acc enter data copyin(empty)
    !$acc exit data copyout(empty)
    call accord_step('use')
    call accord_check(acc_is_present(before) .and. acc_is_present(after), 'the neighbours are present')
    !$acc parallel loop present(before, after)
    do i = 1, count
      before(i) = before(i) + after(i)
    end do
    !$acc end data
    call accord_compare(before, 3, 'before', 'the values')
  end subroutine
end program
