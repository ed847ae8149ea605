//! The flags that GCC must not see as they are: NVHPC's, and its own for offloading.

use crate::arguments::Flag;
use crate::cuda;
use crate::failure::Result;
use accord_syntax::among;
use accord_translator::fortran::Concurrent;

const WITH_VALUE: &str = "-module -tp -ta -gpu -R -rpath -soname --diag_suppress --diag_warning --diag_error \
    --diag_remark --gcc-toolchain";

/// Each by its name up to any `=`. They tune, report or choose hardware, and a valid program means the same without them.
const DROPPED: &str = "-tp -traceback -notraceback -Kieee -Knoieee -cudaforlibs -acclibs -gcc-toolchain \
    --gcc-toolchain -nvmalloc -static-nvidia -Bstatic_pgi -Bstatic_nvidia -pgcudalibs -noacclibs -Meh_frame -alias \
    --diag_suppress --diag_warning --diag_error --diag_remark --display_error_number --no_warnings --brief_diagnostics \
    --c++-exceptions --exceptions --gnu --gnu_extensions --no_alternative_tokens --restrict \
    -nvcchost -nvcomp -silent -switcherror -time -nomp -Mnontemporal \
    -pipe -flto -fno-lto -flto-partition -ffat-lto-objects -fno-fat-lto-objects -fuse-linker-plugin \
    -foffload -foffload-options -foffload-abi -fopenacc-dim -fopenacc-kernels -Wopenacc-parallelism";

/// The same, for the names that follow `-M` or `-Mno`.
const DROPPED_AFTER_M: &str = "anno asmkeyword autoinline builtin cache_align chkfpstk chkptr chkstk concur contiguous \
    daz depchk dse dwarf dwarf1 dwarf2 dwarf3 elf extract fma flushz fpapprox fpmisalign fprelaxed frame \
    func32 hugetlb idiom info inform inline instrument iomutex ipa keepasm large_arrays list llvm loop32 lre m128 main \
    movnt neginfo nvpl opt partialinline pfi pfo pre prefetch prof propcond recip-div reentrant \
    ref_externals rpath safe_lastval safeptr scalarsse signextend smart smartalloc stack_arrays standard stride0 \
    traceback unroll varargs vect vintr writable-constants zerotrip dalign defaultunit dollar cray openmp";

/// Flags for every language, with GCC's words for them.
const MAPPED: [(&str, &str); 16] = [
    ("-fast -fastsse", "-O2"),
    ("-mp", "-fopenmp"),
    ("-gopt", "-g"),
    ("-Kpic -KPIC", "-fPIC"),
    ("-fortranlibs -pgf90libs -pgf77libs", "-lgfortran"),
    ("-c++libs -pgc++libs", "-lstdc++"),
    ("-Mmakedll", "-shared"),
    ("-Bstatic", "-Wl,-Bstatic"),
    ("-Bdynamic", "-Wl,-Bdynamic"),
    ("-Mschar", "-fsigned-char"),
    ("-Muchar", "-funsigned-char"),
    ("-Mfcon", "-fsingle-precision-constant"),
    ("-c89", "-std=gnu89"),
    ("-c99 -c9x", "-std=gnu99"),
    ("-c11 -c1x", "-std=gnu11"),
    ("-c17 -c18", "-std=gnu17"),
];

/// Flags that only Fortran heeds.
const MAPPED_FOR_FORTRAN: [(&str, &str); 31] = [
    ("-r8 -Mr8", "-fdefault-real-8 -fdefault-double-8"),
    ("-r4 -Mnor8 -Mr4", "-fno-default-real-8 -fno-default-double-8"),
    ("-i8 -Mi8", "-fdefault-integer-8"),
    ("-i4 -Mi4", "-fno-default-integer-8"),
    ("-Mpreprocess", "-cpp"),
    ("-Mfree -Mfreeform -Mnofixed", "-ffree-form"),
    ("-Mfixed -Mnofree -Mnofreeform", "-ffixed-form"),
    ("-Mextend", "-ffixed-line-length-132"),
    ("-Mbackslash", "-fno-backslash"),
    ("-Mnobackslash", "-fbackslash"),
    ("-byteswapio -Mbyteswapio", "-fconvert=swap"),
    ("-Mbounds", "-fcheck=bounds"),
    ("-Mnobounds", "-fcheck=no-bounds"),
    ("-Mrecursive", "-frecursive"),
    ("-Mnorecursive", "-fno-recursive"),
    ("-Msave", "-fno-automatic"),
    ("-Mnosave", "-fautomatic"),
    ("-Mdclchk", "-fimplicit-none"),
    ("-Mnodclchk", "-fno-implicit-none"),
    ("-Mdlines", "-fd-lines-as-code"),
    ("-Mnodlines", "-fd-lines-as-comments"),
    ("-Msecond_underscore", "-fsecond-underscore"),
    ("-Mnosecond_underscore", "-fno-second-underscore"),
    ("-Mallocatable=03", "-frealloc-lhs"),
    ("-Mallocatable=95", "-fno-realloc-lhs"),
    ("-Minit-real=snan", "-finit-real=snan"),
    ("-Minit-real=nan -Minit-real=qnan", "-finit-real=nan"),
    ("-Minit-real=zero", "-finit-real=zero"),
    ("-Minit-local-zero", "-finit-local-zero"),
    // gfortran has no other way.
    ("-Munixlogical -Mnoupcase -Mnoonetrip", ""),
    ("-Ktrap=none", "-ffpe-trap=none"),
];

