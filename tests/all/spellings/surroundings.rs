//! What stands around a maze, or where there is none.

use super::*;

const PROGRAM: &str = "import sys\nimport math\n\ndef first():\n    return None\n\ndef second():\n    return first()\n";

#[test]
fn a_program_with_no_maze_is_not_solved() {
    let scraps = [
        "        }\n    }\n}\n",
        "##########\n# Some helpers\n#\n# and their tests\n##########\n",
        "    /// - `one` comes first\n    /// - `two` is next\n    /// - `six` is last\n",
        "assert line == Line(Point(0, 0), Point(0, 1))\n",
        "int red[256];\nint green[256];\nint blue[256];\n",
        "-----------\n",
    ];
    for scrap in scraps {
        let outcome = read(format!("{PROGRAM}{scrap}{PROGRAM}").as_bytes());
        assert!(outcome.as_ref().is_err_and(|error| error.starts_with("no maze found")), "{scrap}: {outcome:?}");
    }
    assert!(
        read(b"{\n  \"version\": \"1.0\",\n  \"examples\": {\n  }\n}\n").unwrap_err().contains("no rows of numbers")
    );
}

#[test]
fn a_small_maze_need_not_stand_out_from_its_comments_or_brackets() {
    let comments = "# Something about this maze\n".repeat(8);
    assert_eq!(read(format!("{comments}S.#\n..G\n").as_bytes()).unwrap().0, ["..#", "..."]);
    assert_eq!(read(b"maze = [\n  [0, 1],\n  [0, 1],\n  [0, 0],\n]\n").unwrap().0, [".#", ".#", ".."]);
}

#[test]
fn two_pairs_in_brackets_below_a_grid_are_its_ends() {
    let (_, ends) = read(b"0 0 0 0 0\n0 1 1 0 0\n0 0 0 0 0\n\n(2,0)\n(1,4)\n").unwrap();
    assert_eq!(ends, [Pos::new(0, 2), Pos::new(4, 1)]);
}

#[test]
fn a_row_with_a_name_in_it_is_not_passed_over() {
    let text = "m = [[0, PLAYER, 0, 1],\n[0, 1, 0, 0],\n[0, 1, 1, 0],\n[0, 0, 0, 0]]\n";
    assert!(read(text.as_bytes()).unwrap_err().starts_with("line 1 has \"PLAYER\""));
}

#[test]
fn a_flat_list_may_be_followed_by_its_shape() {
    let text = "var maze = ndarray([\n  0, 1, 0, 0,\n  0, 1, 0, 1,\n  0, 0, 0, 0,\n], [3, 4])\n";
    assert_eq!(read(text.as_bytes()).unwrap().0, [".#..", ".#.#", "...."]);
}

#[test]
fn a_remark_may_give_the_order_of_row_and_column() {
    let ends = |remark: &str| {
        let grid = "maze = [[0, 0, 0],\n[0, 1, 0],\n[0, 0, 0]]";
        read(format!("{grid}\nstart = (0, 1)  # {remark}\ngoal = (2, 0)\n").as_bytes()).map(|maze| maze.1)
    };
    assert_eq!(ends("(row, col)"), Ok([Pos::new(1, 0), Pos::new(0, 2)]));
    assert_eq!(ends("Column, Row"), Ok([Pos::new(0, 1), Pos::new(2, 0)]));
    assert!(ends("(x, y)").unwrap_err().contains("the row or the column first"));
}

#[test]
fn a_lone_1_and_2_are_the_ends_among_any_walls() {
    for wall in ["#", "*", "X"] {
        let text = "#######\n#2    #\n##### #\n#1    #\n#######\n".replace('#', wall);
        let (rows, ends) = read(text.as_bytes()).unwrap();
        assert_eq!((&*rows[1], ends), ("#.....#", [Pos::new(1, 3), Pos::new(1, 1)]), "{wall}");
    }
}

#[test]
fn two_marks_in_the_top_row_are_no_size() {
    let (rows, ends) = read(b"2.#.3\n..#..\n..#..\n..#..\n.....\n").unwrap();
    assert_eq!((rows.len(), ends), (5, [Pos::new(0, 0), Pos::new(4, 0)]));
}

const ROOM: &str = "#########\n#.......#\n#.#####.#\n#.......#\n#########\n";

