//! What an export says about the capture itself. The program's environment is never read.

use super::database::{Database, integer, text};
use super::{Session, thread_of};
use accord_events::Origin;
use regex::regex;

pub(super) fn origin(database: &Database) -> rusqlite::Result<Origin> {
    let mut origin = Origin { tracer: "nsys".to_owned(), ..Origin::default() };
    for table in ["EXPORT_META_DATA", "META_DATA_EXPORT"] {
        database.rows(table, &["name", "value"], |row| {
            if text(row, 0)?.as_deref() == Some("EXPORT_PRODUCT_VERSION") {
                origin.version = text(row, 1)?;
            }
            Ok(())
        })?;
    }
    let mut used = None;
    database.integers("TARGET_INFO_CUDA_CONTEXT_INFO", ["deviceId?"], |[device]| {
        used.get_or_insert(device);
    })?;
    database.rows("TARGET_INFO_GPU", &["name?", "cuDevice?"], |row| {
        if origin.device.is_none() || used == Some(integer(row, 1)?) {
            origin.device = text(row, 0)?;
        }
        Ok(())
    })?;
    Ok(origin)
}

/// Takes nsys's own word for it when it failed to collect events.
pub(super) fn diagnose(database: &Database, session: &mut Session) -> rusqlite::Result<()> {
    const WARNING: i64 = 2;
    const ERROR: i64 = 3;
    let loss = regex!(
        r"(?i)(CUDA|CUPTI|OpenACC).*(dropped|lost|fail|overflow|incomplete|not supported|could not)|(dropped|lost|fail|could not|unable).*(CUDA|CUPTI|OpenACC)"
    );
    database.rows("DIAGNOSTIC_EVENT", &["severity", "text", "globalPid?"], |row| {
        let message = text(row, 1)?.unwrap_or_default();
        if matches!(integer(row, 0)?, WARNING | ERROR) && loss.is_match(&message) {
            let reason = format!("nsys says: {}", message.lines().next().unwrap_or_default());
            session.lose(thread_of(integer(row, 2)?).pid, reason);
        }
        Ok(())
    })?;

    let mut sources = Vec::new();
    database.rows("META_DATA_CAPTURE", &["name", "value"], |row| {
        if text(row, 0)?.as_deref() == Some("CAPTURE_EVENT_TYPE") {
            sources.extend(text(row, 1)?);
        }
        Ok(())
    })?;
    let worked = session.events.iter().any(|issued| issued.event.activity.work_stream().is_some());
    if !worked && !sources.is_empty() && !sources.iter().any(|s| s.eq_ignore_ascii_case("cuda")) {
        let reason = "CUDA was not traced; profile with `-t cuda,nvtx,openacc`";
        session.lose(Session::EVERY_PROCESS, reason.to_owned());
    }
    Ok(())
}
