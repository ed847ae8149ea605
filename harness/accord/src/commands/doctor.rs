//! `accord doctor`.

use crate::options::SetupOptions;
use crate::{Exit, packed};
use accord_engine::session::{Programs, Session};
use accord_engine::{Platform, Selection};
use accord_run::build::Needs;
use accord_run::tracer::{Tracer, TracerKind};
use accord_run::{Environment, Result};
use clap::Args;
use std::collections::BTreeMap;

#[derive(Debug, Args)]
pub struct Doctor {
    #[command(flatten)]
    setup: SetupOptions,
}

fn row(name: &str, text: impl std::fmt::Display) {
    say!("{name:13}{text}");
}

fn describe(platform: &Platform) {
    let toolchain = &platform.toolchain;
    row("runner", &toolchain.profile.name);
    if platform.is_reference() {
        row("", "accord's own implementation, which shows nothing about any vendor's compiler");
    }
    for (language, compiler) in &toolchain.compilers {
        row(&language.to_string(), format!("{} at {}", compiler.banner, compiler.path.display()));
        row("", compiler.flags.join(" "));
        let probe = platform.probe(*language);
        let claim = platform
            .claimed(*language)
            .map_or("no known version".into(), |version| format!("OpenACC {version}"));
        let memory = if probe.separate_memory { "separate" } else { "shared" };
        match (compiler.front_end_only, probe.on_device) {
            _ if compiler.lowers => {
                row("", format!("claims {claim}; lowers directives, and makes no programs"))
            }
            (true, _) => row("", "checks sources, and makes no programs"),
            (_, false) => row("", format!("claims {claim}; runs on the host")),
            _ => row("", format!("claims {claim}; runs on the device, with {memory} memory")),
        }
        if compiler.lacks_interface {
            row("", "has no `openacc` module or header, so it gets the reference's");
        }
    }
    toolchain.unusable.iter().for_each(|(language, why)| row(&language.to_string(), why));
    row(
        "capabilities",
        toolchain.capabilities.keys().map(ToString::to_string).collect::<Vec<_>>().join(", "),
    );
    platform.runtime.iter().for_each(|runtime| row("runtime", runtime));
    row("device", &platform.device);
    platform.driver.iter().for_each(|driver| row("driver", driver));
    row("tracer", platform.tracer);
    platform.passed_over.iter().for_each(|why| row("", format!("passed over: {why}")));
}

impl Doctor {
    pub fn execute(self) -> Result<Exit> {
        let setup = self.setup.setup()?;
        let (home, cache) = (setup.folders.home()?, &setup.folders.cache);
        row("accord", env!("CARGO_PKG_VERSION"));
        home.cases().iter().for_each(|folder| row("cases", folder.display()));
        row("cache", cache.display());
        for kind in [TracerKind::Cupti, TracerKind::Nsys] {
            match Tracer::find_all(kind, None, packed::LIBRARIES, cache, &Environment::neutral()) {
                Ok(all) => {
                    let paths = all.iter().filter_map(Tracer::installation);
                    paths.for_each(|path| row(&kind.to_string(), path.display()))
                }
                Err(why) => row(&kind.to_string(), why),
            }
        }
        Environment::ignored_names().iter().for_each(|name| row("ignored", name));
        let Session { suite, expectations } = setup.open(&home, &Needs::all())?;
        describe(&suite.platform);
        let programs = Programs::Catalog.load(&home, &Selection::default())?;
        let mut obstacles = BTreeMap::<_, usize>::new();
        for program in &programs {
            if let Some(why) = suite.obstacle(program)? {
                *obstacles.entry(why).or_default() += 1;
            }
        }
        let possible = programs.len() - obstacles.values().sum::<usize>();
        row("programs", format!("{possible} of {} can be tried", programs.len()));
        obstacles.iter().for_each(|(why, count)| row("", format!("{count} cannot: {why}")));
        let ids: Vec<_> = programs.into_iter().map(|program| program.id).collect();
        expectations.orphans(&ids).for_each(|(name, id)| {
            row("stale", format!("`{name}` lists {id}, which is no program"))
        });
        Ok(Exit::AsExpected)
    }
}
