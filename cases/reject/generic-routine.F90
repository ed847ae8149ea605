module doubling
  implicit none
  interface double
    subroutine double_integer(x)
      integer, intent(inout) :: x
    end subroutine
  end interface
#ifdef ACCORD_LEGAL
  !$acc routine(double_integer) seq
#else
  !$acc routine(double) seq
#endif
end module

program main
  implicit none
  call accord_done()
end program
