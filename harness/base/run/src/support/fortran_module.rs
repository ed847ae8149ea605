//! Writes the Fortran module `accord`, whose generic `accord_compare` has a procedure for each
//! kind and rank. It is plain Fortran 90 in its typing, since the compiler under test builds it.
//!
//! Elements go to C one at a time. An array expression, or an array passed to C, could need a
//! temporary of the data's size, which some flags put on the stack.

const MAX_RANK: usize = 3;

#[derive(Clone, Copy, strum::Display)]
#[strum(serialize_all = "lowercase")]
enum Kind {
    Int32,
    Int64,
    Real32,
    Real64,
    /// The default integer, whose size depends on the flags.
    Integer,
}

impl Kind {
    /// The kinds of an actual value and of an expected one that can be compared.
    const PAIRS: [(Self, Self); 8] = [
        (Self::Int32, Self::Int32),
        (Self::Int32, Self::Int64),
        (Self::Int64, Self::Int32),
        (Self::Int64, Self::Int64),
        (Self::Real32, Self::Real32),
        (Self::Real32, Self::Integer),
        (Self::Real64, Self::Real64),
        (Self::Real64, Self::Integer),
    ];

    fn is_real(self) -> bool {
        matches!(self, Self::Real32 | Self::Real64)
    }
}

#[derive(Clone, Copy)]
struct Argument {
    kind: Kind,
    rank: usize,
}

impl Argument {
    fn declare(self, name: &str) -> String {
        let ty = match self.kind {
            Kind::Integer => "integer".to_owned(),
            kind if kind.is_real() => format!("real({kind})"),
            kind => format!("integer({kind})"),
        };
        let shape = match self.rank {
            0 => String::new(),
            rank => format!("({})", vec![":"; rank].join(", ")),
        };
        format!("{ty}, intent(in) :: {name}{shape}")
    }

    /// Element `k`, counted from 0 in memory order.
    fn element(self, name: &str) -> String {
        let (mut subscripts, mut rest) = (Vec::new(), "k".to_owned());
        for dimension in 1..self.rank {
            let extent = format!("size({name}, {dimension}, int64)");
            subscripts.push(format!("1 + mod({rest}, {extent})"));
            rest = format!("{rest} / {extent}");
        }
        subscripts.push(format!("1 + {rest}"));
        if self.rank == 0 {
            name.into()
        } else {
            format!("{name}({})", subscripts.join(", &\n        "))
        }
    }

    fn size(self, name: &str) -> Option<String> {
        (self.rank > 0).then(|| format!("size({name}, kind=int64)"))
    }
}

/// The name and the text of one procedure.
fn specific(actual: Argument, expected: Argument) -> (String, String) {
    let [first, second] = [actual, expected].map(|it| format!("{}_{}", it.kind, it.rank));
    let name = format!("{first}_with_{second}");
    let (ty, convert, kind) = match actual.kind.is_real() {
        true => ("real", "real", "c_double"),
        false => ("integer", "int", "c_long_long"),
    };
    let size = actual.size("actual").unwrap_or("1_int64".into());
    let text = format!(
        "  subroutine {name}(actual, expected, variable, what, tolerance)
    {}
    {}
    character(len=*), intent(in) :: variable, what
    real(real64), intent(in), optional :: tolerance
    type(tally) :: so_far
    integer(int64) :: k
    if (tally_begin(so_far, {size}, {}, &
      variable//c_null_char, what//c_null_char) == 0) return
    do k = 0, {size} - 1
      call tally_{ty}(so_far, {convert}({}, {kind}), &
        {convert}({}, {kind}), or_zero(tolerance))
    end do
    call tally_end(so_far, variable//c_null_char, what//c_null_char)
  end subroutine
",
        actual.declare("actual"),
        expected.declare("expected"),
        expected.size("expected").unwrap_or("-1_int64".into()),
        actual.element("actual"),
        expected.element("expected"),
    );
    (name, text)
}

/// What the module takes from `accord.c`.
const C_INTERFACES: &str = "  type, bind(c) :: tally
    integer(c_long_long) :: size, wrong, index, expected_integer, actual_integer
    real(c_double) :: expected_real, actual_real
    integer(c_int) :: is_real
  end type
  interface
    function tally_begin(so_far, size, given, variable, what) bind(c, name='accord_fortran_tally_begin')
      import
      integer(c_int) :: tally_begin
      type(tally), intent(out) :: so_far
      integer(c_long_long), value :: size, given
      character(kind=c_char), intent(in) :: variable(*), what(*)
    end function
    subroutine tally_integer(so_far, actual, expected, tolerance) bind(c, name='accord_tally_integer')
      import
      type(tally), intent(inout) :: so_far
      integer(c_long_long), value :: actual, expected
      real(c_double), value :: tolerance
    end subroutine
    subroutine tally_real(so_far, actual, expected, tolerance) bind(c, name='accord_tally_real')
      import
      type(tally), intent(inout) :: so_far
      real(c_double), value :: actual, expected, tolerance
    end subroutine
    subroutine tally_end(so_far, variable, what) bind(c, name='accord_tally_end')
      import
      type(tally), intent(in) :: so_far
      character(kind=c_char), intent(in) :: variable(*), what(*)
    end subroutine
  end interface
";

/// The expected value has the actual one's rank, or is a scalar.
pub fn fortran_module() -> String {
    let (mut names, mut procedures) = (String::new(), String::new());
    for (kind, other) in Kind::PAIRS {
        let with_scalar = (0..=MAX_RANK).map(|rank| (rank, 0));
        for (rank, other_rank) in with_scalar.chain((1..=MAX_RANK).map(|rank| (rank, rank))) {
            let (name, text) =
                specific(Argument { kind, rank }, Argument { kind: other, rank: other_rank });
            names += &format!("    module procedure {name}\n");
            procedures += &text;
        }
    }
    format!(
        "module accord
  use, intrinsic :: iso_fortran_env, only: int32, int64, real32, real64
  use, intrinsic :: iso_c_binding, only: c_char, c_double, c_int, c_long_long, c_null_char
  implicit none
  private
  public :: accord_compare
{C_INTERFACES}  interface accord_compare
{names}  end interface
contains
  real(real64) function or_zero(tolerance)
    real(real64), intent(in), optional :: tolerance
    or_zero = 0
    if (present(tolerance)) or_zero = tolerance
  end function
{procedures}end module
"
    )
}
