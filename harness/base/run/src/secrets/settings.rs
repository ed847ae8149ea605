//! The values that are known to be settings. Any other may be a secret.

use regex::regex;

/// Whether a name or a command has a word that tells of a secret.
pub(super) fn is_telling(text: &str) -> bool {
    let telling = regex!(
        r"(?ix) token|secret|pass(w|ph|c|[^a-z]|$)|pwd|key|cred|licen[sc]e|auth|bearer|cookie
          |private|login|://[^/\s]*@"
    );
    telling.is_match(text)
}

/// Too short to be a secret, and too short for a digest to hide.
fn is_switch(value: &str) -> bool {
    regex!(r"(?i)^(-?\d{0,2}|yes|no|on|off|true|false)$").is_match(value)
}

/// Whether the value of an environment variable may be stored.
pub(super) fn is_plain_variable(name: &str, value: &str) -> bool {
    let setting = regex!(
        r"(?x) ^(ACC|ACCORD_VIRTUAL|OMP|GOMP|GOACC|GFORTRAN|(NV\w*|PGI|CRAY)_ACC|NVCOMPILER|CUDA|LIBOMPTARGET
            |OMPI_MCA|OMPI_ALLOW|PRTE_MCA|MPICH|I_MPI|UCX|MALLOC|LC|COMPUTE_PROFILE)_
          |^((LD_LIBRARY_|LIBRARY_|C|MODULE)?PATH|LD_PRELOAD|GLIBC_TUNABLES|LANG|TMPDIR
            |(ROCR|HIP|NVIDIA)_VISIBLE_DEVICES|HSA_XNACK)$"
    );
    let is_harmless =
        !is_telling(name) && !is_telling(value) && !value.contains(char::is_whitespace);
    is_switch(value) || (setting.is_match(name) && is_harmless)
}

/// Whether the value of a macro may be stored: a size, a real number or a type.
pub(super) fn is_plain_macro(name: &str, value: &str) -> bool {
    let plain = regex!(
        r"(?ix) ^(-?\d{1,10}[ul]*|-?\d{0,4}\.?\d{1,8}\.?([ed][-+]?\d{1,3})?f?
          |((unsigned|long|short|char|int|float|double|real|integer|complex|u?int\d+_t|size_t)\ ?)+[*(]?\d{0,2}\)?)$"
    );
    is_switch(value) || (!is_telling(name) && plain.is_match(value))
}

/// Whether the value of an option such as `--gpus` may be stored.
pub(super) fn is_plain_option(name: &str, value: &str) -> bool {
    // These are about a compiler's passes.
    is_switch(value)
        || !is_telling(name)
        || name.starts_with("-Rpass")
        || name.starts_with("-fpass")
}
