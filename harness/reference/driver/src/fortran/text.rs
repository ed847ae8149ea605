//! Makes one text of all that the compiler would read as code.

use crate::failure::{Failure, Result};
use std::path::{Path, PathBuf};

/// Deeper files are taken to include each other.
const INCLUDE_DEPTH: usize = 64;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Free,
    /// With the last column that is read, if there is one.
    Fixed(Option<usize>),
}

pub struct Reader<'a> {
    pub form: Form,
    pub has_openmp: bool,
    pub folders: &'a [PathBuf],
}

/// It starts with a line marker, and needs no limit on the length of a line.
#[derive(Default)]
pub struct Text {
    pub bytes: Vec<u8>,
    /// It has `!@acc` lines, which gfortran alone would take for comments.
    pub has_conditional_code: bool,
}

fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('\\', "\\\\").replace('"', "\\\""))
}

/// The number and the quoted name in `# 12 "file" 2`.
fn marker(line: &[u8]) -> Option<(u32, Option<&str>)> {
    let rest = str::from_utf8(line.strip_prefix(b"#")?).ok()?.trim_start();
    let rest = rest.strip_prefix("line").unwrap_or(rest).trim_start();
    let (number, rest) = rest.split_once(' ').unwrap_or((rest, ""));
    let name = rest.rfind('"').map(|end| rest[..=end].trim_start());
    Some((number.parse().ok()?, name))
}

/// The name in `include 'name'`.
fn included(line: &[u8], form: Form) -> Option<&str> {
    let quote = line.iter().position(|byte| matches!(byte, b'\'' | b'"'))?;
    let keyword = line[..quote].iter().filter(|byte| !byte.is_ascii_whitespace());
    let is_continuation = form != Form::Free
        && line.starts_with(b"     ")
        && line.get(5).is_some_and(|mark| !b" \t0".contains(mark));
    if is_continuation || !keyword.map(u8::to_ascii_lowercase).eq(*b"include") {
        return None;
    }
    let mut parts = line[quote + 1..].splitn(2, |byte| *byte == line[quote]);
    let (name, rest) = (parts.next()?, parts.next()?.trim_ascii());
    str::from_utf8(name).ok().filter(|_| rest.is_empty() || rest.starts_with(b"!"))
}

impl Reader<'_> {
    pub fn read(&self, name: &str, source: &[u8]) -> Result<Text> {
        let mut text = Text::default();
        let is_marked = source.split(|byte| *byte == b'\n').next().and_then(marker).is_some();
        if !is_marked {
            text.bytes.extend(format!("# 1 {}\n", quoted(name)).bytes());
        }
        self.append(name, source, 0, &mut text).map(|()| text)
    }

    fn append(&self, name: &str, source: &[u8], depth: usize, text: &mut Text) -> Result<()> {
        let (mut file, mut number) = (quoted(name), 1u32);
        let source = source.strip_prefix("\u{feff}".as_bytes()).unwrap_or(source);
        for line in source.split_inclusive(|byte| *byte == b'\n') {
            let line = line.strip_suffix(b"\n").unwrap_or(line);
            let mut line = line.strip_suffix(b"\r").unwrap_or(line).to_vec();
            number = number.saturating_add(1);
            if let Some((next, named)) = marker(&line) {
                (number, file) = (next, named.map_or(file, String::from));
            } else {
                text.has_conditional_code |= self.uncover(&mut line, b"@acc");
                if self.has_openmp {
                    self.uncover(&mut line, b"$");
                }
                self.fit(&mut line);
            }
            let Some(path) = included(&line, self.form).and_then(|name| self.find(name)) else {
                text.bytes.extend(line.iter().chain(b"\n"));
                continue;
            };
            let name = path.strip_prefix(".").unwrap_or(&path).display().to_string();
            if depth == INCLUDE_DEPTH {
                return Err(format!("{name} includes itself").into());
            }
            text.bytes.extend(format!("# 1 {} 1\n", quoted(&name)).bytes());
            let source = std::fs::read(&path).map_err(Failure::at(&path))?;
            self.append(&name, &source, depth + 1, text)?;
            text.bytes.extend(format!("# {number} {file} 2\n").bytes());
        }
        Ok(())
    }

    fn find(&self, name: &str) -> Option<PathBuf> {
        self.folders.iter().map(|folder| Path::join(folder, name)).find(|path| path.is_file())
    }

    /// Blanks the sentinel of a line that is code only under a condition, and says whether this was one.
    fn uncover(&self, line: &mut [u8], sentinel: &[u8]) -> bool {
        let start = match self.form {
            Form::Free => line.len() - line.trim_ascii_start().len(),
            Form::Fixed(_) => 0,
        };
        let marks: &[u8] = if self.form == Form::Free { b"!" } else { b"!cC*" };
        let end = start + 1 + sentinel.len();
        let has_sentinel = line.get(start..end).is_some_and(|found| {
            marks.contains(&found[0]) && found[1..].eq_ignore_ascii_case(sentinel)
        });
        let is_code = has_sentinel
            && match self.form {
                Form::Free => line.get(end).is_some_and(|next| b" \t&".contains(next)),
                Form::Fixed(_) => {
                    let label = line.iter().take(5).skip(end).take_while(|it| **it != b'\t');
                    { label }.all(|byte| matches!(byte, b' ' | b'0'..=b'9'))
                }
            };
        if is_code {
            line[start..end].fill(b' ');
        }
        is_code
    }

    /// Cuts a line of fixed form at the last column, and pads it, for a string that goes on in the next line.
    fn fit(&self, line: &mut Vec<u8>) {
        let Form::Fixed(Some(length)) = self.form else { return };
        let is_comment = line.first().is_some_and(|first| b"cC*!".contains(first));
        if line.starts_with(b"#") || (is_comment && line.get(1) != Some(&b'$')) {
            return;
        }
        // A tab among the first columns leads to the seventh, or to the sixth if a digit follows.
        let skipped = match line.iter().take(6).position(|byte| *byte == b'\t') {
            Some(tab) if matches!(line.get(tab + 1), Some(b'1'..=b'9')) => {
                4usize.saturating_sub(tab)
            }
            Some(tab) => 5 - tab,
            None => 0,
        };
        if is_comment {
            line.truncate(length - skipped);
        } else {
            line.resize(length - skipped, b' ');
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(form: Form, folders: &[PathBuf], source: &str) -> String {
        let text = Reader { form, has_openmp: true, folders }.read("a.f", source.as_bytes());
        String::from_utf8(text.unwrap().bytes).unwrap()
    }

    #[test]
    fn fixed_form_is_cut_and_padded_and_comments_are_kept() {
        let source =
            "      a = 1 + 2\r\n\tb='\nc a long comment\nc$acc wait(1) x\nC$    c\n*$omp\n";
        assert_eq!(
            read(Form::Fixed(Some(13)), &[], source),
            "# 1 \"a.f\"\n      a = 1 +\n\tb='    \nc a long comment\nc$acc wait(1)\n      c      \n*$omp\n"
        );
    }

    #[test]
    fn included_files_keep_their_lines() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("b.h"), "!@acc x = 1").unwrap();
        let source = "# 7 \"a.F90\"\n INCLUDE 'b.h' ! why\ninclude 'absent.h'\n";
        assert_eq!(
            read(Form::Free, &[folder.path().into()], source),
            format!(
                "# 7 \"a.F90\"\n# 1 \"{}/b.h\" 1\n      x = 1\n# 8 \"a.F90\" 2\ninclude 'absent.h'\n",
                folder.path().display()
            )
        );
    }
}
