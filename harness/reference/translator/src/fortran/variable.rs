//! What the translator must know of a variable: enough to declare another like it.

use super::symbols::{Entity, Symbols};
use accord_abi::{Form, Type};

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Base {
    /// A number or a logical, with its declaration.
    Intrinsic(String, Type),
    Character {
        length: Length,
        kind: u8,
    },
    Derived(Derived),
    /// `class(*)`
    Unlimited,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Length {
    Known(u64),
    Deferred,
    Assumed,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Derived {
    /// The name that it was declared with.
    pub name: String,
    pub local_name: String,
    /// The module from which it must be taken, if it has no name here.
    pub hidden_in: Option<String>,
    pub is_class: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Storage {
    Own,
    Pointer,
    Allocatable,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Variable {
    pub base: Base,
    /// [`Form::ANY_RANK`] for an assumed rank.
    pub rank: u8,
    pub storage: Storage,
    pub is_assumed_size: bool,
    pub is_contiguous: bool,
    pub is_optional: bool,
    /// It lasts as long as the program.
    pub is_static: bool,
}

fn intrinsic(name: &str, kind: &str) -> Option<Base> {
    use Type::*;
    let by_kind: [Type; 6] = match name {
        "INTEGER" => [I8, I16, I32, I64, OtherScalar, I128],
        "UNSIGNED" => [U8, U16, U32, U64, OtherScalar, U128],
        "LOGICAL" => [Bool8, Bool16, Bool32, Bool64, OtherScalar, I128],
        "REAL" => [OtherScalar, OtherScalar, F32, F64, LongDouble, Quad],
        "COMPLEX" => {
            [OtherScalar, OtherScalar, ComplexF32, ComplexF64, ComplexLongDouble, ComplexQuad]
        }
        _ => return None,
    };
    let element = by_kind[["1", "2", "4", "8", "10", "16"].iter().position(|it| *it == kind)?];
    Some(Base::Intrinsic(format!("{}({kind})", name.to_ascii_lowercase()), element))
}

impl Base {
    /// From text such as `CHARACTER 7 1` or `DERIVED grid`.
    fn of(type_spec: &str, symbols: &Symbols, scope: usize) -> Option<Self> {
        let words: Vec<_> = type_spec
            .split(' ')
            .filter(|it| !it.is_empty() && !["C_INTEROP", "ISO_C"].contains(it))
            .collect();
        Some(match words[..] {
            ["CHARACTER", .., kind, "DEFERRED"] => {
                Self::Character { length: Length::Deferred, kind: kind.parse().ok()? }
            }
            ["CHARACTER", ref length @ .., kind] => {
                let known = length.concat().split('_').next().and_then(|it| it.parse().ok());
                Self::Character {
                    length: known.map_or(Length::Assumed, Length::Known),
                    kind: kind.parse().ok()?,
                }
            }
            // The second is how a module file gives it back.
            ["DERIVED", "STAR" | "sTAR"] => Self::Unlimited,
            ["DERIVED", name] => Self::derived(name, symbols, scope)?,
            [name, kind] => intrinsic(name, kind)?,
            _ => return None,
        })
    }

    pub fn derived(name: &str, symbols: &Symbols, scope: usize) -> Option<Self> {
        let (local_name, symbol) = symbols.derived_type(scope, name)?;
        if symbol.entity.has("PDT-TYPE") {
            return None;
        }
        let name = name.to_ascii_lowercase();
        // The name of an intrinsic module starts with underscores.
        let module = symbol.entity.module().filter(|_| local_name.is_none());
        let hidden_in = module.map(|it| symbols.exporter(it.trim_start_matches('_'), &name));
        let local_name = local_name.unwrap_or_else(|| format!("accord_type_{name:.50}"));
        Some(Self::Derived(Derived { name, local_name, hidden_in, is_class: false }))
    }

    pub fn element(&self) -> Type {
        if let Self::Intrinsic(_, element) = self { *element } else { Type::Composite }
    }

    /// gfortran takes a scalar of these for an address, and makes a wrong descriptor for it.
    pub fn is_c_pointer(&self) -> bool {
        matches!(self, Self::Derived(it) if it.name == "c_ptr" || it.name == "c_funptr")
    }

    pub fn is_class(&self) -> bool {
        matches!(self, Self::Unlimited | Self::Derived(Derived { is_class: true, .. }))
    }

    /// The start of a declaration.
    pub fn spelling(&self) -> String {
        match self {
            Self::Intrinsic(text, _) => text.clone(),
            Self::Character { length: Length::Known(length), kind } => {
                format!("character({length}, {kind})")
            }
            Self::Character { length: Length::Deferred, kind } => format!("character(:, {kind})"),
            Self::Character { length: Length::Assumed, kind } => format!("character(*, {kind})"),
            Self::Derived(it) => {
                format!("{}({})", if it.is_class { "class" } else { "type" }, it.local_name)
            }
            Self::Unlimited => "class(*)".into(),
        }
    }

    /// The statement that a scope needs before it can spell this.
    pub fn use_statement(&self) -> Option<String> {
        let Self::Derived(Derived { name, local_name, hidden_in: Some(module), .. }) = self else {
            return None;
        };
        Some(format!("use {module}, only: {local_name} => {name}; "))
    }
}

impl Variable {
    /// `None` for a coarray, or a type that cannot be declared again.
    pub fn of(entity: &Entity, symbols: &Symbols, scope: usize) -> Option<Self> {
        let mut variable = match entity.type_spec.strip_prefix("CLASS ") {
            Some(container) => Self::of_class(container.split(' ').next()?, symbols, scope)?,
            None => {
                let mut shape = entity.shape.split(' ');
                let rank = shape.next().and_then(|it| it.parse::<i8>().ok()).unwrap_or(0) as u8;
                shape.next().is_none_or(|corank| corank == "[0]").then_some(())?;
                let storage = match (entity.has("POINTER"), entity.has("ALLOCATABLE")) {
                    (true, _) => Storage::Pointer,
                    (_, true) => Storage::Allocatable,
                    _ => Storage::Own,
                };
                let bounds = shape.next().unwrap_or_default();
                let is_assumed_size = bounds == "AS_ASSUMED_SIZE";
                let is_contiguous = is_assumed_size
                    || bounds == "AS_EXPLICIT"
                    || storage == Storage::Allocatable
                    || entity.has("CONTIGUOUS");
                Self {
                    rank,
                    storage,
                    is_assumed_size,
                    is_contiguous,
                    ..Self::scalar(Base::of(entity.type_spec, symbols, scope)?)
                }
            }
        };
        variable.is_optional = entity.has("OPTIONAL");
        variable.is_static = entity.is_static();
        Some(variable)
    }

    /// gfortran gives a polymorphic variable a type of its own, whose name ends with a letter for its storage.
    fn of_class(container: &str, symbols: &Symbols, scope: usize) -> Option<Self> {
        let mut variable = Self::of(
            symbols.derived_type(scope, container)?.1.components.first()?,
            symbols,
            scope,
        )?;
        if let Base::Derived(derived) = &mut variable.base {
            derived.is_class = true;
        }
        let is_pointer = container
            .strip_suffix('p')
            .is_some_and(|it| it.ends_with(|it: char| it == '_' || it.is_ascii_digit()));
        if variable.storage == Storage::Pointer && !is_pointer {
            variable.storage = Storage::Own;
        }
        Some(Self { is_contiguous: false, ..variable })
    }

    pub fn scalar(base: Base) -> Self {
        let (is_assumed_size, is_contiguous, is_optional, is_static) = Default::default();
        Self {
            base,
            rank: 0,
            storage: Storage::Own,
            is_assumed_size,
            is_contiguous,
            is_optional,
            is_static,
        }
    }

    /// A number or a logical that is always there.
    pub fn is_plain_scalar(&self) -> bool {
        matches!(self.base, Base::Intrinsic(..))
            && self.rank == 0
            && self.storage == Storage::Own
            && !self.is_optional
    }

    pub fn form(&self) -> Form {
        Form {
            rank: self.rank,
            is_indirect: self.storage != Storage::Own,
            may_have_span: self.storage == Storage::Pointer && self.rank > 0,
            is_assumed_size: self.is_assumed_size,
            is_class: self.base.is_class(),
            is_unlimited: self.base == Base::Unlimited,
        }
    }

    /// `(:,:)` or the like.
    pub fn deferred_shape(&self) -> String {
        match self.rank {
            0 => String::new(),
            Form::ANY_RANK => "(..)".into(),
            rank => format!("({})", vec![":"; rank.into()].join(",")),
        }
    }
}
