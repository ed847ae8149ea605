//! CUDA Fortran and CUDA's libraries are out of scope. This finds the first use of them, so that there is one message.

use crate::failure::Failure;
use accord_syntax::{Token, Tree, Words, among};
use accord_translator::{Diagnostic, Severity};
use std::path::Path;

const LIBRARIES: &str = "cuda cudart cudart_static cudadevrt cudafor cudafor2 cublas cublasLt cufft cufftw curand \
    cusparse cusolver cutensor nccl nvshmem nvToolsExt nvhpcwrapnvtx nvrtc";
const MODULES: &str = "cudafor cudadevice cublas cublas_v2 cublasxt cufft cufftxt curand curand_device cusparse \
    cusolverdn cutensor cutensorex nccl nvshmem nvtx openacc_curand openacc_cublas";
const HEADERS: &str = "cuda.h cuda_runtime.h cuda_runtime_api.h cuda_profiler_api.h cublas.h cublas_v2.h cublasXt.h \
    cufft.h cufftXt.h curand.h curand_kernel.h cusparse.h cusparse_v2.h cusolverDn.h cusolverSp.h cutensor.h nccl.h \
    nvshmem.h nvToolsExt.h openacc_curand.h";
const ATTRIBUTES: &str = "device managed pinned constant shared texture";

pub fn is_library(name: &str) -> bool {
    among(name, LIBRARIES)
}

pub fn out_of_scope(file: &str, line: u32, what: &str) -> Failure {
    let message = format!("{what}: CUDA Fortran, CUDA C and CUDA's libraries are out of its scope");
    vec![Diagnostic { file: file.into(), line, severity: Severity::Error, message, rule: None }]
        .into()
}

/// `has_module` says whether the user has a module of this name, which is then not CUDA's.
pub fn in_fortran(
    tree: &Tree,
    name: &str,
    reads_cuf_lines: bool,
    has_module: impl Fn(&str) -> bool,
) -> Option<Failure> {
    let lines = || tree.tokens().chunk_by(|left, right| left.line == right.line);
    let is_own = |module: &str| {
        has_module(module) || lines().any(|it| (it.text(0), it.text(1)) == ("module", module))
    };
    let in_code = lines().find_map(|line| Some((line[0].line, in_statement(line, is_own)?)));
    let is_cuf = |line: &[u8]| {
        line.trim_ascii_start().get(..5).is_some_and(|start| start.eq_ignore_ascii_case(b"!$cuf"))
    };
    let in_comment = || {
        let at = tree.source().split(|byte| *byte == b'\n').position(is_cuf)?;
        reads_cuf_lines.then(|| (at as u32 + 1, "`!$cuf`".to_owned()))
    };
    let (line, what) = in_code.or_else(in_comment)?;
    let origin = tree.origin(line);
    Some(out_of_scope(origin.file.as_deref().unwrap_or(name), origin.line, &what))
}

fn in_statement(line: &[Token], is_own: impl Fn(&str) -> bool) -> Option<String> {
    let texts = || line.iter().map(|token| token.text.as_str());
    if line.text(0) == "use" {
        let module = line.text(texts().position(|it| it == "::").unwrap_or(0) + 1);
        return (among(module, MODULES) && !is_own(module)).then(|| format!("`use {module}`"));
    }
    let is_assignment = texts().take_while(|it| *it != "::").any(|it| it == "=");
    let colons = texts().position(|it| it == "::").unwrap_or(0);
    (0..line.len()).find_map(|at| match (line.text(at), line.text(at + 1), line.text(at + 2)) {
        ("<", "<", "<") => Some("`<<<`".into()),
        ("attributes", "(", kind) if at == 0 && !is_assignment => {
            Some(format!("`attributes({kind})`"))
        }
        (",", attribute, "," | "::") if at < colons && among(attribute, ATTRIBUTES) => {
            let count = |bracket| texts().take(at).filter(|it| *it == bracket).count();
            (count("(") == count(")")).then(|| format!("the attribute `{attribute}`"))
        }
        _ => None,
    })
}

/// From the preprocessor's `FILE:LINE:COLUMN: fatal error: HEADER: No such file`, in any language.
pub fn in_missing_header(messages: &str) -> Option<Failure> {
    messages.lines().find_map(|message| {
        let mut parts = message.split(": ");
        let mut place = parts.next()?.rsplitn(3, ':').skip(1);
        let header = parts.find(|part| among(part.rsplit('/').next().unwrap_or(part), HEADERS))?;
        let (line, file) = (place.next()?.parse().ok()?, place.next()?);
        Some(out_of_scope(file, line, &format!("`#include <{header}>`")))
    })
}

/// Where a toolkit is installed, the preprocessor finds its headers.
pub fn in_preprocessed(text: &[u8]) -> Option<Failure> {
    let markers = text.split(|byte| *byte == b'\n').filter_map(|line| {
        let (line, rest) = str::from_utf8(line.strip_prefix(b"# ")?).ok()?.split_once(" \"")?;
        let (file, flags) = rest.rsplit_once('"')?;
        Some((line.parse::<u32>().ok()?, file, flags.split_whitespace().next()))
    });
    let is_theirs = |file: &Path| {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        name != "nvToolsExt.h"
            && among(&name, HEADERS)
            && file.with_file_name("cuda_fp16.h").exists()
    };
    let mut markers = markers.skip_while(|it| it.2 != Some("1") || !is_theirs(it.1.as_ref()));
    let header = Path::new(markers.next()?.1).file_name()?.display();
    let mut depth = 1;
    let (next_line, file, _) = markers.find(|(_, _, flag)| {
        depth += i32::from(*flag == Some("1")) - i32::from(*flag == Some("2"));
        depth == 0
    })?;
    Some(out_of_scope(file, next_line.saturating_sub(1), &format!("`#include <{header}>`")))
}
