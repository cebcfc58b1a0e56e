use mazerace::export::{self, Kind};
use mazerace::grid::Size;
use mazerace::lab::{Metric, Plan, Spread, Sweep};
use mazerace::progress::Progress;
use mazerace::race::Row;
use mazerace::scenario::Scenario;

use crate::figures::texts;
use crate::support::*;

fn plan() -> Plan {
    let scenario = Scenario { title: "=1+1 | <b>*x*".into(), allow_blocked: true, loops: 10.0, ..Scenario::new(0) };
    let scenario = with_panes(scenario, &["bfs", "astar=2*max(dx,dy)*1", "random:bfs"]);
    Plan::new(&scenario, &[Size::new(20, 11), Size::new(9, 9)], 5..=44).unwrap()
}

fn sweep() -> Sweep {
    plan().run(&Progress::default()).unwrap().unwrap()
}

fn untimed(rows: &[Row]) -> Vec<Row> {
    rows.iter().map(|row| Row { generate_ms: None, solve_ms: None, ..row.clone() }).collect()
}

fn written(kind: Kind) -> String {
    let mut bytes = Vec::new();
    export::write_sweep(&mut bytes, kind, &sweep(), Metric::Steps).unwrap();
    String::from_utf8(bytes).unwrap()
}

#[test]
fn rows_are_the_single_races_on_any_number_of_threads() {
    let singles = (0..2).flat_map(|size| (5..=44).flat_map(move |seed| race(&plan().race(size, seed)).rows()));
    let singles = untimed(&singles.collect::<Vec<_>>());
    assert_eq!((singles.len(), singles[0].width, singles[239].width), (240, 9, 21));
    for threads in [1, 5] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        assert_eq!(untimed(&pool.install(sweep).rows), singles);
    }
}

#[test]
fn quartiles_are_interpolated() {
    let spread = Spread::of(vec![(7.0, 70), (1.0, 10), (20.0, 200), (2.0, 20)]).unwrap();
    assert_eq!((spread.summary(), spread.seeds), ([4.5, 1.75, 10.25, 7.5], [10, 20, 200]));
    assert_eq!(Spread::of(Vec::new()), None);
}

#[test]
fn the_summary_follows_from_the_rows() {
    let sweep = sweep();
    let races: Vec<&[Row]> = sweep.rows[120..].chunks(3).collect();
    let share = |holds: fn(&&&[Row]) -> bool| races.iter().filter(holds).count() as f64 * 2.5;
    assert_eq!(sweep.wins(1, 1, 0, Metric::Steps), Some(share(|race| race[1].steps < race[0].steps)));
    assert_eq!(sweep.wins(1, 0, 1, Metric::Excess), Some(share(|race| race[0].cost < race[1].cost)));
    assert_eq!(sweep.wins(1, 0, 2, Metric::Steps), None, "they never share a maze");
    assert!(sweep.unsolved(1, 2) > 0.0 && sweep.unsolved(1, 2) == share(|race| !race[2].found));
    let lengths: Vec<u32> = races.iter().filter_map(|race| race[2].path_length).collect();
    assert_eq!(
        sweep.spread(1, 2, Metric::PathLength).unwrap().mean,
        f64::from(lengths.iter().sum::<u32>()) / lengths.len() as f64
    );
}

#[test]
fn formulas_and_titles_stay_text() {
    let markdown = written(Kind::Markdown);
    assert!(
        markdown.starts_with(r"# =1+1 \| \<b\>\*x\*") && markdown.contains(r"A\* h = 2\*max(dx,dy)\*1 |"),
        "{markdown}"
    );
    let csv = written(Kind::Csv);
    let records: Vec<_> = csv::Reader::from_reader(csv.as_bytes()).into_records().map(Result::unwrap).collect();
    assert_eq!(&records[1][3], "astar=2*max(dx,dy)*1");
    assert!(records.iter().flatten().all(|cell| !cell.starts_with(['=', '+', '-', '@'])));
    let words = texts(&written(Kind::Svg));
    for label in ["=1+1 | <b>*x*", "Steps (tiles expanded)", "Tiles in the maze", "21×11", "Pane and maze size (tiles)"]
    {
        assert!(words.iter().any(|text| text == label), "{label} is not in {words:?}");
    }
}

#[test]
fn a_sweep_can_be_cancelled_and_has_limits() {
    let long = Plan::new(&Scenario::new(0), &[], 1..=1_000_000).unwrap();
    let (sweep, fraction) = cancelled_midway(|progress| long.run(progress));
    assert!(sweep.unwrap().is_none() && fraction > 0.0 && fraction < 0.5);
    assert!(Plan::new(&Scenario::new(0), &[], 0..=u64::MAX).unwrap_err().to_string().contains("1,000,000"));
    assert_eq!(
        Plan::new(&Scenario::new(0), &[], u64::MAX..=u64::MAX)
            .unwrap()
            .run(&Progress::default())
            .unwrap()
            .unwrap()
            .rows
            .len(),
        4
    );
}

/// This compares no speeds: by symmetry it holds however slow or noisy the machine is.
#[test]
fn a_pane_beats_its_twin_on_time_as_often_as_it_loses() {
    let plan = Plan::new(&with_panes(Scenario::new(0), &["bfs"; 4]), &[], 1..=1000).unwrap();
    let sweep = plan.run(&Progress::default()).unwrap().unwrap();
    let wins = |pane, other| sweep.wins(0, pane, other, Metric::Time).unwrap();
    for (pane, other) in [(0, 1), (0, 3), (1, 2), (2, 3)] {
        assert!(
            (wins(pane, other) - wins(other, pane)).abs() < 20.0,
            "{pane} beats {other} on {} %",
            wins(pane, other)
        );
    }
}
