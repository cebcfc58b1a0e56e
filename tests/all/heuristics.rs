use mazerace::grid::{Grid, Moves, Pos, Size, Tile};
use mazerace::scenario::Scenario;
use mazerace::solve::{Ending, Formula, Verdict};
use proptest::prelude::*;

use crate::support::*;
use crate::textbook;

type Exact = fn(f64, f64, f64, f64) -> f64;

/// Formulas, each with the same thing in Rust, of dx, dy, x and y.
const FORMULAS: [(&str, Exact); 12] = [
    ("0", |_, _, _, _| 0.0),
    ("dx+dy", |dx, dy, _, _| dx + dy),
    ("(dx+dy)/49*49", |dx, dy, _, _| dx + dy),
    ("1.5*(dx+dy)", |dx, dy, _, _| 1.5 * (dx + dy)),
    ("dx+dy+1", |dx, dy, _, _| dx + dy + 1.0),
    ("h = math.sqrt(dx^2 + dy**2)", |dx, dy, _, _| dx.hypot(dy)),
    ("max(dx, dy) + (sqrt(2)-1)*min(dx, dy)", |dx, dy, _, _| dx.max(dy) + (2_f64.sqrt() - 1.0) * dx.min(dy)),
    ("min(max(dx,dy), 5*abs(x-y))", |dx, dy, x, y| dx.max(dy).min(5.0 * (x - y).abs())),
    ("max(dx - 1, min(dy, 3*abs(x-4)))", |dx, dy, x, _| (dx - 1.0).max(dy.min(3.0 * (x - 4.0).abs()))),
    ("dx*y/12", |dx, _, _, y| dx * y / 12.0),
    ("40 - x - y + 2*-dx/2/3", |dx, _, x, y| 40.0 - x - y - dx / 3.0),
    ("max(0, -(dx^2) + 2^(dy/4) - 1)", |dx, dy, _, _| (-dx * dx + (dy / 4.0).exp2() - 1.0).max(0.0)),
];

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_verdict_agrees_with_a_brute_force(maze in any_maze(), (text, exact) in prop::sample::select(&FORMULAS[..])) {
        let race = race(&scenario_of(&maze, &[&format!("astar={text}")]));
        let (goal, verdict) = (maze.ends()[1], race.runs[0].verdict.unwrap());
        let h = |pos: Pos| exact(pos.x.abs_diff(goal.x).into(), pos.y.abs_diff(goal.y).into(), pos.x.into(), pos.y.into());
        let real = |cost: u64| mazerace::grid::Cost(cost).as_f64() + 1e-9;
        let open = maze.grid.open_tiles().map(|tile| maze.grid.pos(tile));
        let tiles: Vec<(Pos, u64)> = open.filter_map(|pos| Some((pos, textbook::distance(&maze, pos)?))).collect();
        let too_high: Vec<Pos> = tiles.iter().filter(|&&(pos, distance)| h(pos) > real(distance)).map(|tile| tile.0).collect();
        let falls = |pos: &Pos| textbook::neighbours(&maze, *pos).into_iter().any(|(next, cost)| h(*pos) > real(cost) + h(next));
        let too_steep: Vec<Pos> = tiles.iter().map(|tile| tile.0).filter(falls).collect();

        match verdict {
            Verdict::Consistent => prop_assert!(too_high.is_empty() && too_steep.is_empty()),
            Verdict::Inconsistent { tile, .. } => prop_assert!(too_high.is_empty() && too_steep.contains(&tile.pos)),
            Verdict::Overestimates { tile, h: shown, distance } => {
                let tile = tile.pos;
                prop_assert!(too_high.contains(&tile) && (shown.as_f64() - h(tile)).abs() < 1e-6 && tiles.contains(&(tile, distance.0)));
            }
        }
        if verdict.is_admissible() {
            prop_assert_eq!(race.runs[0].outcome.path().map(|path| path.cost.0), textbook::distance(&maze, maze.ends()[0]));
        }
    }

    #[test]
    fn a_formula_for_a_built_in_heuristic_races_just_like_it(maze in any_maze()) {
        for (formula, built_in) in [(2, "astar-manhattan"), (5, "astar-euclidean"), (6, "astar-octile")] {
            let race = race(&scenario_of(&maze, &[&format!("astar={}", FORMULAS[formula].0), built_in]));
            prop_assert_eq!(&race.runs[0].record, &race.runs[1].record);
            prop_assert_eq!(race.runs[0].verdict, race.runs[1].verdict);
        }
    }

    #[test]
    fn no_typing_makes_the_parser_panic(words in prop::collection::vec(prop::sample::select(&["dx", "y", "2", ".", "1.5", "+", "-", "*", "/", "^", "(", ")", ",", " ", "min(", "sqrt(", "é", "{"][..]), 0..12)) {
        match words.concat().parse::<Formula>() {
            Ok(formula) => prop_assert_eq!(formula.text().parse::<Formula>().unwrap().value(Pos::new(1, 2), Pos::new(5, 9)).to_bits(), formula.value(Pos::new(1, 2), Pos::new(5, 9)).to_bits()),
            Err(error) => prop_assert!(!error.to_string().is_empty()),
        }
    }
}

