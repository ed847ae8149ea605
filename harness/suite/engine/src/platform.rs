//! The set-up that a run happened on, as far as it bears on a verdict.

use crate::catalog::{Check, Level, Measure, Test};
use crate::{Gap, Program};
use accord_events::Language;
use accord_run::runner::Toolchain;
use accord_run::tracer::TracerKind;
use accord_run::{Requirement, SpecVersion, Version};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::PathBuf;

/// What a minimal program found out.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Probe {
    /// The value of `_OPENACC`.
    pub openacc: u32,
    pub devices: u32,
    pub on_device: bool,
    /// Both static and heap data have device copies.
    pub separate_memory: bool,
    /// The host is not among the devices that a program can choose.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub lacks_host: bool,
}

impl Probe {
    pub(crate) fn read(output: &str) -> Option<Self> {
        let line = output.lines().find_map(|line| line.split_once("accord-probe "))?.1;
        let numbers: Vec<u32> =
            line.split_whitespace().map_while(|word| word.parse().ok()).collect();
        let [openacc, devices, on_device, separate, ..] = numbers[..] else { return None };
        let lacks_host = numbers.get(4) == Some(&0);
        Some(Self {
            openacc,
            devices,
            on_device: on_device == 1,
            separate_memory: separate == 1,
            lacks_host,
        })
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Platform {
    pub toolchain: Toolchain,
    pub tracer: TracerKind,
    pub tracer_version: Option<String>,
    /// Why better flags, and then better tracers, were passed over.
    pub passed_over: Vec<String>,
    pub device: String,
    pub driver: Option<String>,
    /// The OpenACC library that programs load, which can be of another release than the compiler.
    pub runtime: Option<String>,
    pub probes: BTreeMap<Language, Probe>,
}

impl Platform {
    pub fn probe(&self, language: Language) -> Probe {
        self.probes.get(&language).copied().unwrap_or_default()
    }

    /// It is accord's own implementation, so it shows nothing about any vendor's.
    pub fn is_reference(&self) -> bool {
        self.toolchain.profile.reference
    }

    pub fn claimed(&self, language: Language) -> Option<SpecVersion> {
        let lowered = self.toolchain.compilers.get(&language).and_then(|compiler| compiler.claims);
        SpecVersion::claimed_by(lowered.unwrap_or(self.probe(language).openacc))
    }

    /// Whether programs run on the host although the runner means them for a device.
    pub fn falls_back(&self, language: Language) -> bool {
        !self.probe(language).on_device && !self.toolchain.profile.host_is_device
    }

    /// Whether the programs of some language fall back to the host.
    pub fn lacks_device(&self) -> bool {
        self.probes.keys().any(|language| self.falls_back(*language))
    }

    /// Why `program` cannot be tried here.
    pub fn obstacle(&self, program: &Program) -> Option<String> {
        let probe = self.probe(program.language);
        let unmet = |need: &Requirement| match need {
            // A runner's own flags for the host were not in the probe.
            Requirement::Host
                if probe.lacks_host
                    && self.toolchain.capabilities.get(need).is_none_or(Vec::is_empty) =>
            {
                Some("it needs host, and the host is no device here".into())
            }
            _ if !need.is_probed() || program.expects_rejection() || self.probes.is_empty() => None,
            _ if !probe.on_device => {
                Some(format!("it needs {need}, and programs run on the host here"))
            }
            Requirement::SeparateMemory if !probe.separate_memory => {
                Some("it needs separate_memory, and host and device share data here".into())
            }
            Requirement::TwoDevices if probe.devices < 2 && self.tracer != TracerKind::Virtual => {
                Some("it needs two_devices, and there is one here".into())
            }
            _ => None,
        };
        self.toolchain.obstacle(program).or_else(|| program.requires.iter().find_map(unmet))
    }

    /// Why the tracer cannot read `measure`.
    pub(crate) fn blind_to(&self, measure: Measure, language: Language) -> Option<Gap> {
        use Measure::*;
        let tracer = self.tracer;
        Some(match measure {
            _ if tracer == TracerKind::None => return None,
            _ if measure.needs_separate_memory() && !self.probe(language).separate_memory => {
                Gap::SharedMemory
            }
            Registers | KernelTime | TransferTime | StepTime if !tracer.sees_chip() => {
                Gap::NeedsChip { measure }
            }
            Instructions if tracer != TracerKind::Virtual => Gap::NeedsVirtualGpu,
            Allocations | Frees | AllocatedBytes | LiveBytes | PinnedAllocations | Streams
            | Waits
                if !tracer.sees_driver() =>
            {
                Gap::NotInLog { measure }
            }
            _ => return None,
        })
    }

    /// Whether it is known before `program` runs that it cannot pass here.
    pub fn foreseen_skip(&self, program: &Program) -> bool {
        let untraced = self.tracer == TracerKind::None;
        let unseen = |check: &Check| match &check.test {
            _ if check.level == Level::Open => false,
            Test::Measure(test) => {
                untraced || self.blind_to(test.measure, program.language).is_some()
            }
            Test::Order { .. } => !self.tracer.sees_driver(),
            _ => false,
        };
        self.obstacle(program).is_some()
            || (self.falls_back(program.language) && !program.expects_rejection())
            || (untraced && program.baseline.is_some())
            || program.checks.iter().any(unseen)
    }

    /// One line for the head of a run or a report.
    pub fn headline(&self) -> String {
        format!("{} on {}, tracer {}", self.toolchain.label(), self.device, self.tracer)
    }
}

/// The OpenACC library among `libraries`, such as `libgomp.so.1, interface 5.1, digest 1a2b3c4d`.
pub(crate) fn describe_runtime(toolchain: &Toolchain, libraries: Vec<PathBuf>) -> Option<String> {
    let query = toolchain.profile.runtime.as_ref()?;
    let named = |path: PathBuf| Some((path.file_name()?.to_str()?.to_owned(), path));
    let mut libraries = libraries.into_iter().filter_map(named);
    let (name, path) = libraries.find(|(name, _)| name.starts_with(&query.library))?;
    let bytes = std::fs::read(path).ok()?;
    let text = String::from_utf8_lossy(&bytes);
    let versions = query.version.iter().flat_map(|pattern| pattern.captures(&text));
    let newest = versions.filter_map(|version| version.parse::<Version>().ok()).max();
    let interface = newest.map(|version| format!(", interface {version}")).unwrap_or_default();
    Some(format!("{name}{interface}, digest {}", &blake3::hash(&bytes).to_hex()[..8]))
}

pub(crate) fn driver_version() -> Option<String> {
    let text = std::fs::read_to_string("/proc/driver/nvidia/version").ok()?;
    let is_release = |word: &&str| word.contains('.') && word.parse::<Version>().is_ok();
    text.split_whitespace().find(is_release).map(str::to_owned)
}