/// What the host shares with the device.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Memory {
    Separate,
    Managed,
    Unified,
}

/// What the flags ask of the reference.
#[derive(Debug, Default)]
pub struct Choices {
    /// Directives are comments, and no runtime is linked.
    pub is_plain: bool,
    /// These go before the user's own, for Fortran sources alone.
    pub fortran_flags: Vec<Flag>,
    pub reads_cuda_fortran: bool,
    /// It says how each loop is shared out.
    pub gives_notes: bool,
    /// The flags that asked for CUDA's libraries.
    pub cuda_libraries: Vec<String>,
    concurrent_on_device: bool,
    memory: Option<Memory>,
    targets_host: bool,
    targets_device: bool,
    /// Flags that change what a program means, in a way that the reference lacks.
    unmapped: Vec<String>,
    unknown: Vec<String>,
    ignores_unknown: bool,
}

pub fn takes_value(name: &str) -> bool {
    among(name, WITH_VALUE)
}

fn look_up(table: &[(&str, &str)], word: &str) -> Option<Vec<Flag>> {
    let (_, theirs) = table.iter().find(|(names, _)| among(word, names))?;
    Some(theirs.split_whitespace().map(Flag::new).collect())
}

/// GCC's own have a capital after the `-M`.
fn name_after_m(name: &str) -> Option<&str> {
    name.strip_prefix("-M").filter(|rest| rest.starts_with(|first: char| first.is_lowercase()))
}

impl Choices {
    /// Returns what GCC gets for this flag.
    pub fn read(&mut self, flag: Flag) -> Vec<Flag> {
        let (name, joined) = flag.name.split_once('=').unwrap_or((&flag.name, ""));
        let value = flag.value.as_deref().unwrap_or(joined);
        if let Some(mapped) = look_up(&MAPPED, name) {
            return mapped;
        }
        if let Some(mapped) = look_up(&MAPPED_FOR_FORTRAN, &flag.name) {
            self.fortran_flags.extend(mapped);
            return Vec::new();
        }
        match name {
            "-acc" | "-ta" | "-target" | "-fopenacc" => {
                self.is_plain = false;
                self.read_options(name, value);
            }
            "-gpu" => self.read_options(name, value),
            "-noacc" | "-fno-openacc" => self.is_plain = true,
            "-stdpar" => {
                self.concurrent_on_device = value.is_empty() || value.contains("gpu");
                self.read_options(name, value.strip_prefix("gpu").unwrap_or_default());
            }
            "-nostdpar" => self.concurrent_on_device = false,
            "-cuda" | "-Mcuda" => self.reads_cuda_fortran = true,
            "-cudalib" | "-Mcudalib" => self.cuda_libraries.push(flag.name.clone()),
            "-l" if cuda::is_library(value) => self.cuda_libraries.push(format!("-l{value}")),
            "-Minfo" => {
                self.gives_notes |=
                    value.is_empty() || value.split(',').any(|it| among(it, "accel acc all"));
            }
            "-fopt-info-optimized-omp" | "-fopt-info-omp" | "-fopt-info-all-omp" => {
                self.gives_notes = true
            }
            "-noswitcherror" => self.ignores_unknown = true,
            "-module" => {
                // NVHPC makes the folder, and takes the last of several.
                let _ = std::fs::create_dir_all(value);
                let earlier = self.fortran_flags.iter_mut().filter(|it| it.name == "-J");
                earlier.for_each(|it| it.name = "-I".into());
                self.fortran_flags.push(Flag::with("-J", value));
            }
            "-Ktrap" => self.read_traps(value),
            "-Minit-integer" => {
                self.fortran_flags.push(Flag::new(format!("-finit-integer={value}")))
            }
            "-R" | "-rpath" | "-soname" => {
                let option = if name == "-soname" { "-soname" } else { "-rpath" };
                return vec![Flag::with("-Xlinker", format!("{option}={value}"))];
            }
            "-mcmodel" if value == "medium" && !cfg!(target_arch = "x86_64") => {}
            "-i2" | "-Mnoi4" | "-Mupcase" | "-Monetrip" | "-Mnounixlogical" | "-static" => {
                self.unmapped.push(flag.name.clone());
            }
            "--param" if value.starts_with("openacc-") => {}
            _ if among(name, DROPPED) => {}
            _ if name.starts_with("--c++") => {
                return vec![Flag::new(name.replace("--c", "-std=gnu"))];
            }
            _ => match name_after_m(name).map(|rest| rest.strip_prefix("no").unwrap_or(rest)) {
                Some(rest) if among(rest, DROPPED_AFTER_M) => {}
                Some(_) => self.unknown.push(flag.name.clone()),
                None => return vec![flag],
            },
        }
        Vec::new()
    }

