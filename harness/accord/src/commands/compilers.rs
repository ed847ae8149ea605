//! `accord compilers`.

use crate::options::Places;
use crate::{Exit, packed};
use accord_run::{Environment, Result};
use clap::Args;

#[derive(Debug, Args)]
pub struct Compilers {
    #[command(flatten)]
    places: Places,
}

impl Compilers {
    pub fn execute(self) -> Result<Exit> {
        let folder = packed::STAND_INS.install(&self.places.cache(), &Environment::inherited())?;
        say!("{}", folder.display());
        Ok(Exit::AsExpected)
    }
}
