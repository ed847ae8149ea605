//! The variables of a generated scenario, and the parts of them that steps name.

use super::Grower;
use accord_events::Language;
use accord_reference::Scenario;
use accord_reference::scenario::{Array, Declare, Element, Int, Ref, Scalar, Scope, Storage};

pub(super) const DEVICE_POINTER: &str = "dev";

/// Something that steps can name.
#[derive(Debug, Clone)]
pub(super) struct Datum {
    pub whole: Ref,
    /// Empty for a scalar or a struct.
    pub shape: Vec<i64>,
    pub array: Array,
}

impl Datum {
    pub fn is_struct(&self) -> bool {
        self.whole == Ref::whole("s")
    }

    pub fn is_device_pointer(&self) -> bool {
        self.array.storage == Storage::Device
    }

    pub fn is_scalar(&self) -> bool {
        self.shape.is_empty() && !self.is_struct()
    }
}

/// Sections are whole thirds, and a third of each shape is at least 4096 bytes.
const SHAPES: [&[i64]; 4] = [&[3300], &[3300], &[120, 27], &[12, 15, 18]];
/// As many of the smallest type make 4096 bytes.
pub(super) const FEWEST_ELEMENTS: i64 = 1024;

pub(super) fn extents(shape: &[i64]) -> Vec<Int> {
    shape.iter().map(|extent| Int::from(*extent)).collect()
}

