use std::sync::Arc;

use mazerace::export::{Figure, Kind};
use mazerace::grid::{Moves, Pos, Size, Tile};
use mazerace::import::{self, Opened};
use mazerace::picture::Replay;
use mazerace::progress::Progress;
use mazerace::race::{Race, RunOptions, build_maze};
use mazerace::scenario::{OwnMaze, Scenario, Source, Time};
use proptest::prelude::*;

use crate::support::*;

pub fn reopened(bytes: &[u8]) -> Scenario {
    match import::read_bytes(bytes, &import::Given::default()).unwrap() {
        Opened::Scenario(scenario, _) => *scenario,
        other => panic!("it was read as {other:?}"),
    }
}

/// With text, an own maze, a drawing and a step.
fn any_document() -> impl Strategy<Value = Scenario> {
    let pos = || (0..20_u32, 0..20_u32).prop_map(|(x, y)| Pos::new(x, y));
    let strokes = prop::collection::vec(
        (0..4_usize, pos(), prop::sample::select(&[Tile::WALL, Tile::FLOOR, Tile::MUD][..])),
        0..20,
    );
    let time = prop_oneof![Just(Time::END), (0..99_u32).prop_map(Time::Solve), (0..99_u32).prop_map(Time::Generate)];
    let ends = prop::array::uniform4(prop::option::of(pos()));
    (any_scenario(), prop::option::of(any_maze()), strokes, time, ends, "[a-z \"'\\\\\n\t\0<&迷]{0,20}").prop_map(
        |(mut scenario, own, strokes, time, ends, text)| {
            if let Some(own) = own {
                scenario.own_maze = Some(Arc::new(OwnMaze { ends: own.ends(), grid: own.grid }));
                scenario.panes[0].source = Source::File;
            }
            for (pane, pos, tile) in strokes {
                scenario.drawing.paint(scenario.panes[pane % scenario.panes.len()].source, pos, tile);
            }
            (scenario.ends, scenario.drawing.ends) = ([ends[0], ends[1]], [ends[2], ends[3]]);
            Scenario { time, title: text.clone(), notes: text.clone(), question: text, ..scenario }
        },
    )
}

