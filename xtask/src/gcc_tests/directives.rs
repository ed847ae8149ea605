//! What the `dg-` comments of one of GCC's tests ask for. Those about compiler messages are left out.

use super::tcl::words;
use regex::Regex;
use std::sync::LazyLock;

/// The properties that GCC's test suite would find on a machine with an NVIDIA GPU and no CUDA toolkit.
const PROPERTIES: [&str; 7] = [
    "exceptions",
    "lto",
    "offload_device",
    "offload_target_nvptx",
    "openacc_nvidia_accel_present",
    "openacc_nvidia_accel_selected",
    "weak_undefined",
];

/// What a test is built for.
pub struct Target<'a> {
    /// `c`, `c++` or `fortran`.
    pub language: &'a str,
    pub flags: &'a [String],
}

#[derive(Debug, Default, PartialEq)]
pub struct Directives {
    /// Why it is not run.
    pub skip: Option<String>,
    pub flags: Vec<String>,
    pub sources: Vec<String>,
    pub env: Vec<(String, String)>,
    /// A pattern for what it prints.
    pub output: String,
    /// Stopping with an error is the right behaviour.
    pub should_fail: bool,
    /// GCC knows that it does not behave rightly.
    pub expected_failure: bool,
    /// GCC knows that building it gives errors.
    pub may_not_build: bool,
}

fn matches(pattern: &str, text: &str) -> bool {
    glob::Pattern::new(pattern).is_ok_and(|pattern| pattern.matches(text))
}

impl Target<'_> {
    fn has(&self, property: &str) -> bool {
        let triplet = format!("{}-pc-linux-gnu", std::env::consts::ARCH);
        match property {
            "__OPTIMIZE__" => !self.flags.iter().any(|flag| flag == "-O0"),
            _ => {
                PROPERTIES.contains(&property)
                    || property == self.language
                    || matches(property, &triplet)
            }
        }
    }

    fn satisfies(&self, selector: &str) -> bool {
        let parts = words(selector);
        match &parts.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            [only] if *only == selector.trim() => self.has(only),
            ["!", operand] => !self.satisfies(operand),
            [left, "&&", right] => self.satisfies(left) && self.satisfies(right),
            [left, "||", right] => self.satisfies(left) || self.satisfies(right),
            list => list.iter().any(|item| self.satisfies(item)),
        }
    }

    /// For a last argument `{ target SELECTOR }`, which may be left out.
    fn is_meant(&self, argument: Option<&String>) -> bool {
        let selector = argument.and_then(|argument| argument.trim().strip_prefix("target"));
        selector.is_none_or(|selector| self.satisfies(selector))
    }

    /// For the arguments `COMMENT SELECTOR INCLUDED EXCLUDED`, of which the last two list sets of flags.
    fn meets(&self, arguments: &[String]) -> bool {
        let is_given = |pattern: &str| self.flags.iter().any(|flag| matches(pattern, flag));
        let any_set = |sets: &String| {
            words(sets).iter().any(|set| !set.is_empty() && set.split_whitespace().all(is_given))
        };
        arguments.get(1).is_none_or(|selector| self.satisfies(selector))
            && arguments.get(2).is_none_or(any_set)
            && !arguments.get(3).is_some_and(any_set)
    }
}

impl Directives {
    pub fn read(source: &str, target: &Target) -> Self {
        static DIRECTIVE: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"\{[ \t]+dg-([-a-z]+)[ \t]+(.*)[ \t]+\}").expect("a valid literal")
        });
        let mut all = Self::default();
        for found in DIRECTIVE.captures_iter(source) {
            all.apply(&found[1], &words(&found[2]), target);
        }
        all
    }

    /// Makes it fit the reference, which shares neither GCC's known defects nor the wording of its errors.
    /// An error must still come after the checkpoint that the test prints.
    pub fn forget_gcc(&mut self) {
        const CHECKPOINT: &str = "CheCKpOInT";
        (self.expected_failure, self.may_not_build) = (false, false);
        let message = self.output.replace(CHECKPOINT, "");
        let is_runtime_error = message.contains(char::is_alphabetic)
            && !["STOP", "abort"].iter().any(|it| self.output.contains(it));
        if self.should_fail && is_runtime_error {
            let checkpoint = if self.output.contains(CHECKPOINT) { CHECKPOINT } else { "" };
            self.output = format!("{checkpoint}.*accord reference: ");
        }
    }

    fn apply(&mut self, name: &str, arguments: &[String], target: &Target) {
        let first = arguments.first().cloned().unwrap_or_default();
        let is_meant = target.is_meant(arguments.get(1));
        let items = || first.split_whitespace().map(str::to_owned);
        let mut skip = |why: String| _ = self.skip.get_or_insert(why);
        match name {
            "do" if first != "run" => skip("it is not a program to run".into()),
            "do" if !is_meant => skip("it is for another target".into()),
            "skip-if" if target.meets(arguments) => skip("it is for another target".into()),
            "require-effective-target" if is_meant && !target.has(&first) => {
                skip(format!("it needs {first}"))
            }
            "options" | "additional-options" if is_meant => self.flags.extend(items()),
            "additional-sources" if is_meant => self.sources.extend(items()),
            "output" if is_meant => {
                self.output += &first;
                let xfail = arguments.get(1).and_then(|last| last.trim().strip_prefix("xfail"));
                self.expected_failure |= xfail.is_some_and(|selector| target.satisfies(selector));
            }
            "excess-errors" => self.may_not_build |= is_meant,
            "set-target-env-var" => self.env.extend(arguments.get(1).map(|v| (first, v.clone()))),
            "shouldfail" => self.should_fail |= target.meets(arguments),
            "xfail-run-if" => self.expected_failure |= target.meets(arguments),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(source: &str) -> Directives {
        let flags = ["-O2", "-DACC_MEM_SHARED=0"].map(String::from);
        Directives::read(source, &Target { language: "c", flags: &flags })
    }

    #[test]
    fn selectors_and_flags_decide_what_is_skipped() {
        for (directive, skipped) in [
            ("dg-do run", false),
            ("dg-do link", true),
            ("dg-do run { target { ! openacc_host_selected } }", false),
            ("dg-do run { target { c++ || { lto && { ! __OPTIMIZE__ } } } }", true),
            ("dg-do run { target hppa*-*-* *-*-linux* }", false),
            (r#"dg-skip-if "" { *-*-* } { "*" } { "-DACC_MEM_SHARED=0" }"#, false),
            (r#"dg-skip-if "" { *-*-* } { "*" } { "-O0" }"#, true),
            (r#"dg-skip-if "" { *-*-* } { "-O2 -g" } { "" }"#, false),
            ("dg-require-effective-target openacc_cublas", true),
        ] {
            assert_eq!(
                read(&format!("/* {{ {directive} }} */")).skip.is_some(),
                skipped,
                "{directive}"
            );
        }
    }

    #[test]
    fn options_and_output_add_up_for_this_target_only() {
        let source = r#"! { dg-additional-options "-cpp -DA" } and a remark
            ! { dg-additional-options -DB { target openacc_radeon_accel_selected } }
            ! { dg-output "one.*" }
            ! { dg-output {t[w]o} { target offload_device } }
            ! { dg-shouldfail "" { ! openacc_host_selected } }"#;
        let (flags, output) = (vec!["-cpp".into(), "-DA".into()], "one.*t[w]o".into());
        assert_eq!(
            read(source),
            Directives { flags, output, should_fail: true, ..Default::default() }
        );
    }
}
