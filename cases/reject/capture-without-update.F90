program main
  implicit none
  integer :: counter, before(2000), after(2000), i
  counter = 0
  after = 0
  !$acc parallel loop copy(counter, after) copyout(before)
  do i = 1, 2000
    !$acc atomic capture
    before(i) = counter
#ifdef ACCORD_LEGAL
    counter = counter + 1
#else
    after(i) = counter
#endif
    !$acc end atomic
  end do
  call accord_done()
end program