#[test]
fn ends_may_be_stated_in_words() {
    let statements = [
        "Start (row, col): (3, 5)\nGoal (row, col): (1, 6)",
        "Start: row 3, column 5\nGoal: row 1, column 6",
        "Start row: 3\nStart column: 5\nEnd column: 6\nEnd row: 1",
        "Start x=5 y=3\nGoal y=1 x=6",
        "The start is at (3, 5) and the goal is at (1, 6).",
        "from (3,5) to (1,6)",
        "S: (3, 5)\nE: (1, 6)",
        "Initial state: (3,5)\nGoal state: (1,6)",
        "入口(行,列): 3 5\n出口(行,列): 1 6",
    ];
    for text in statements.iter().flat_map(|words| [format!("{words}\n{ROOM}"), format!("{ROOM}{words}\n")]) {
        assert_eq!(read(text.as_bytes()).map(|maze| maze.1), Ok([Pos::new(5, 3), Pos::new(6, 1)]), "{text}");
    }
    let times = format!("{ROOM}start time 3:05\nend time 1:06\n");
    assert_eq!(read(times.as_bytes()), read(ROOM.as_bytes()));
}

#[test]
fn a_key_to_the_symbols_is_no_row() {
    for key in ["# = wall\n. = path\nS = start\n", "# wall\n. open\nG goal\n"] {
        assert_eq!(read(format!("{ROOM}\n{key}").as_bytes()), read(ROOM.as_bytes()), "{key}");
        assert_eq!(read(format!("{key}{ROOM}").as_bytes()), read(ROOM.as_bytes()), "{key}");
    }
}

#[test]
fn calls_for_the_four_neighbours_are_no_second_maze() {
    let grid = "maze = [[0, 1, 0, 0], [0, 1, 0, 0], [0, 0, 0, 0]]\n";
    let calls = "return walk(r + 1, c) or walk(r, c + 1) or walk(r - 1, c) or walk(r, c - 1)\n";
    for calls in [calls, &calls.replace(" + ", "+").replace(" - ", "-")] {
        assert_eq!(read(format!("{grid}{PROGRAM}{calls}").as_bytes()).unwrap().0, [".#..", ".#..", "...."]);
    }
}

#[test]
fn a_grid_of_any_shape_may_stand_under_its_size_or_in_brackets() {
    for (width, height) in [(1, 2), (1, 4), (2, 1), (6, 1), (2, 2), (2, 8), (3, 3)] {
        let lines = |open: &str, gap: &str, close: &str| {
            format!("{open}{}{close}\n", vec!["0"; width].join(gap)).repeat(height)
        };
        let sized = ["", " ", ","].map(|gap| format!("{height} {width}\n{}", lines("", gap, "")));
        for text in sized.into_iter().chain([format!("maze = [\n{}]\n", lines("  [", ", ", "],"))]) {
            assert_eq!(read(text.as_bytes()).map(|maze| maze.0), Ok(vec![".".repeat(width); height]), "{text}");
        }
    }
    assert_eq!(read(b"2 3\n1 0\n").unwrap().1, [Pos::new(0, 0), Pos::new(1, 0)]);
    assert_eq!(read(b"0\n0\n0\n2\n0\n0\n0\n3").unwrap().1, [Pos::new(0, 3), Pos::new(0, 7)]);
}

#[test]
fn a_row_with_only_an_end_in_it_is_kept() {
    for text in ["A     \n##  # \n #   #\n   B  \n", "A\n##  #\n #   #\n   B\n"] {
        let rows = ["......", "##..#.", ".#...#", "......"].map(String::from).to_vec();
        assert_eq!(read(text.as_bytes()), Ok((rows, [Pos::new(0, 0), Pos::new(3, 3)])), "{text}");
    }
    assert_eq!(read(b"   % P\n      \n.     \n").unwrap().1, [Pos::new(5, 0), Pos::new(0, 2)]);
    assert_eq!(read(b"E #S  \n    # \n").unwrap().0, ["..#...", "....#."]);
    assert_eq!(read(b" S  E \n      \n  #   \n").unwrap().0, ["......", "......", "..#..."]);
    assert_eq!(read(b"      A\n       \nB      \n").unwrap().0, ["......."; 3]);
    let map = "#####\n#S G#\n#####\n";
    assert_eq!(read(format!("A\n{map}").as_bytes()).unwrap(), read(map.as_bytes()).unwrap());
}

#[test]
fn a_string_may_be_carried_on_with_backslashes() {
    let text = format!("const MAZE: &str = \"\\\n    {}\";\n{PROGRAM}", ROOM.trim_end().replace('\n', "\\n\\\n    "));
    assert_eq!(read(text.as_bytes()).unwrap(), read(ROOM.as_bytes()).unwrap(), "{text}");
}

