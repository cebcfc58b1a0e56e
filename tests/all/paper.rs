//! Worksheets, slides and the print style. Poppler reads the PDFs back.

use std::{collections::HashSet, fs, path::Path, process::Command};

use mazerace::export::{Figure, Kind, Style, Worksheets};
use mazerace::grid::Size;
use mazerace::scenario::Scenario;

use crate::support::*;

/// The words of each page.
fn pages(file: &Path) -> Vec<String> {
    let output =
        Command::new("pdftotext").arg("-layout").arg(file).arg("-").output().expect("poppler-utils is installed");
    let text = String::from_utf8(output.stdout).unwrap();
    text.split_terminator('\u{c}').map(|page| page.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

#[test]
fn sheets_are_different_equally_hard_and_never_a_straight_walk() {
    let scenario = with_panes(Scenario { size: Size::new(9, 9), ..Scenario::new(1) }, &["bfs", "astar"]);
    let sheets = Worksheets::new(&scenario, 30, false, &Default::default()).unwrap();
    assert_eq!(sheets.races().map(|race| rows(&race.mazes[0].maze.grid)).collect::<HashSet<_>>().len(), 30);
    for pane in 0..2 {
        let steps = || sheets.races().map(|race| race.rows()[pane].steps);
        assert!(steps().max().unwrap() - steps().min().unwrap() <= 2);
    }
    assert!(
        sheets
            .races()
            .map(|race| race.rows())
            .all(|rows| rows[0].steps != rows[1].steps && rows[1].steps > rows[1].path_length.unwrap() + 1)
    );
    let tiny = Scenario { size: Size::new(5, 5), ..scenario };
    assert!(
        Worksheets::new(&tiny, 30, false, &Default::default())
            .err()
            .unwrap()
            .to_string()
            .starts_with("too few mazes fit")
    );
}

#[test]
fn read_back_a_key_answers_its_sheet_and_the_same_command_gives_the_same_papers() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("maze.txt"), "S..\n.#.\n..G\n").unwrap();
    let make = |arguments: &str| {
        let ran = mazerace(folder.path(), &format!("worksheets {arguments} --out sheets.pdf --key keys.pdf"));
        assert!(ran.is_ok, "{}", ran.err);
        ["sheets.pdf", "keys.pdf"]
            .map(|name| (fs::read(folder.path().join(name)).unwrap(), pages(&folder.path().join(name))))
    };
    let [(_, sheets), (_, keys)] = make("maze.txt --count 1 --pane bfs --title 'Quiz <1> 迷路'");
    for words in
        ["Quiz <1> 迷路", "Sheet 1", "Name", "The start (ring) is A, and the goal (star) is H", "neighbours N E S W"]
    {
        assert!(sheets[0].contains(words), "{words} is not in {sheets:?}");
    }
    assert!(
        ["Key to sheet 1", "Expanded (8): A B D C F E G H", "Path: A B C E H", "Cost: 4"]
            .iter()
            .all(|words| keys[0].contains(words)),
        "{keys:?}"
    );
    assert!(!sheets[0].contains("A B D C"));
    let [(_, sheets), (_, keys)] = make("maze.txt --count 1 --pane iddfs --pane wall-follower --moves 8");
    assert!(
        ["right hand", "Ignores diagonals", "Moves to"].iter().all(|words| sheets[0].contains(words)),
        "{sheets:?}"
    );
    assert!(keys[0].contains(": A | A B D | A B C D F |") && keys[0].contains("Moves to (4): D F G H"), "{keys:?}");

    let class = make("--count 5 --pane dfs --pane astar --paper letter");
    assert!(class == make("--count 5 --pane dfs --pane astar --paper letter"));
    assert!(class[0].1.len() == 5 && class[1].1[4].contains("Key to sheet 5"));
}

#[test]
fn read_back_several_steps_give_a_page_or_a_numbered_file_each() {
    let folder = tempfile::tempdir().unwrap();
    let ran = mazerace(
        folder.path(),
        "run --seed 3 --size 11x7 --pane 'astar=3*(dx+dy)' --generation-step 2 --step 1..2,end --out a.pdf --out a.png",
    );
    assert!(ran.is_ok, "{}", ran.err);
    let pages = pages(&folder.path().join("a.pdf"));
    assert!(
        pages.len() == 4
            && pages[0].contains("generation step 2")
            && pages[1].contains("Took (1, 1)")
            && pages[3].contains("Not admissible"),
        "{pages:?}"
    );
    let sizes =
        [1, 2, 3, 4].map(|number| image::image_dimensions(folder.path().join(format!("a-{number}.png"))).unwrap());
    assert_eq!(sizes, [(1920, 1080); 4]);
}

#[test]
fn the_print_style_is_black_on_white_and_takes_little_toner() {
    let replay = replay(&Scenario::showcase());
    let figure = Figure { style: Style::Print, ..Figure::default() };
    let svg = String::from_utf8(exported(&replay, Kind::Svg, &figure)).unwrap();
    assert_eq!(
        svg.split("=\"#").skip(1).map(|rest| &rest[..6]).collect::<HashSet<_>>(),
        HashSet::from(["000000", "ffffff"])
    );
    let pixels = figure.pixels(&replay, 0, &Default::default()).unwrap().rgba;
    let ink =
        pixels.iter().step_by(4).map(|&red| f64::from(255 - red) / 255.0).sum::<f64>() / (pixels.len() / 4) as f64;
    assert!(ink < 0.16, "{ink}");
}
