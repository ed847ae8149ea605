module fields
  implicit none
  type field
    real(8), allocatable :: values(:)
  contains
    procedure, nopass :: describe
  end type
contains
  subroutine describe()
  end subroutine
end module

program main
  use fields
  implicit none
  type(field) :: f
  allocate(f%values(1000), source=0d0)
#ifdef ACCORD_LEGAL
  !$acc enter data copyin(f%values)
#else
  !$acc enter data copyin(f%describe)
#endif
  call accord_done()
end program
