//! The `REPORT.md` of a reproducer: what a vendor needs to know.

use super::{Sample, script};
use crate::text::{diff_text, fenced, markdown, setup, without_folders};
use accord_engine::build::recipe::EXECUTABLE;
use accord_engine::store::Results;
use accord_events::Direction;

const MAX_STEPS: usize = 30;

fn figures(sample: &Sample) -> String {
    let steps = sample.evidence.trace().map(accord_engine::judge::steps).unwrap_or_default();
    let row = |step: &accord_engine::judge::Step| {
        let [up, down] =
            [Direction::Upload, Direction::Download].map(|direction| step.bytes(direction).1);
        let launches = step
            .events
            .iter()
            .filter(|e| matches!(e.activity, accord_events::Activity::Launch(_)))
            .count();
        format!("| {} | {up} | {down} | {launches} |\n", markdown(step.name))
    };
    let rows: String = steps.iter().take(MAX_STEPS).map(row).collect();
    format!("| Step | Bytes up | Bytes down | Launches |\n|---|--:|--:|--:|\n{rows}")
}

/// `runs` are all that were given, and `results` is the one that `sample` comes from.
pub(super) fn write(
    sample: &Sample,
    control: Option<&Sample>,
    results: &Results,
    runs: &[Results],
) -> String {
    let (program, outcome, platform) =
        (&sample.evidence.program, &sample.outcome, &results.platform);
    let mut text = format!(
        "# {}\n\n{}\n",
        markdown(outcome.known.first().map_or(&outcome.title, |known| &known.title)),
        markdown(&program.guards)
    );
    text.extend(
        outcome
            .known
            .iter()
            .filter_map(|known| Some(format!("\nTicket: {}\n", markdown(known.ticket.as_ref()?)))),
    );
    if outcome.unwitnessed {
        text += "\nThis case is unwitnessed: no compiler has been seen to pass it. Check it against the rule first.\n";
    }
    text +=
        "\n## To reproduce\n\nRun `./run.sh`. It needs the compiler and a GPU, and nothing else. ";
    text += match script::needs_trace(outcome) {
        true => {
            "The program's values do not show the finding, so see the trace below. Its commands:\n\n"
        }
        false => {
            "It exits with a status other than 0 for as long as the defect is there. Its commands:\n\n"
        }
    };
    let mut commands = script::build_commands(program, platform);
    commands.push(script::run_command(program, outcome, platform).0);
    text += &fenced("sh", &commands.join("\n"));
    text += "\n## Expected and observed\n\nIn each diff, `-` is expected and `+` is observed.\n";
    for finding in outcome.notable() {
        text += &format!("\n**{}**\n\n", markdown(&finding.symptom()));
        let rule = program.rule(finding.rule.as_ref());
        text.extend(rule.map(|rule| {
            format!(
                "- Rule ({} level), OpenACC §{}, `{}`: {}\n",
                finding.level,
                rule.section,
                rule.id,
                markdown(&rule.says)
            )
        }));
        text.extend(finding.source.iter().map(|at| {
            format!("- At {}\n", markdown(&format!("{}:{}: {}", at.file, at.line, at.text)))
        }));
        text += &format!("\n{}", fenced("diff", &diff_text(finding)));
    }
    if sample.evidence.trace().is_some() {
        let nsys = format!(
            "{}nsys profile -t cuda,nvtx -s none -o trace ./{EXECUTABLE}\nnsys stats -r cuda_gpu_trace trace.nsys-rep",
            script::settings(program, platform)
        );
        text += &format!(
            "\n## Trace\n\nEach step begins with an NVTX mark. After `./run.sh`:\n\n{}",
            fenced("sh", &nsys)
        );
        text += &format!(
            "\nThe figures to expect while the defect is there, with the runtime's own small copies:\n\n{}",
            figures(sample)
        );
    }
    text += "\n## Releases and optimisation levels\n\n| Compiler | Level | Device | Verdict |\n|---|---|---|---|\n";
    for run in runs {
        for other in run.results.iter().filter(|other| other.id == outcome.id) {
            let (toolchain, word) = (
                &run.platform.toolchain,
                if other.is_broken() { "fails".to_owned() } else { other.verdict.to_string() },
            );
            let version = toolchain
                .version(Some(program.language))
                .map(ToString::to_string)
                .unwrap_or_default();
            let cells = [
                format!("{} {version}", toolchain.profile.name),
                format!("-{}", toolchain.optimisation(program)),
                run.platform.device.clone(),
                word,
            ];
            text += &format!("| {} |\n", cells.map(|cell| markdown(&cell)).join(" | "));
        }
    }
    text += "\nOthers were not tried.\n\n## Control\n\n";
    text += &match control {
        Some(Sample { outcome, .. }) => format!(
            "`control/run.sh` builds a related program that passes with the same compiler and flags: {} ({}).\n",
            markdown(&outcome.title),
            markdown(outcome.id.as_str())
        ),
        None => "The run had no related program that passed.\n".to_owned(),
    };
    text += "\n## Set-up\n\n| | |\n|---|---|\n";
    text.extend(
        setup(platform, &results.revision)
            .iter()
            .filter(|(name, _)| name != "Flags")
            .map(|(name, value)| format!("| {name} | {} |\n", markdown(value))),
    );
    without_folders(&text)
}
