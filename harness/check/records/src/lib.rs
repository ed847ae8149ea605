//! The file that checked processes append to, one JSON [`Line`] for each fact. It lasts for one run.

use accord_events::{Direction, Habit, Site};
use serde::{Deserialize, Serialize};

/// Names the file.
pub const FILE_VARIABLE: &str = "ACCORD_CHECK_RECORDS";
/// If it is set, device code may not even copy an unset value. That includes a word of [`UNSET_WORDS`] from the host.
/// Real programs do such things with no harm, but a ticket should not.
pub const STRICT_VARIABLE: &str = "ACCORD_CHECK_STRICT";
/// What GCC can fill variables with: its pattern, and the high words of a signalling NaN of 4 and of 8 bytes.
pub const UNSET_WORDS: [u32; 3] = [0xfefe_fefe, 0x7fa0_0000, 0x7ff4_0000];

#[derive(Debug, Serialize, Deserialize)]
pub struct Line {
    pub pid: u32,
    pub rank: Option<u32>,
    pub record: Record,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Record {
    /// A process has loaded code that the reference's compilers built.
    Loaded,
    /// It has met its first directive.
    Started {
        program: Option<String>,
    },
    /// A compute construct has run on the device, for the first time.
    Construct {
        site: Site,
    },
    Problem(Box<Observed>),
    /// The problem with this number was seen in a later launch, or after a later directive.
    Again {
        number: u32,
    },
    Gap(Gap),
    /// The process is exiting.
    Ended,
    /// The runtime is ending the program.
    Stopped {
        site: Option<Site>,
        message: String,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Observed {
    pub number: u32,
    pub problem: Problem,
    pub variable: Option<String>,
    /// The variable's name where it was mapped, if that is another.
    pub mapped_as: Option<String>,
    /// The subscripts of the first element that is used, such as `(3, 1)`.
    pub subscripts: Option<String>,
    pub is_array: bool,
    /// The use.
    pub site: Option<Site>,
    /// What made the data bad, or the other access.
    pub cause: Option<Site>,
    /// A directive that has to do with the cause: see each problem.
    pub related: Option<Site>,
    /// The compute construct in which it was seen.
    pub directive: Option<Site>,
    pub mapped_at: Option<Site>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Problem {
    /// The cause is the host's write, and related is the last copy.
    StaleDevice,
    /// The cause is the device's write, and related is the end of the mapping or else the last copy.
    StaleHost {
        is_mapped: bool,
    },
    /// The cause is a write to a scalar that was `firstprivate` with no clause, and related is its construct.
    StalePrivate,
    /// The cause is a write that nothing read, and related is the copy that went over it.
    LostWrite {
        by: Direction,
    },
    /// The use clears a gang's copy of a variable that the construct, which is related, reduces.
    ClearedReduction,
    /// The use sets a variable that the related loop reduces, whatever it held.
    SetInReduction,
    /// The use does not update the variable with the operator that the related loop names.
    WrongOperator,
    /// The use stores something that depends on a variable that the related loop is still reducing.
    UsedInReduction,
    /// The cause is the host's write that was never sent, if there was one.
    Uninitialised {
        host_wrote: bool,
    },
    UninitialisedPrivate {
        is_local: bool,
    },
    /// The host reads what a download, which is related, brought and nothing wrote.
    UninitialisedDownload,
    /// The cause is the unfinished access, and related is what started its work.
    Unwaited {
        by: Accessor,
        queued: Accessor,
    },
    /// The cause is the other access, and related is the loop.
    Race(Race),
    OutOfBounds {
        writes: bool,
        is_private: bool,
    },
    /// A clause names more than its array has.
    SectionTooLarge,
    /// A kernel goes to an address that nothing accounts for.
    WildPointer,
    Freed,
    LeftScope,
    /// A clause or a routine needs it.
    Absent(Absence),
    /// A kernel reaches host memory. With `is_member`, the variable is the struct whose pointer leads there.
    HostPointer {
        target_is_mapped: bool,
        is_member: bool,
    },
    /// Host code follows a pointer to device memory.
    DevicePointer,
    Relied(Habit),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Absence {
    Wholly,
    Partly,
    /// The clause is given a device address.
    DeviceAddress,
}

/// How two accesses that nothing orders meet. Each way has a remedy of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Race {
    /// The write changes nothing.
    SameValue,
    /// Iterations read what others wrote, and write it again. `is_reduced` if a directive around the loop reduces it.
    Accumulation { is_reduced: bool },
    /// Iterations write it before they read it.
    Overwrite,
    /// One iteration reads what another writes.
    Dependence,
    /// Iterations set a scalar, which is read after the loop.
    UsedAfterLoop,
    /// Only one of the accesses is atomic.
    HalfAtomic,
    /// One access is in a gang loop, and the other comes after that loop in the same construct.
    AfterGangLoop,
    /// The same, between iterations with the same number. Compilers give those to one gang.
    SameIteration,
    /// The write is in code that every gang runs.
    Redundant,
}

/// One side of a conflict with unfinished work.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Accessor {
    HostRead,
    HostWrite,
    HostFree,
    KernelRead,
    KernelWrite,
    Copy(Direction),
    /// The runtime sets a pointer, or clears memory.
    Attach,
    /// The start of the mapping.
    Allocation,
    /// The end of the mapping.
    Release,
    MpiRead,
    MpiWrite,
}

/// Something that could not be checked.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gap {
    /// A compute construct has run on the host.
    RanOnHost {
        site: Option<Site>,
    },
    /// A construct is in code that was compiled without the checker's calls.
    NotInstrumented {
        site: Option<Site>,
    },
    /// The program runs its directives through another implementation.
    OtherRuntime {
        program: Option<String>,
    },
    /// The launcher has put ranks on other nodes.
    RemoteRanks,
    /// The run has more iterations than the checker can count.
    TooLong,
    Unsupported {
        message: String,
    },
}
