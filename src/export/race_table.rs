//! The result of one race, as a table or as JSON.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::Table;
use crate::generate::Generator;
use crate::race::{Race, Run};
use crate::scenario::{Scenario, pane_letter};
use crate::solve::{Ending, Verdict, frontier_name};
use crate::words::{duration_text, grouped};

/// The settings, besides seed and size, that shape a scenario's mazes.
pub(super) fn settings(scenario: &Scenario) -> Vec<String> {
    let percent = |name: &str, value: f64, applies: bool| applies.then(|| format!("{name} {value} %"));
    let words = [
        percent("loops", scenario.loops, scenario.loops > 0.0 && scenario.generates(Generator::is_perfect)),
        percent("density", scenario.density, scenario.generates(|generator| !generator.is_perfect())),
        percent("mud", scenario.mud, scenario.mud > 0.0),
        (!scenario.terrain.is_empty()).then(|| format!("terrain {}", scenario.terrain_text())),
        Some(format!("{}-way moves", scenario.moves as u8)),
        scenario.random_ends.then(|| "random ends".into()),
        scenario.drawing.has_tiles().then(|| "with drawn edits".into()),
    ];
    words.into_iter().flatten().collect()
}

/// The rules that the panes share: all of them, or those that are not the defaults.
pub(super) fn rules_line(scenario: &Scenario, with_defaults: bool) -> Option<String> {
    Some(scenario.shared_rules(with_defaults))
        .filter(|rules| !rules.is_empty())
        .map(|rules| format!("Rules: {}", rules.join(" · ")))
}

/// Such as "Seed 7 · 41×25 tiles · loops 10 % · 4-way moves".
pub(super) fn caption(scenario: &Scenario) -> String {
    let mut sizes: Vec<_> = scenario.sources().into_iter().map(|source| scenario.size_of(source)).collect();
    sizes.sort();
    sizes.dedup();
    let sizes: Vec<String> = sizes.iter().map(ToString::to_string).collect();
    let seed = if scenario.uses_seed() { format!("Seed {} · ", scenario.seed) } else { String::new() };
    format!("{seed}{} tiles · {}", sizes.join(" and "), settings(scenario).join(" · "))
}

pub fn race_table(race: &Race) -> Table {
    let row = |run: &Run| {
        let (counts, path) = (run.outcome.counts, run.outcome.path());
        vec![
            pane_letter(run.pane).to_string(),
            race.maze_of(run.pane).source.name().to_owned(),
            race.scenario.panes[run.pane].rules.iter().fold(run.solver.name(), |name, word| format!("{name}@{word}")),
            counts.steps.to_string(),
            counts.memory.to_string(),
            counts.generated.to_string(),
            counts.peak_frontier.to_string(),
            path.map_or("–".into(), |path| path.length().to_string()),
            path.map_or("–".into(), |path| path.cost.to_string()),
            run.time.map_or("–".into(), duration_text),
            race.standing(run.pane).to_string(),
        ]
    };
    let note = |run: &Run| {
        let reopened = run.outcome.counts.reopened;

        let is_news = |verdict: &Verdict| *verdict != Verdict::Consistent || run.solver.formula().is_some();
        let parts = [
            Some(race.scenario.own_rules(run.pane))
                .filter(|rules| !rules.is_empty())
                .map(|rules| format!("Own rules: {rules}.")),
            (run.solver.about().caveat)(&race.maze_of(run.pane).maze).map(|caveat| format!("{caveat}.")),
            run.verdict.filter(is_news).map(|verdict| format!("The heuristic is {verdict}.")),
            (reopened > 0).then(|| format!("Reopenings: {}.", grouped(reopened))),
            match (&run.marking, &run.outcome.ending) {
                (Some(marking), _) => Some(format!("{}. {}", run.solver.label(), marking.reason())),
                (None, Ending::Stopped { sentence, .. }) => Some(sentence.clone()),
                _ => None,
            },
        ];
        let parts: Vec<String> = parts.into_iter().flatten().collect();
        (!parts.is_empty()).then(|| format!("{}: {}", pane_letter(run.pane), parts.join(" ")))
    };
    let peak = format!("Peak {}", frontier_name(race.runs.iter().map(|run| run.solver.about())).to_lowercase());
    let header =
        ["Pane", "Generator", "Solver", "Steps", "Memory", "Generated", &peak, "Path length", "Cost", "Time", "Result"];
    Table {
        caption: caption(&race.scenario),
        header: header.map(String::from).into(),
        rows: race.runs.iter().map(row).collect(),
        numbers: 3..10,
        notes: rules_line(&race.scenario, false).into_iter().chain(race.runs.iter().filter_map(note)).collect(),
    }
}

#[derive(Serialize)]
struct RaceJson {
    seed: u64,
    /// JavaScript rounds a number past 2⁵³.
    seed_text: String,
    panes: Vec<PaneJson>,
}

#[derive(Serialize)]
struct PaneJson {
    #[serde(flatten)]
    fields: Map<String, Value>,
    /// Apart from the fields, because a million JSON values would be slow and large.
    path: Vec<[u32; 2]>,
}

pub fn race_json(out: &mut dyn Write, race: &Race) -> io::Result<()> {
    let mut panes = Vec::new();
    for (run, row) in race.runs.iter().zip(race.rows()) {
        let mut fields: Map<String, Value> = serde_json::from_value(serde_json::to_value(&row)?)?;
        fields.retain(|key, _| key != "seed" && (key != "reopened" || row.reopened.is_some()));
        let [start, goal] = race.maze_of(run.pane).maze.ends().map(<[u32; 2]>::from);
        fields.extend([("start".into(), json!(start)), ("goal".into(), json!(goal))]);
        if let Some(verdict) = run.verdict {
            let judged = json!({
                "admissible": verdict.is_admissible(),
                "consistent": verdict == Verdict::Consistent,
                "counterexample": verdict.counterexample().map(<[u32; 2]>::from),
            });
            fields.insert("heuristic".into(), judged);
        }
        let path = run.outcome.path().into_iter().flat_map(|path| &path.tiles).map(|&pos| pos.into()).collect();
        panes.push(PaneJson { fields, path });
    }
    serde_json::to_writer(
        &mut *out,
        &RaceJson { seed: race.scenario.seed, seed_text: race.scenario.seed.to_string(), panes },
    )?;
    writeln!(out)
}