#[test]
fn objects_are_no_rows() {
    let text = r#"{"walls": [{"x": 1, "y": 0}, {"x": 1, "y": 1}, {"x": 3, "y": 2}, {"x": 0, "y": 2}]}"#;
    for text in [text, &text.replace('{', "\n{\n").replace(", ", ",\n").replace('}', "\n}")] {
        assert!(read(text.as_bytes()).unwrap_err().contains("no rows of numbers"), "{text}");
    }
}

#[test]
fn a_key_may_give_the_costs() {
    let costs = |key: &str| {
        let text = format!("{key}\n#######\n#S,~.G#\n#,,~..#\n#######\n");
        let Ok(Opened::Maze(imported)) = import::read_bytes(text.as_bytes(), &Given::default()) else {
            panic!("{key}")
        };
        let maze = imported.sure_maze().unwrap();
        [2, 3, 4].map(|x| maze.grid.at(Pos::new(x, 1)).cost())
    };
    assert_eq!(costs("Legend:\n. road (cost 1)\n, grass (cost 3)\n~ water (cost 7)\nG goal (cost 1)"), [3, 7, 1]);
    assert_eq!(costs("Costs: . = 2, ',' = 3, ~ = 9, # = wall"), [3, 9, 2]);
    assert_eq!(costs("# Best cost 12"), [1, 5, 1]);
}

#[test]
fn the_cost_of_a_path_is_no_key() {
    let map = "xxxxxxx\nx.S..Gx\nx.....x\nxxxxxxx\n";
    for footer in ["Shortest path from S to G costs 4", "S to G cost 4", "Maze 7 x 4, best cost 4"] {
        let text = format!("{map}{footer}\n");
        assert_eq!(read(text.as_bytes()).unwrap(), read(map.as_bytes()).unwrap(), "{footer}");
        let Ok(Opened::Maze(imported)) = import::read_bytes(text.as_bytes(), &Given::default()) else { panic!() };
        assert!(imported.summary(&Scenario::new(0)).ends_with("Passed over: line 5."), "{footer}");
    }
}

#[test]
fn the_size_may_follow_the_ends() {
    let (_, ends) = read(b"1 4\n0 3\n2 5\n.....\n.##..\n").unwrap();
    assert_eq!(ends, [Pos::new(4, 1), Pos::new(3, 0)]);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_size_among_signs_is_no_row(rows in any_rows(), header in "HxW# o12|## W x H ##|H W # 1 2") {
        let header = header.replace('W', &rows[0].len().to_string()).replace('H', &rows.len().to_string());
        let text = format!("{header}\n{}\n", rows.join("\n").replace('.', " "));
        prop_assert_eq!(read(text.as_bytes()).map(|maze| maze.0), Ok(rows), "\n{}", text);
    }

    #[test]
    fn each_side_may_have_a_line_above_joined_digits(rows in any_rows()) {
        let digits = rows.join("\n").replace('#', "1").replace('.', "0");
        let text = format!("{}\n{}\n{digits}\n", rows.len(), rows[0].len());
        prop_assert_eq!(read(text.as_bytes()).map(|maze| maze.0), Ok(rows), "\n{}", text);
    }

    #[test]
    fn rulers_are_left_out(rows in any_rows(), first in 0..2_usize, has_columns: bool, has_rows: bool, floor in "[ .]") {
        let units: String = (first..first + rows[0].len()).map(|column| (column % 10).to_string()).collect();
        let mut text = if has_columns { format!("{}{units}\n", if has_rows { "   " } else { "" }) } else { String::new() };
        for (number, row) in (first..).zip(&rows) {
            text.extend(has_rows.then(|| format!("{number:2} ")));
            text += &(row.replace('.', &floor) + "\n");
        }
        prop_assert_eq!(read(text.as_bytes()).map(|maze| maze.0), Ok(rows), "\n{}", text);
    }

    #[test]
    fn a_drawing_may_stand_in_a_comment(rows in any_rows(), sign in "#| \\*") {
        let comment: String = micromouse(&rows).lines().map(|line| format!("{sign}  {line}\n")).collect();
        let text = format!("{PROGRAM}{comment}{PROGRAM}");
        prop_assert_eq!(read(text.as_bytes()).map(|maze| maze.0), Ok(rows), "\n{}", text);
    }
}