/// A random expression with only the brackets that it needs: its text, its precedence and its value at dx = 4, y = 2.
fn any_expression() -> impl Strategy<Value = (String, u8, f64)> {
    let leaves = [("dx", 4.0), ("y", 2.0), ("3", 3.0), ("0.7", 0.7)].map(|(text, value)| (text.to_owned(), 4, value));
    prop::sample::select(leaves.to_vec()).prop_recursive(4, 16, 2, |inner| {
        (inner.clone(), inner, 0..9).prop_map(|(a, b, operator)| {
            let bound = |part: &(String, u8, f64), least: u8| {
                if part.1 < least { format!("({})", part.0) } else { part.0.clone() }
            };
            let infix = |sign: char, level: u8, value| {
                (format!("{}{sign}{}", bound(&a, level), bound(&b, level + 1)), level, value)
            };
            match operator {
                0 => infix('+', 1, a.2 + b.2),
                1 => infix('-', 1, a.2 - b.2),
                2 => infix('*', 2, a.2 * b.2),
                3 => (format!("{}/3", bound(&a, 2)), 2, a.2 / 3.0),
                4 => (format!("{}^2", bound(&a, 4)), 3, a.2 * a.2),
                5 => (format!("min({},{})", a.0, b.0), 4, a.2.min(b.2)),
                6 => (format!("max({},{})", a.0, b.0), 4, a.2.max(b.2)),
                7 => (format!("-{}", bound(&a, 4)), 2, -a.2),
                _ => (format!("abs({})", a.0), 4, a.2.abs()),
            }
        })
    })
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn formulas_mean_what_they_mean_in_mathematics((text, _, value) in any_expression()) {
        let found = text.parse::<Formula>().unwrap().value(Pos::new(1, 2), Pos::new(5, 9));
        prop_assert!((found - value).abs() <= 1e-9 * value.abs().max(1.0), "{text} gave {found}, not {value}");
    }
}

#[test]
fn mistakes_are_explained() {
    let (long, deep) = ("1+".repeat(100) + "1", format!("{}1{}", "(".repeat(17), ")".repeat(17)));
    let cases = [
        ("dx+dz", "\"dz\" is unknown"),
        ("2dx", "2*dx"),
        ("2(dx)", "operator"),
        ("dx+", "ends where"),
        ("", "ends where"),
        ("(dx", "never closed"),
        ("1,5*dx", "decimals take a point"),
        ("max(dx)", "two values"),
        ("max(dx,dy,1)", "two values"),
        ("-dx^2", "add brackets"),
        ("2^dx^2", "add brackets"),
        (&long, "200 characters"),
        (&deep, "limit of 16"),
    ];
    for (text, cause) in cases {
        let error = text.parse::<Formula>().unwrap_err();
        assert!(error.to_string().contains(cause), "{text}: {error}");
    }
}

#[test]
fn an_impossible_value_is_refused_with_its_tile() {
    let maze = corner_to_corner(grid(&["...", "..."]), Moves::Four);
    for (text, message) in [
        ("dx-1", "negative at tile (2, 0)"),
        ("1/dy", "finite number at tile (0, 1)"),
        ("max(0, sqrt(x-1))", "finite number at tile (0, 0)"),
    ] {
        let error = race(&scenario_of(&maze, &["bfs", &format!("astar={text}")])).check().unwrap_err();
        assert!(error.to_string().starts_with("pane B") && error.to_string().contains(message), "{error}");
    }
}

#[test]
fn an_admissible_but_inconsistent_formula_reopens_and_finds_the_optimum() {
    let scenario =
        |seed| with_panes(Scenario { loops: 30.0, ..Scenario::new(seed) }, &["astar=(dx+dy)*min(1, abs(y-9)/6)"]);
    let races: Vec<_> = (0..20).map(|seed| race(&scenario(seed))).collect();
    assert!(races.iter().all(|race| matches!(race.runs[0].verdict, Some(Verdict::Inconsistent { .. }))
        && race.standing(0).to_string() == "shortest"));
    assert!(races.iter().any(|race| race.runs[0].outcome.counts.reopened > 0));
}

#[test]
fn reopening_without_end_is_stopped_at_the_limit() {
    let mut field = Grid::filled(Size::new(60, 60), Tile::FLOOR);
    [Pos::new(58, 59), Pos::new(59, 58)].into_iter().for_each(|pos| field.put(pos, Tile::WALL));
    let maze = corner_to_corner(field, Moves::Eight);
    let race = race(&Scenario { mud: 40.0, seed: 1, ..scenario_of(&maze, &["astar=99*dx*dy", "bfs"]) });
    assert!(race.rows()[0].stopped && race.runs[1].outcome.ending == Ending::NoPath);
    assert!((360_000..360_008).contains(&race.runs[0].outcome.counts.reopened));
    assert_eq!(race.standing(0).to_string(), "stopped at limit");
}
