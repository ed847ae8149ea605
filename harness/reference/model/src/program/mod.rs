//! A scenario resolved for one language: names bound, parameters evaluated, marks given and
//! implicit attributes decided. The model and the emitters both work from this.

mod datum;
mod declarations;
mod directive;
mod lower;
mod names;
mod narrow;
mod routine;
mod statements;
mod summary;

use std::sync::Arc;

use accord_events::Language;

pub(crate) use datum::{Class, Datum, Span, Variable};
use lower::Lowering;

use crate::scenario::{DefaultClause, Legacy, Modifier, Operator, Queue, Scenario};
use crate::{Cause, Refusal};

/// The most elements in one array.
pub(crate) const MAX_ELEMENTS: i64 = 1 << 27;
/// The most steps that a scenario may execute, with loops unrolled.
pub(crate) const MAX_STEPS: usize = 10_000;
/// The most contiguous pieces in a section with gaps.
pub(crate) const MAX_PIECES: i64 = 4096;

#[derive(Debug)]
pub(crate) struct Program {
    pub language: Language,
    /// Globals, and the locals of the main procedure.
    pub variables: Vec<Arc<Variable>>,
    /// Pointers that start with a target.
    pub targets: Vec<(Datum, Datum)>,
    pub procedures: Vec<Arc<Procedure>>,
    pub body: Vec<Node>,
    /// Whether Fortran variables need the `target` attribute.
    pub has_targets: bool,
}

#[derive(Debug)]
pub(crate) struct Procedure {
    pub name: String,
    pub args: Vec<Arc<Variable>>,
    pub locals: Vec<Arc<Variable>>,
    pub declare: Option<Directive>,
    pub body: Vec<Node>,
}

#[derive(Debug)]
pub(crate) struct Node {
    /// Empty for steps that have none.
    pub mark: String,
    pub op: Op,
}

