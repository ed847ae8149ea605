! The calls of translated Fortran that need no variable's type. All are pure, so that any procedure may make them.
module accord_runtime
  implicit none
  interface
    pure subroutine accord_begin(frame, site) bind(c, name='accord_fortran_begin')
      integer(8), intent(out) :: frame
      character, intent(in) :: site(*)
    end subroutine
    pure subroutine accord_value(index, value) bind(c, name='accord_fortran_value')
      integer(4), value :: index
      integer(8), intent(in) :: value(1)
    end subroutine
    pure subroutine accord_condition(index, value) bind(c, name='accord_fortran_condition')
      integer(4), value :: index
      logical(8), intent(in) :: value(1)
    end subroutine
    pure subroutine accord_describe(index, form, element, scalar)
      integer(4), value :: index, form, element
      type(*), target, intent(in) :: scalar(..)
    end subroutine
    pure subroutine accord_parent() bind(c, name='accord_fortran_parent')
    end subroutine
    pure subroutine accord_string_bytes(bytes) bind(c, name='accord_fortran_string_bytes')
      integer(8), value :: bytes
    end subroutine
    pure subroutine accord_triplet(triplet) bind(c, name='accord_fortran_triplet')
      integer(8), intent(in) :: triplet(3)
    end subroutine
    pure subroutine accord_fortran_field(element, member)
      integer(4), value :: element
      type(*), target, intent(in) :: member(..)
    end subroutine
    pure subroutine accord_fortran_local(variable, name)
      type(*), target, intent(in) :: variable(..)
      character(*), intent(in) :: name
    end subroutine
    pure subroutine accord_enter() bind(c)
    end subroutine
    pure subroutine accord_next_gang(frame, has_next) bind(c, name='accord_fortran_next_gang')
      integer(8), value :: frame
      logical(1), intent(out) :: has_next
    end subroutine
    pure subroutine accord_share(bounds) bind(c, name='accord_fortran_share')
      integer(8), intent(inout) :: bounds(3)
    end subroutine
    pure subroutine accord_iteration(frame) bind(c)
      integer(8), value :: frame
    end subroutine
    pure subroutine accord_deallocated() bind(c, name='accord_fortran_deallocated')
    end subroutine
    pure subroutine accord_dealt_iteration(frame, is_ours) bind(c, name='accord_fortran_iteration')
      integer(8), value :: frame
      logical(1), intent(out) :: is_ours
    end subroutine
    pure subroutine accord_end(frame) bind(c)
      integer(8), value :: frame
    end subroutine
    pure subroutine accord_leave() bind(c, name='accord_fortran_leave')
    end subroutine
    pure subroutine accord_on_device(is_on_device) bind(c, name='accord_fortran_on_device')
      logical(1), intent(out) :: is_on_device
    end subroutine
    pure subroutine accord_atomic_begin() bind(c)
    end subroutine
    pure subroutine accord_atomic_end() bind(c)
    end subroutine
  end interface
end module
