//! Variables, and the parts of them that steps name. Every shape is known before the run.

use std::fmt;
use std::sync::Arc;

use crate::scenario::{Declare, Element, Form, Scope, Storage, position};

#[derive(Debug, PartialEq)]
pub(crate) struct Variable {
    pub name: String,
    /// Unique within the scenario.
    pub id: usize,
    pub class: Class,
    pub element: Element,
    /// Fastest first. Empty for scalars and structs.
    pub extents: Vec<i64>,
    pub lower: i64,
    pub storage: Storage,
    pub scope: Scope,
    pub declare: Option<Declare>,
    /// The form of a dummy argument.
    pub dummy: Option<Form>,
    /// Whether it has storage of its own from the start.
    pub allocated: bool,
    /// The first element's initial value; each further element has one more.
    pub initial: i64,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Class {
    Array,
    Scalar,
    Struct { type_name: String, members: Vec<Arc<Variable>> },
}

/// The indices `start..end` of one dimension.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Span {
    pub start: i64,
    pub end: i64,
    pub stride: i64,
    /// Whether the scenario wrote each bound, or left it to its default.
    pub written: [bool; 2],
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Datum {
    pub variable: Arc<Variable>,
    pub member: Option<Arc<Variable>>,
    /// One for each dimension, or `None` for the whole.
    pub section: Option<Vec<Span>>,
}

impl Variable {
    /// The elements that it stores itself. A struct stores its inline member.
    pub fn len(&self) -> i64 {
        self.inline_member().map_or_else(|| self.extents.iter().product(), |member| member.len())
    }

    pub fn members(&self) -> &[Arc<Variable>] {
        match &self.class {
            Class::Struct { members, .. } => members,
            _ => &[],
        }
    }

    pub fn inline_member(&self) -> Option<&Arc<Variable>> {
        self.members().iter().find(|member| !member.is_indirect())
    }

    /// The length of an array of structs.
    pub fn struct_count(&self) -> Option<usize> {
        let indices = self.members().iter().filter_map(|member| position(&member.name));
        indices.map(|(index, _)| usize::from(index) + 1).max()
    }

    /// A member's path within one struct.
    pub fn path(&self) -> &str {
        position(&self.name).map_or(&self.name, |(_, path)| path)
    }

    pub fn is_struct(&self) -> bool {
        matches!(self.class, Class::Struct { .. })
    }

    /// Whether it can be null.
    pub fn is_indirect(&self) -> bool {
        matches!(self.storage, Storage::Allocatable | Storage::Pointer | Storage::Device)
    }

    /// Whether C declares it as a pointer.
    pub fn is_c_pointer(&self) -> bool {
        self.is_indirect() || self.dummy.is_some()
    }

    pub fn is_global(&self) -> bool {
        self.scope != Scope::Local
    }
}

impl Span {
    pub fn all(extent: i64) -> Self {
        Self { start: 0, end: extent, stride: 1, written: [false; 2] }
    }

    pub fn count(self) -> i64 {
        (self.end - self.start + self.stride - 1) / self.stride
    }
}

impl Datum {
    pub fn whole(variable: &Arc<Variable>) -> Self {
        Self { variable: variable.clone(), member: None, section: None }
    }

    /// The variable itself or, for a struct, each of its members.
    pub fn leaves(variable: &Arc<Variable>) -> Vec<Self> {
        let whole = Self::whole(variable);
        if !variable.is_struct() {
            return vec![whole];
        }
        let member =
            |member: &Arc<Variable>| Self { member: Some(member.clone()), ..whole.clone() };
        variable.members().iter().map(member).collect()
    }

    /// The member, if it names one, or else the variable.
    pub fn leaf(&self) -> &Variable {
        self.member.as_ref().unwrap_or(&self.variable)
    }

    /// The pointer or allocatable member through which it is reached.
    pub fn pointer_member(&self) -> Option<&Variable> {
        self.member.as_deref().filter(|member| member.is_indirect())
    }

    pub fn same_name(&self, other: &Self) -> bool {
        (self.variable.id, self.leaf().id) == (other.variable.id, other.leaf().id)
    }

    pub fn name(&self) -> String {
        match &self.member {
            Some(member) => format!("{}.{}", self.variable.name, member.name),
            None => self.variable.name.clone(),
        }
    }

    pub fn spans(&self) -> Vec<Span> {
        let all = || self.leaf().extents.iter().copied().map(Span::all).collect();
        self.section.clone().unwrap_or_else(all)
    }

    pub fn shape(&self) -> Vec<i64> {
        self.spans().into_iter().map(Span::count).collect()
    }

    pub fn len(&self) -> i64 {
        if self.section.is_none() { self.leaf().len() } else { self.shape().iter().product() }
    }

    /// Whether it is the whole, or a run of consecutive indices in the slowest dimension.
    pub fn is_slab(&self) -> bool {
        let Some((slowest, faster)) = self.section.as_ref().and_then(|s| s.split_last()) else {
            return true;
        };
        let full = |(span, extent): (&Span, &i64)| span.count() == *extent && span.stride == 1;
        slowest.stride == 1 && faster.iter().zip(&self.leaf().extents).all(full)
    }

    /// Its runs of consecutive elements, as offsets from the start of the whole.
    pub fn pieces(&self) -> Vec<std::ops::Range<i64>> {
        let whole = 0..self.leaf().len();
        let Some(spans) = &self.section else { return vec![whole] };
        let (mut pieces, mut pitch) = (Vec::from_iter(Some(0..1)), 1);
        for (span, extent) in spans.iter().zip(&self.leaf().extents) {
            pieces = if span.stride == 1 && pieces.first() == Some(&(0..pitch)) {
                Vec::from_iter(Some(span.start * pitch..span.end * pitch))
            } else {
                let offsets = (0..span.count()).map(|k| (span.start + k * span.stride) * pitch);
                offsets
                    .flat_map(|at| pieces.iter().map(move |p| at + p.start..at + p.end))
                    .collect()
            };
            pitch *= extent;
        }
        pieces
    }

    /// The smallest contiguous range that holds it.
    pub fn hull(&self) -> std::ops::Range<i64> {
        let pieces = self.pieces();
        pieces.first().map_or(0, |p| p.start)..pieces.last().map_or(0, |p| p.end)
    }
}

impl fmt::Display for Datum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name())?;
        let Some(spans) = &self.section else { return Ok(()) };
        let text = |span: &Span| match span.stride {
            1 => format!("{}..{}", span.start, span.end),
            stride => format!("{}..{} by {stride}", span.start, span.end),
        };
        write!(f, "({})", spans.iter().map(text).collect::<Vec<_>>().join("; "))
    }
}
