//! Features and languages, as users call them.

use accord_events::Language;

/// Each family of the catalog, in the order in which a user meets its feature.
const FEATURES: [(&str, &str); 31] = [
    ("compute", "parallel, kernels and serial"),
    ("loops", "Loops: gang, worker, vector, collapse, tile"),
    ("reductions", "Reductions"),
    ("atomics", "Atomics"),
    ("attributes", "private, firstprivate and variables with no clause"),
    ("routines", "Procedures on the device (routine)"),
    ("data", "Data regions and data clauses"),
    ("present", "Data that is already on the device"),
    ("counters", "enter data, exit data and reference counts"),
    ("update", "update"),
    ("arrays", "Array sections and array arguments"),
    ("declare", "Global and module data (declare)"),
    ("implicit", "Hidden copies of global and device data"),
    ("attach", "Pointers in structs and derived types (deep copy)"),
    ("modern", "Modern Fortran"),
    ("classes", "C++ classes, templates and references"),
    ("async", "async and wait"),
    ("streams", "Queues and CUDA streams"),
    ("hostdata", "host_data"),
    ("interop", "With MPI, CUDA, OpenMP and libraries"),
    ("api", "Data routines of the runtime (acc_copyin and others)"),
    ("devices", "Choosing and starting devices"),
    ("environment", "Environment variables"),
    ("profiling", "The profiling interface"),
    ("general", "Syntax, versions and error handling"),
    ("reject", "Diagnosing invalid code"),
    ("schedules", "Speed: how loops are spread over threads"),
    ("descriptors", "Speed: Fortran array descriptors"),
    ("buffering", "Large transfers"),
    ("field", "Patterns from real codes"),
    ("apps", "Small whole applications"),
];

/// The family whose feature a rule is about, by the start of the rule's id. The first match holds.
const RULES: [(&str, &[&str]); 20] = [
    ("reductions", &["compute.reduction", "loop.reduction", "implicit.reduction"]),
    ("attributes", &["compute.private", "compute.firstprivate", "loop.private", "implicit."]),
    ("compute", &["compute."]),
    ("loops", &["loop.", "cache.", "fortran.do-concurrent"]),
    ("atomics", &["atomic.", "v34.atomic"]),
    ("routines", &["routine.", "v34.routine"]),
    ("arrays", &["data.section", "fortran.optional"]),
    ("present", &["data.present", "data.partly-present", "count.present"]),
    ("counters", &["count."]),
    ("data", &["data.", "mem.", "v34.always", "v34.capture", "v34.modifier"]),
    ("update", &["update."]),
    ("declare", &["declare."]),
    ("attach", &["attach.", "detach.", "api.attach"]),
    ("async", &["async.", "wait.", "api.async", "api.wait"]),
    ("hostdata", &["hostdata."]),
    ("devices", &["device.", "api.device", "api.on-device"]),
    ("api", &["api."]),
    ("environment", &["env."]),
    ("profiling", &["prof."]),
    ("general", &["syntax.", "error.", "v34.syntax"]),
];

/// `None` for a site's own rule.
pub(super) fn family_of_rule(rule: &str) -> Option<&'static str> {
    let has_it = |starts: &[&str]| starts.iter().any(|start| rule.starts_with(start));
    RULES.iter().find(|(_, starts)| has_it(starts)).map(|(family, _)| *family)
}

/// A site's own family goes by its folder's name.
pub(crate) fn feature_name(family: &str) -> &str {
    FEATURES.iter().find(|(name, _)| *name == family).map_or(family, |(_, feature)| feature)
}

/// For sorting. A site's own families come first.
pub(crate) fn feature_rank(family: &str) -> Option<usize> {
    FEATURES.iter().position(|(name, _)| *name == family)
}

pub(crate) fn language_name(language: Language) -> &'static str {
    match language {
        Language::Fortran => "Fortran",
        Language::C => "C",
        Language::Cpp => "C++",
    }
}

#[test]
fn each_family_and_rule_of_the_catalog_has_a_feature() {
    let catalog = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../cases");
    for (family, _) in accord_engine::catalog::case_files(&[catalog.into()]).unwrap().keys() {
        assert!(feature_rank(family).is_some(), "add `{family}` to FEATURES");
    }
    for rule in accord_engine::catalog::Rules::load(&[catalog.into()]).unwrap().iter() {
        let feature = family_of_rule(&rule.id.0).and_then(feature_rank);
        assert!(feature.is_some(), "add `{}` to RULES", rule.id);
    }
}
