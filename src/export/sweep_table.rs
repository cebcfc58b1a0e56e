//! The summary of a sweep.

use std::ops::Range;

use super::{Table, race_table::settings};
use crate::lab::{Metric, Spread, Sweep};
use crate::scenario::pane_letter;

/// With two decimals, which is all that a quartile of whole numbers has.
pub fn number(value: f64) -> String {
    format!("{value:.2}")
}

/// Such as "Seeds 1 to 1000 · Kruskal · loops 10 % · 4-way moves".
pub(super) fn caption(sweep: &Sweep) -> String {
    let (scenario, seeds) = (sweep.plan.scenario(), sweep.plan.seeds());
    let sources: Vec<&str> = scenario.sources().iter().map(|source| source.label()).collect();
    let settings = [settings(scenario), scenario.shared_rules(false)].concat();
    format!("Seeds {} to {} · {} · {}", seeds.start(), seeds.end(), sources.join(", "), settings.join(" · "))
}

/// A table for each metric, and last [`wins_table`].
pub fn sweep_tables(sweep: &Sweep, wins_by: Metric) -> Vec<Table> {
    let sizes = || 0..sweep.plan.sizes().len();
    let spreads = |metric: Metric| {
        table(sweep, sizes(), metric.label().into(), ["Median", "Q1", "Q3", "Mean"].map(String::from), |size, pane| {
            let numbers = sweep.spread(size, pane, metric).map(Spread::summary);
            (0..4).map(|column| numbers.map_or("–".into(), |numbers| number(numbers[column]))).collect()
        })
    };
    let wins = Table { notes: vec![caption(sweep)], ..wins_table(sweep, sizes(), wins_by) };
    Metric::ALL.into_iter().map(spreads).chain([wins]).collect()
}

/// The share of seeds that each pane left unsolved, and on which it beat each other pane.
pub fn wins_table(sweep: &Sweep, sizes: Range<usize>, metric: Metric) -> Table {
    let others = (0..sweep.panes()).map(|other| format!("Beats {}", pane_letter(other)));
    let caption = format!(
        "Share unsolved, and how often a pane had lower {} on the same maze",
        metric.short_label().to_lowercase()
    );
    table(sweep, sizes, caption, ["Unsolved".to_owned()].into_iter().chain(others), |size, pane| {
        let shares = [Some(sweep.unsolved(size, pane))]
            .into_iter()
            .chain((0..sweep.panes()).map(|other| sweep.wins(size, pane, other, metric)));
        shares.map(|share| share.map_or("–".into(), |share| format!("{share:.1} %"))).collect()
    })
}

/// A row for each size and pane.
fn table(
    sweep: &Sweep,
    sizes: Range<usize>,
    caption: String,
    columns: impl IntoIterator<Item = String>,
    cells: impl Fn(usize, usize) -> Vec<String>,
) -> Table {
    let header: Vec<String> = ["Size".into(), "Pane".into()].into_iter().chain(columns).collect();
    let mut rows = Vec::new();
    for (index, size) in sizes.map(|index| (index, sweep.plan.sizes()[index])) {
        rows.extend(
            (0..sweep.panes())
                .map(|pane| [vec![size.to_string(), sweep.plan.pane_label(pane)], cells(index, pane)].concat()),
        );
    }
    Table { caption, numbers: 2..header.len(), header, rows, notes: Vec::new() }
}
