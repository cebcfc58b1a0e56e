use mazerace::grid::Axes;
use mazerace::scenario::Scenario;
use mazerace::solve::{DfsKind, Ties};

use super::*;
use crate::support::with_panes;

#[test]
fn one_control_sets_a_preset_for_all_panes_and_a_rule_for_one() {
    let mut window = Window::showing(with_panes(Scenario::new(7), &["dfs", "astar", "astar"]));
    window.click("Rules").click("CS50").click("Pane C").click("ties=row");
    let scenario = window.state().scenario();
    assert_eq!((scenario.solver(0).rules.dfs, scenario.axes()), (DfsKind::PushOnce, Axes::RowColumn));
    assert_eq!([1, 2].map(|pane| scenario.solver(pane).rules.ties), [Ties::Oldest, Ties::Row]);
    assert!(window.has("ties by row") && window.has("ties to the oldest"));
}