#[derive(Debug)]
pub(crate) enum Op {
    Directive(Directive),
    Routine(Box<Routine>),
    Host(Vec<Assignment>),
    Allocate(Datum),
    Deallocate(Datum),
    Point(Datum, Option<Datum>),
    Call(Arc<Procedure>, Vec<Datum>),
    Repeat(usize, Vec<Node>),
    Defect(Vec<Node>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Construct {
    #[strum(to_string = "enter data")]
    EnterData,
    #[strum(to_string = "exit data")]
    ExitData,
    Data,
    HostData,
    Parallel,
    Kernels,
    Serial,
    Update,
    Wait,
    Set,
    Declare,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Clause {
    Copy,
    Copyin,
    Copyout,
    Create,
    NoCreate,
    Present,
    Deviceptr,
    DeviceResident,
    Attach,
    Detach,
    Delete,
    Firstprivate,
    UseDevice,
    #[strum(to_string = "self")]
    UpdateSelf,
    #[strum(to_string = "device")]
    UpdateDevice,
    #[strum(to_string = "host")]
    UpdateHost,
}

#[derive(Debug, Clone)]
pub(crate) struct Entry {
    pub clause: Clause,
    pub modifier: Option<Modifier>,
    pub datum: Datum,
    /// The rule that implies it, if it is not written.
    pub implied_by: Option<&'static str>,
}

#[derive(Debug, Clone)]
pub(crate) struct Directive {
    pub construct: Construct,
    pub entries: Vec<Entry>,
    pub legacy: Option<Legacy>,
    pub default: Option<DefaultClause>,
    pub finalize: bool,
    pub if_present: bool,
    pub condition: Option<bool>,
    pub queue: Option<Queue>,
    /// The `wait` clause, or the list of a `wait` directive. Empty means all queues.
    pub wait: Option<Vec<u16>>,
    pub default_async: Option<Queue>,
    pub statements: Vec<Assignment>,
    pub body: Arc<Vec<Node>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", prefix = "acc_")]
pub(crate) enum Function {
    Copyin,
    Create,
    Copyout,
    Delete,
    UpdateDevice,
    UpdateSelf,
    IsPresent,
    Attach,
    Detach,
    Malloc,
    Free,
    MapData,
    UnmapData,
    Deviceptr,
    MemcpyToDevice,
    MemcpyFromDevice,
    MemcpyDevice,
    Wait,
    AsyncTest,
    SetDefaultAsync,
}

#[derive(Debug)]
pub(crate) struct Routine {
    pub function: Function,
    /// Those of `data`, `device` and `from` that the function takes, in that order.
    pub args: Vec<Datum>,
    pub queue: Option<Queue>,
    pub on: Option<Queue>,
    pub finalize: bool,
}

#[derive(Debug, Clone)]
pub(crate) struct Assignment {
    pub target: Datum,
    pub operator: Operator,
    pub terms: Vec<(i64, Source)>,
}

#[derive(Debug, Clone)]
pub(crate) enum Source {
    One,
    Index,
    Data(Datum),
}

impl Program {
    pub fn new(scenario: &Scenario, language: Language) -> Result<Self, Refusal> {
        Self::with(scenario, language, ImplicitCopies::Whole)
    }

    /// Those of the main procedure.
    pub fn locals(&self) -> impl Iterator<Item = &Arc<Variable>> {
        self.variables.iter().filter(|variable| !variable.is_global())
    }
}

/// The mark of the end of the region that `mark` opens.
pub(crate) fn end_mark(mark: &str) -> String {
    format!("{mark}-end")
}

impl Procedure {
    /// The mark before the return of a procedure that has `declare`.
    pub fn return_mark(&self) -> String {
        format!("{}-return", self.name)
    }
}

impl Directive {
    /// Whether it makes `datum` device-resident, so that the host must leave it alone.
    pub fn keeps_on_device(&self, datum: &Datum) -> bool {
        self.entries.iter().any(|e| e.clause == Clause::DeviceResident && e.datum.same_name(datum))
    }
}

impl Assignment {
    /// The data that it reads.
    pub fn reads(&self) -> impl Iterator<Item = &Datum> {
        let own = (self.operator == Operator::Add).then_some(&self.target);
        own.into_iter().chain(self.terms.iter().filter_map(|(_, source)| match source {
            Source::Data(datum) => Some(datum),
            _ => None,
        }))
    }

    /// The data that it reads or writes.
    pub fn data(&self) -> impl Iterator<Item = &Datum> {
        std::iter::once(&self.target).chain(self.reads())
    }
}

impl Construct {
    pub fn word(self) -> &'static str {
        self.into()
    }

    pub fn is_compute(self) -> bool {
        matches!(self, Self::Parallel | Self::Kernels | Self::Serial)
    }
}

impl Clause {
    pub fn word(self) -> &'static str {
        self.into()
    }

    /// Whether it names a pointer, and not the data behind one.
    pub(crate) fn takes_pointers(self) -> bool {
        matches!(self, Self::Attach | Self::Detach | Self::Deviceptr | Self::UseDevice)
    }

    /// Whether it consults the present table and the reference counters.
    pub fn counts(self) -> bool {
        self.counting().is_some()
    }

    /// The data environment's name for a clause that [counts](Self::counts).
    pub fn counting(self) -> Option<accord_environment::Clause> {
        use accord_environment::Clause as Counting;
        Some(match self {
            Self::Copy => Counting::Copy,
            Self::Copyin => Counting::Copyin,
            Self::Copyout => Counting::Copyout,
            Self::Create => Counting::Create,
            Self::NoCreate => Counting::NoCreate,
            Self::Present => Counting::Present,
            Self::DeviceResident => Counting::DeviceResident,
            Self::Delete => Counting::Delete,
            _ => return None,
        })
    }
}

impl Function {
    pub fn word(self) -> &'static str {
        self.into()
    }
}

/// What becomes of an array that a compute construct uses with no clause.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum ImplicitCopies {
    /// It is left to the compiler.
    #[default]
    Whole,
    /// It gets the clause that NVHPC would imply, so that another compiler can imitate that.
    Narrowed,
}

impl Scenario {
    /// The languages that can express it. A scenario that is wrong in another way keeps its
    /// languages, so that [`crate::predict`] gets to say what is wrong.
    pub fn languages(&self) -> Vec<Language> {
        let expressible = |language: &Language| {
            !matches!(
                Program::new(self, *language),
                Err(Refusal { cause: Cause::Inexpressible { .. }, .. })
            )
        };
        Language::ALL.into_iter().filter(expressible).collect()
    }
}