impl Grower<'_> {
    fn array(&mut self, element: Element, shape: &[i64]) -> Array {
        use Storage::*;
        let fortran = self.language == Language::Fortran;
        let storage = self.pick(&[Static, Static, Automatic, Allocatable, Pointer]);
        let mut array = Array { element, shape: extents(shape), storage, ..Array::default() };
        if storage != Automatic && self.chance(30) {
            array.scope = if fortran && storage == Static && self.chance(25) {
                Scope::Common
            } else {
                Scope::Global
            };
            if (storage == Static || fortran) && self.chance(45) {
                array.declare = Some(if storage == Static && self.chance(25) {
                    Declare::Link
                } else {
                    Declare::Create
                });
                if storage == Static && array.scope == Scope::Global && self.widens(40) {
                    // With `copyin`, it would be uploaded in the run of every other scenario of its pack.
                    array.declare = Some(Declare::DeviceResident);
                }
            }
        }
        array.lower = (fortran && self.chance(25)).then(|| self.rng.i32(-9..9));
        if fortran && self.widens(12) {
            array.lower = Some(self.pick(&[1_000_000, -1_000_000, 65_000]));
        }
        array
    }

    /// One or two like `pointer`, perhaps after one that is stored inline. Each may lie in nested structs,
    /// and all in an array of structs.
    fn members(&mut self, pointer: &Array) -> Vec<(String, Array)> {
        let mut members = Vec::from_iter(
            self.chance(25).then(|| ("own", Array { storage: Storage::Static, ..pointer.clone() })),
        );
        for name in ["p", "q"].into_iter().take(if self.chance(30) { 2 } else { 1 }) {
            let storage = self.pick(&[Storage::Pointer, Storage::Pointer, Storage::Allocatable]);
            let target = (storage == Storage::Pointer && self.chance(50)).then(|| Ref::whole("a"));
            members.push((name, Array { storage, target, ..pointer.clone() }));
        }
        let nested = |(name, member)| {
            (format!("{}{name}", self.pick(&["", "", "inner.", "inner.core."])), member)
        };
        let mut members: Vec<_> = members.into_iter().map(nested).collect();
        if self.widens(35) {
            members.retain(|(_, member)| member.storage != Storage::Static);
            let of_struct = |index| {
                members
                    .iter()
                    .map(move |(path, member)| (format!("{index}.{path}"), member.clone()))
            };
            return (self.rng.u32(0..=1)..3).take(2).flat_map(of_struct).collect();
        }
        members
    }

    pub(super) fn declarations(&mut self) -> Scenario {
        let (element, shape) = (
            self.pick(&[Element::F64, Element::F64, Element::F32, Element::I32, Element::I64]),
            self.pick(&SHAPES),
        );
        let mut scenario = Scenario::default();
        self.data.clear();
        let datum = |whole, shape: &[i64], array: &Array| Datum {
            whole,
            shape: shape.into(),
            array: array.clone(),
        };
        for name in ["a", "b"].into_iter().take(self.rng.usize(1..=2)) {
            let array = self.array(element, shape);
            self.data.push(datum(Ref::whole(name), shape, &array));
            scenario.arrays.insert(name.into(), array);
        }
        let pointer =
            Array { element, shape: extents(shape), storage: Storage::Pointer, ..Array::default() };
        match self.rng.u32(..10) {
            0 | 1 => {
                let alias = Array { target: Some(Ref::whole("a")), ..pointer };
                self.data.push(datum(Ref::whole("p"), shape, &alias));
                scenario.arrays.insert("p".into(), alias);
            }
            2..=4 => {
                self.data.push(datum(Ref::whole("s"), &[], &Array::default()));
                let members = self.members(&pointer);
                for (path, member) in &members {
                    let named =
                        datum(Ref { member: Some(path.clone()), ..Ref::whole("s") }, shape, member);
                    self.data
                        .extend(vec![named; if member.storage == Storage::Static { 1 } else { 2 }]);
                }
                scenario.structs.insert("s".into(), members.into_iter().collect());
            }
            5 => {
                self.data.push(datum(Ref::whole("x"), &[], &Array::default()));
                let mut scalar = Scalar { element, value: 3, ..Scalar::default() };
                if self.widens(40) {
                    scalar.scope = Scope::Global;
                    scalar.declare = Some(self.pick(&[Declare::Create, Declare::Copyin]));
                }
                scenario.scalars.insert("x".into(), scalar);
            }
            6 | 7 if self.language != Language::Fortran => {
                let device = Array { storage: Storage::Device, ..pointer };
                self.data.push(datum(Ref::whole(DEVICE_POINTER), shape, &device));
                scenario.arrays.insert(DEVICE_POINTER.into(), device);
            }
            _ => {}
        }
        scenario
    }

    /// From 0 to 3, in thirds of the slowest dimension. `None` is the whole.
    pub(super) fn thirds(&mut self) -> Option<(i64, i64)> {
        self.chance(35).then(|| self.pick(&[(0, 1), (1, 2), (2, 3), (0, 2), (1, 3), (0, 3)]))
    }

    /// An argument may be a section already, and a part of that too small to tell from bookkeeping.
    fn if_large_enough(datum: &Datum, thirds: Option<(i64, i64)>) -> Option<(i64, i64)> {
        let third = datum.shape.iter().product::<i64>() / 3;
        thirds.filter(|(from, to)| third * (to - from) >= FEWEST_ELEMENTS)
    }

    pub(super) fn cut(datum: &Datum, thirds: Option<(i64, i64)>) -> Ref {
        match (datum.shape.last(), Self::if_large_enough(datum, thirds)) {
            (Some(extent), Some((from, to))) => {
                datum.whole.clone().section(from * extent / 3, to * extent / 3)
            }
            _ => datum.whole.clone(),
        }
    }

    pub(super) fn shape_of_part(datum: &Datum, thirds: Option<(i64, i64)>) -> Vec<i64> {
        let mut shape = datum.shape.clone();
        if let (Some(extent), Some((from, to))) =
            (shape.last_mut(), Self::if_large_enough(datum, thirds))
        {
            *extent = *extent / 3 * (to - from);
        }
        shape
    }

    pub(super) fn any_operand(&mut self) -> Datum {
        self.data[self.rng.usize(..self.data.len())].clone()
    }

    /// Not a member that is stored inline, since the reference runtime does not tell that from its struct.
    pub(super) fn any_datum(&mut self) -> Datum {
        match self.any_operand() {
            inline if inline.whole.member.is_some() && inline.array.storage == Storage::Static => {
                self.data[0].clone()
            }
            other => other,
        }
    }

    pub(super) fn any_part(&mut self) -> Ref {
        let datum = self.any_datum();
        let part = Self::cut(&datum, self.thirds());
        self.spelled_out(part, &datum.shape)
    }
}