/// A drawing on an own maze may be merged into its rows, so those two are compared by the mazes that they give.
fn assert_same(a: &Scenario, b: &Scenario) {
    for source in a.sources() {
        assert_eq!(build_maze(a, source), build_maze(b, source));
    }
    let rest = |scenario: &Scenario| {
        let mut rest = Scenario { own_maze: None, ..scenario.clone() };
        rest.drawing.remove_tiles_of(Source::File);
        rest
    };
    assert_eq!(rest(a), rest(b));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_scenario_survives_toml(scenario in any_document()) {
        assert_same(&scenario, &reopened(scenario.to_toml().unwrap().as_bytes()));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_scenario_survives_png(scenario in any_document()) {
        let figure = Figure { title: scenario.title.clone(), time: scenario.time, tile_px: Some(3), ..Figure::default() };
        assert_same(&scenario, &reopened(&exported(&replay(&scenario), Kind::Png, &figure)));
    }
}

#[test]
fn the_largest_maze_survives_png() {
    let maze = build_maze(
        &Scenario { size: Size::new(4097, 4097), ..Scenario::new(3) },
        "division".parse().map(Source::Generator).unwrap(),
    )
    .unwrap();
    let scenario = scenario_of(&maze, &["dfs"]);
    let replay = Replay::new(Race::run(&scenario, RunOptions::default(), &Progress::default()).unwrap());
    assert!(reopened(&exported(&replay, Kind::Png, &Figure::default())) == scenario);
}

#[test]
fn version_1_files_still_open_whole() {
    let scenario = reopened(include_bytes!("../fixtures/version-1.toml"));
    assert_eq!(scenario, reopened(include_bytes!("../fixtures/version-1.png")));
    assert_eq!((scenario.seed, scenario.time, scenario.moves), (u64::MAX, Time::Solve(6), Moves::Eight));
    assert_eq!((scenario.title.as_str(), scenario.question.as_str()), ("Every key of version 1", "迷宫 <&>?"));
    let race = race(&scenario);
    assert_eq!(race.maze_of(0).maze.ends(), [Pos::new(3, 1), Pos::new(7, 3)]);
    assert_eq!(rows(&race.maze_of(0).maze.grid), ["#########", ".~~~....#", "#~#####.#", "#........", "#########"]);
    assert_eq!(race.runs.iter().map(|run| run.outcome.counts.steps).collect::<Vec<_>>(), [8, 10, 20, 7]);
}

#[test]
fn a_hand_written_scenario_needs_few_keys() {
    let scenario =
        reopened(b"\xef\xbb\xbfversion = 1\r\nmoves = 8\r\n[maze]\r\nrows = '''\r\n  .~G\r\n  S#.\r\n'''\r\n");
    let maze = build_maze(&scenario, Source::File).unwrap();
    assert_eq!((rows(&maze.grid), maze.ends()), (vec![".~.".into(), ".#.".into()], [Pos::new(0, 1), Pos::new(2, 0)]));
    assert_eq!(scenario.solver(2).name(), "astar-octile");
}

#[test]
fn what_is_wrong_with_a_scenario_is_named() {
    let cases = [
        ("version = 1\nloosp = 3", "line 2, \"loosp = 3\": unknown field `loosp`"),
        ("version = 3\nwormholes = 3", "version 3 scenario"),
        ("panes = ['bfs']", "version = 2"),
        ("version = 1\nsize = [21, 11, 5]", "two numbers, not 3"),
        ("version = 1\nstart = [1, 1, 'x']", "line 2"),
        ("version = 1\nmud = 101", "mud is a percentage"),
        ("version = 1\nmud = nan", "mud is a percentage"),
        ("version = 1\nseed = -1", "seed is a whole number"),
        ("version = 1\nsize = [9999, 9]", "4,097"),
        ("version = 1\npanes = []", "one to four"),
        ("version = 1\npanes = ['file:bfs']", "there is none"),
        ("version = 1\npanes = ['bsf']", "\"bsf\" is not a solver"),
        ("version = 1\n[maze]\nrows = '''\n..\n.\n'''", "row 2 has 1 tiles"),
        ("version = 1\n[drawn.prim]\nat = [4294967295, 0]\nrows = '#'", "limit"),
    ];
    for (text, cause) in cases {
        let error = import::read_bytes(text.as_bytes(), &import::Given::default()).unwrap_err();
        assert!(error.to_string().contains(cause), "{text}: {error}");
    }
}

#[test]
fn a_scenario_in_another_encoding_is_refused() {
    for title in [&b"f\xfcr"[..], b"\xc3\xd4\xb9\xac"] {
        let error = import::read_bytes(&[b"version = 1\ntitle = '", title, b"'"].concat(), &import::Given::default())
            .unwrap_err();
        assert!(error.to_string().starts_with("line 2 is not UTF-8"), "{error}");
    }
}

#[test]
fn a_hostile_scenario_gets_a_short_printable_refusal() {
    let long = "x\u{7f}`".repeat(100_000);
    let cases = [
        (format!("panes = [{}]", "1,".repeat(10_000_000)), "100,000 words"),
        (format!("{} = 1", "x".repeat(100_000)), "unknown field"),
        (format!("'{long}' = 1"), "line 2"),
        (format!("seed = '{long}'"), "line 2"),
        (format!("loops = '{}'", "x".repeat(100_000)), "invalid type"),
        ("panes = [\"\\u001b[2J\"]".into(), "not a solver"),
    ];
    for (line, cause) in cases {
        let message = import::read_bytes(format!("version = 1\n{line}").as_bytes(), &import::Given::default())
            .unwrap_err()
            .to_string();
        assert!(
            message.contains(cause) && message.len() < 700 && !message.contains(char::is_control),
            "{message:.900}"
        );
    }
}

#[test]
fn a_png_reopens_with_its_text_moved_behind_the_pixels() {
    let png = include_bytes!("../fixtures/version-1.png");
    let from = png.windows(4).position(|name| name == b"iTXt").unwrap() - 4;
    let to = from + 12 + u32::from_be_bytes(png[from..from + 4].try_into().unwrap()) as usize;
    let end = png.len() - 12;
    assert_eq!(reopened(&[&png[..from], &png[to..end], &png[from..to], &png[end..]].concat()), reopened(png));
}