    /// The words in `-acc=gpu,host`, `-ta=tesla:cc70,managed` or `-gpu=mem:unified`. The others tune or choose hardware.
    fn read_options(&mut self, name: &str, options: &str) {
        for option in options.split([',', ':']) {
            match option {
                "host" | "multicore" => self.targets_host = true,
                "gpu" | "tesla" | "nvidia" => self.targets_device = true,
                "separate" | "nomanaged" => self.memory = Some(Memory::Separate),
                "managed" if self.memory != Some(Memory::Unified) => {
                    self.memory = Some(Memory::Managed);
                }
                "unified" => self.memory = Some(Memory::Unified),
                "sync" | "deepcopy" => self.unmapped.push(format!("{name}={option}")),
                _ => {}
            }
        }
    }

    fn read_traps(&mut self, traps: &str) {
        let theirs = traps.split(',').filter_map(|trap| match trap {
            "fp" => Some("invalid,zero,overflow"),
            "inv" => Some("invalid"),
            "divz" => Some("zero"),
            "ovf" => Some("overflow"),
            "unf" => Some("underflow"),
            "inexact" => Some("inexact"),
            "denorm" => Some("denormal"),
            _ => None,
        });
        self.fortran_flags.extend(theirs.map(|trap| Flag::new(format!("-ffpe-trap={trap}"))));
    }

    pub fn refuse_the_unmapped(&self) -> Result<()> {
        if let Some(flag) = self.unmapped.first() {
            let why = if flag == "-static" {
                "its runtime is a shared library"
            } else {
                "it changes what the program means"
            };
            return Err(format!("`{flag}` is not supported, and {why}; build without it").into());
        }
        match self.unknown.first().filter(|_| !self.ignores_unknown) {
            Some(flag) => Err(format!(
                "`{flag}` is not known, and may change what the program means; \
                 remove it, or add -noswitcherror to ignore it"
            )
            .into()),
            None => Ok(()),
        }
    }

    pub fn concurrent(&self) -> Concurrent {
        if self.concurrent_on_device { Concurrent::Device } else { Concurrent::Host }
    }

    /// The functions of the runtime that put these choices into effect when a program starts.
    pub fn constructors(&self) -> Vec<&'static str> {
        let usual = if self.concurrent_on_device { Memory::Managed } else { Memory::Separate };
        let sharing = match self.memory.unwrap_or(usual) {
            Memory::Separate => None,
            Memory::Managed => Some("accord_share_heap"),
            Memory::Unified => Some("accord_share_all"),
        };
        let prefers_host = self.targets_host && !self.targets_device && !self.concurrent_on_device;
        sharing.into_iter().chain(prefers_host.then_some("accord_prefer_host")).collect()
    }
}

#[cfg(test)]
mod tests {
    use crate::arguments::Request;
    use accord_events::Language;

    fn parse(line: &str) -> crate::Result<Request> {
        Request::parse(line.split(' ').map(String::from).collect(), Language::Fortran)
    }

    #[test]
    fn flags_choose_the_memory_and_the_device() {
        for (line, expected) in [
            ("-acc -gpu=cc80,lineinfo", ""),
            ("-acc=gpu,host", ""),
            ("-acc=multicore", "accord_prefer_host"),
            ("-ta=tesla:cc70,managed", "accord_share_heap"),
            ("-gpu=mem:unified:nomanagedalloc", "accord_share_all"),
            ("-gpu=unified,managed", "accord_share_all"),
            ("-stdpar", "accord_share_heap"),
            ("-stdpar=gpu:acc", "accord_share_heap"),
            ("-stdpar=multicore", ""),
            ("-gpu=nomanaged -stdpar=gpu", ""),
        ] {
            assert_eq!(parse(line).unwrap().choices.constructors().join(" "), expected, "{line}");
        }
    }

    #[test]
    fn gcc_gets_only_flags_that_it_knows() {
        let line = "-fast -tp zen3 -Minfo=accel -Mnovect -mp=gpu -MD -MFa.d --c++17 -lcudart -lm -foffload=-lm";
        let request = parse(line).unwrap();
        let words: Vec<_> = request.flags().flat_map(|flag| flag.words()).collect();
        assert_eq!(words.join(" "), "-O2 -fopenmp -MD -MF a.d -std=gnu++17 -l m");
    }

    #[test]
    fn a_flag_that_may_change_the_meaning_is_refused_by_name() {
        for flag in ["-Mupcase", "-gpu=deepcopy", "-Mbogus", "-i2"] {
            assert!(format!("{:?}", parse(flag).unwrap_err()).contains(flag));
        }
        assert!(parse("-Mbogus -noswitcherror").is_ok());
        assert!(parse("-Mupcase -noswitcherror").is_err());
    }
}
