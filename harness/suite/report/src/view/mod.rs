//! The view model: what the pages, the Markdown and the JUnit file say of a run's programs.
//!
//! A [`RunView`] turns each outcome and its stored record into an [`Entry`]. Templates only lay
//! entries out, and scripts only filter them.

mod category;
mod commands;
mod defect;
mod entry;
mod glossary;
mod harm;
mod miss;
mod names;
mod run;
mod search;
mod source;

pub(crate) use category::Category;
pub(crate) use defect::{DefectView, Listed};
pub(crate) use entry::Entry;
pub(crate) use glossary::WORDS;
pub(crate) use harm::failures;
pub(crate) use miss::RuleView;
pub(crate) use names::{feature_name, feature_rank, language_name};
pub(crate) use run::{Record, RunView};
pub(crate) use source::SourceView;
