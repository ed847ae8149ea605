//! `accord defects`.

use crate::Exit;
use crate::options::Places;
use accord_engine::expected::load_defects;
use accord_engine::{Error, Result};
use clap::Args;

#[derive(Debug, Args)]
pub struct Defects {
    /// A folder under expected/, such as gcc
    implementation: String,
    #[command(flatten)]
    places: Places,
}

impl Defects {
    pub fn execute(self) -> Result<Exit> {
        let name = &self.implementation;
        let defects = load_defects(&self.places.home()?.expected(), name)?;
        if defects.is_empty() {
            return Err(Error::Setup(format!(
                "no defect of `{name}` is listed; name a folder under expected/"
            )));
        }
        say!(
            "# Defects of {name}\n\nWritten by `accord defects {name}` from `expected/{name}/`. There are {}.",
            defects.len()
        );
        for defect in defects.values() {
            say!("\n## {}\n\n{}\n", defect.title.trim(), defect.reason.trim());
            defect.rule.iter().for_each(|rule| say!("- Rule: `{rule}`"));
            say!("- Releases: `{}`", defect.versions);
            defect.ticket.iter().for_each(|ticket| say!("- Ticket: {ticket}"));
            for seen in &defect.programs {
                let causes = seen.causes.iter().map(|filter| format!("`{filter}`"));
                let patterns = seen.symptoms.iter().map(|pattern| format!("`{pattern}`"));
                let symptoms: Vec<_> = causes.chain(patterns).collect();
                say!("- `{}` shows {}", seen.id, symptoms.join(" or "));
            }
        }
        Ok(Exit::AsExpected)
    }
}
