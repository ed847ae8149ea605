//! Runs each file in `files/`. Its comments say how to launch the kernel `main`, and what must come
//! of it, in order and interleaved. The kernel's one parameter is the address of 64 words, which start as 0.
//!
//! | Comment | Meaning |
//! |---|---|
//! | `// blocks: 2`, `// threads: 32` | The launch. Each is 1 unless given. |
//! | `// words: 1 -2 0x3f800000` | The first words afterwards. |
//! | `// prints: TEXT` | The kernel's output, without its last newline. |
//! | `// fails: KIND` | The launch stops with that `FailureKind`. |
//! | `// at: FILE:LINE`, `// says: TEXT` | The failure's source line, and a part of its message. |
//! | `// refused: TEXT` | The file does not parse or link, with that in the message. |

use accord_ptx::{Memory, Module, Object, Schedule, Shape};
use std::collections::BTreeMap;
use std::sync::Arc;

type Facts = BTreeMap<String, String>;

const WORDS: usize = 64;

fn word(text: &str) -> u32 {
    match text.strip_prefix("0x") {
        Some(hex) => u32::from_str_radix(hex, 16).unwrap(),
        None => text.parse::<i64>().unwrap() as u32,
    }
}

fn load(text: &str, memory: &mut Memory) -> Result<Module, String> {
    let text = format!(".version 7.3\n.target sm_52\n.address_size 64\n{text}");
    let object = Object::parse(text).map_err(|error| error.to_string())?;
    Module::load(&[Arc::new(object)], memory).map_err(|error| error.to_string())
}

/// What is not as the comments say.
fn complaints(text: &str, schedule: Schedule) -> Vec<String> {
    let comments = text.lines().filter_map(|line| line.strip_prefix("// ")?.split_once(": "));
    let wanted: Facts = comments.map(|(key, value)| (key.into(), value.into())).collect();
    let mut memory = Memory::new(0, 1 << 24);
    let module = match (load(text, &mut memory), wanted.get("refused")) {
        (Ok(module), None) => module,
        (Err(error), Some(part)) if error.contains(part) => return Vec::new(),
        (other, _) => return vec![format!("loading gave {:?}", other.err())],
    };
    let out = memory.allocate(4 * WORDS as u64).unwrap();
    memory.bytes(out, 4 * WORDS as u64).unwrap().fill(0);
    let count = |key| wanted.get(key).map_or(1, |text| word(text));
    let shape = Shape {
        grid: [count("blocks"), 1, 1],
        block: [count("threads"), 1, 1],
        dynamic_shared_bytes: 0,
    };
    let (kernel, arguments) = (module.kernel("main").unwrap(), [out.to_le_bytes().into()]);
    let outcome = module.launch(kernel, shape, &arguments, &mut memory, schedule);

    let mut complaints = Vec::new();
    let mut compare = |key: &str, seen: Option<String>| {
        if wanted.get(key) != seen.as_ref() {
            complaints.push(format!("{key}: {seen:?} ({:?})", outcome.failure));
        }
    };
    let failure = outcome.failure.as_ref();
    compare("fails", failure.map(|failure| format!("{:?}", failure.kind)));
    compare(
        "at",
        failure.and_then(|it| it.location.as_ref()).map(|at| format!("{}:{}", at.file, at.line)),
    );
    compare(
        "prints",
        String::from_utf8_lossy(&outcome.output).strip_suffix('\n').map(String::from),
    );
    if wanted
        .get("says")
        .is_some_and(|part| failure.is_none_or(|it| !it.to_string().contains(part)))
    {
        complaints.push(format!("says: {failure:?}"));
    }
    let words: Vec<_> =
        wanted.get("words").iter().flat_map(|text| text.split(' ')).map(word).collect();
    let bytes = memory.bytes(out, 4 * words.len() as u64).unwrap();
    let seen: Vec<_> = bytes.as_chunks().0.iter().map(|bytes| u32::from_le_bytes(*bytes)).collect();
    if seen != words {
        complaints.push(format!("words: {seen:x?}"));
    }
    assert!(
        failure.is_some() || !words.is_empty() || !outcome.output.is_empty(),
        "it expects nothing"
    );
    complaints
}

#[test]
fn each_file_does_what_its_comments_say() {
    let files: Vec<_> = glob::glob("tests/files/*.ptx").unwrap().flatten().collect();
    assert!(files.len() > 10);
    let mut all = Vec::new();
    for file in files {
        for schedule in [Schedule::InOrder, Schedule::Interleaved { seed: 1 }] {
            let complaints = complaints(&std::fs::read_to_string(&file).unwrap(), schedule);
            all.extend(
                complaints.iter().map(|it| format!("{}, {schedule:?}: {it}", file.display())),
            );
        }
    }
    assert!(all.is_empty(), "{}", all.join("\n"));
}

#[test]
fn a_wrong_comment_is_noticed() {
    let text = include_str!("files/divergence.ptx");
    assert_eq!(complaints(&text.replace("// words: 0", "// words: 9"), Schedule::InOrder).len(), 1);
    assert_eq!(complaints(&format!("// fails: Trap\n{text}"), Schedule::InOrder).len(), 1);
}

/// Each warp adds 1 to the first word 50 times, with nothing to keep the others out.
const RACE: &str = "// words: 200
.visible .entry main(.param .u64 out) {
  .reg .u32 %r<2>;
  .reg .u64 %a;
  .reg .pred %p;
  ld.param.u64 %a, [out];
  mov.u32 %r0, 0;
again:
  ld.u32 %r1, [%a];
  add.u32 %r1, %r1, 1;
  st.u32 [%a], %r1;
  add.u32 %r0, %r0, 1;
  setp.lt.u32 %p, %r0, 50;
  @%p bra again;
}";

#[test]
fn a_race_of_blocks_or_of_warps_shows_when_they_are_interleaved_as_the_seed_decides() {
    for launch in ["// blocks: 4", "// threads: 128"] {
        let text = format!("{launch}\n{RACE}");
        assert!(complaints(&text, Schedule::InOrder).is_empty());
        let sums = [1, 1, 2, 3].map(|seed| complaints(&text, Schedule::Interleaved { seed }));
        assert!(sums.iter().all(|sum| sum.len() == 1 && sum[0].starts_with("words")), "{sums:?}");
        assert_eq!(sums[0], sums[1]);
        assert!(sums.iter().any(|sum| *sum != sums[0]), "{sums:?}");
    }
}
