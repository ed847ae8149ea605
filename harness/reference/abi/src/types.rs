//! As much of a type as the runtime needs.

/// It travels as its number. For an array it describes the innermost elements, and [`Type::ARRAY`] is added.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, strum::FromRepr, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
#[repr(u8)]
#[rustfmt::skip]
pub enum Type {
    /// A struct, a class, a derived type or a string.
    #[default]
    Composite,
    /// A C++ lambda.
    Closure,
    Pointer,
    /// A scalar that cannot be reduced.
    OtherScalar,
    I8, I16, I32, I64, I128, U8, U16, U32, U64, U128,
    F32, F64, LongDouble, Quad,
    ComplexF32, ComplexF64, ComplexLongDouble, ComplexQuad,
    Bool8, Bool16, Bool32, Bool64,
}

impl Type {
    pub const ARRAY: i32 = 0x100;

    pub fn from_code(code: i32) -> Self {
        Self::from_repr(code as u8).unwrap_or_default()
    }

    pub fn is_scalar(self) -> bool {
        !matches!(self, Self::Composite | Self::Closure)
    }
}
