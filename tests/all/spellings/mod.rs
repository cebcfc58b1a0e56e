//! Writes random mazes as other people's programs do, and reads them back.

mod cells;
mod pictures;
mod surroundings;

use mazerace::generate::Generator;
use mazerace::grid::{Pos, Size};
use mazerace::import::{self, Given, Opened};
use mazerace::race::build_maze;
use mazerace::scenario::{Scenario, Source};
use proptest::prelude::*;

use crate::support::*;

/// Rows of `#` and `.`, with its ends in the corner cells.
fn any_rows() -> impl Strategy<Value = Vec<String>> {
    let generator = prop::sample::select(&[Generator::Kruskal, Generator::Prim, Generator::Dfs][..]);
    (any::<u64>(), generator, 4..12_u32, 4..12_u32)
        .prop_map(|(seed, generator, columns, lines)| generated(seed, generator, columns, lines))
}

fn generated(seed: u64, generator: Generator, columns: u32, lines: u32) -> Vec<String> {
    let scenario = Scenario { size: Size::new(2 * columns + 1, 2 * lines + 1), ..Scenario::new(seed) };
    rows(&build_maze(&scenario, Source::Generator(generator)).unwrap().grid)
}

fn read(bytes: &[u8]) -> Result<(Vec<String>, [Pos; 2]), String> {
    match import::read_bytes(bytes, &Given::default()).map_err(|error| error.to_string())? {
        Opened::Maze(imported) => {
            imported.sure_maze().map(|maze| (rows(&maze.grid), maze.ends)).map_err(|error| error.to_string())
        }
        Opened::Scenario(..) | Opened::Lesson(_) => Err("a scenario".into()),
    }
}

/// With this code below a grid of 5×3. With the row first, (3, 0) is outside it.
fn ends_given_by(code: &str) -> Result<[Pos; 2], String> {
    let grid = "maze = [[0, 0, 0, 0, 0],\n        [1, 1, 0, 1, 1],\n        [0, 0, 0, 0, 0]]\n";
    read(format!("{grid}{code}\n").as_bytes()).map(|maze| maze.1)
}

/// Against reading order, so that marks that are ignored do not pass.
fn marked_ends(rows: &[String]) -> [Pos; 2] {
    [Pos::new(1, rows.len() as u32 - 2), Pos::new(rows[0].len() as u32 - 2, 1)]
}

/// 0 for wall, 1 for floor, 2 for the start and 3 for the goal.
fn kind_at(rows: &[String], pos: Pos) -> usize {
    let end = marked_ends(rows).iter().position(|&end| end == pos);
    end.map_or(usize::from(rows[pos.y as usize].as_bytes()[pos.x as usize] == b'.'), |end| 2 + end)
}

fn is_wall(rows: &[String], x: usize, y: usize) -> bool {
    rows.get(y).is_some_and(|row| row.as_bytes().get(x) == Some(&b'#'))
}

/// A line for each of these rows, with a piece for each tile.
fn drawn(rows: &[String], ys: impl Iterator<Item = usize>, piece: impl Fn(usize, usize) -> &'static str) -> String {
    ys.map(|y| (0..rows[0].len()).map(|x| piece(x, y)).collect::<String>() + "\n").collect()
}

fn micromouse(rows: &[String]) -> String {
    let pieces = [[["o"; 2], ["   ", "---"]], [[" ", "|"], ["   "; 2]]];
    drawn(rows, 0..rows.len(), |x, y| pieces[y % 2][x % 2][usize::from(is_wall(rows, x, y))])
}

fn underscores(rows: &[String]) -> String {
    let piece = |x: usize, y: usize| match x % 2 {
        0 if is_wall(rows, x, y) => "|",
        0 if is_wall(rows, x - 1, y + 1) && is_wall(rows, x + 1, y + 1) => "_",
        1 if is_wall(rows, x, y + 1) => "_",
        _ => " ",
    };
    format!(" {}\n{}", "_".repeat(rows[0].len() - 2), drawn(rows, (1..rows.len()).step_by(2), piece))
}

fn box_drawing(rows: &[String]) -> String {
    let corners = [" ", "╵", "╶", "└", "╷", "│", "┌", "├", "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"];
    drawn(rows, (0..rows.len()).step_by(2), |x, y| {
        let arms = [(x.wrapping_sub(1), y), (x, y + 1), (x + 1, y), (x, y.wrapping_sub(1))];
        match x % 2 {
            0 => corners[arms.into_iter().fold(0, |bits, (x, y)| 2 * bits + usize::from(is_wall(rows, x, y)))],
            _ => [" ", "─"][usize::from(is_wall(rows, x, y))],
        }
    })
}

fn cell_list(rows: &[String]) -> String {
    let cells = (1..rows[0].len()).step_by(2).flat_map(|x| (1..rows.len()).step_by(2).map(move |y| (x, y)));
    let line = |(x, y): (usize, usize)| {
        let [east, west, north, south] =
            [(x + 1, y), (x - 1, y), (x, y - 1), (x, y + 1)].map(|(x, y)| u8::from(!is_wall(rows, x, y)));
        format!("\"({}, {})\",{east},{west},{north},{south}\n", y / 2 + 1, x / 2 + 1)
    };
    "  cell  ,E,W,N,S\n".to_owned() + &cells.map(line).collect::<String>()
}

const ALPHABETS: [&str; 8] = ["# SF", "X.se", "1023", "10SG", "* AB", "█ SE", "W.SG", "+ SG"];

/// What comes before the grid, before a row, between tiles, after a row and after the grid. `{}` is a tile.
const WRAPPINGS: [[&str; 5]; 7] = [
    ["", "", "{}", "\n", ""],
    ["", "", "{}", "\r\n", "\r\n"],
    ["\u{feff}", "", "{},", "\r\n", ""],
    ["# Homework 2\n\nSolve this:\n\n```\n", "", "{}", "\n", "```\n"],
    ["import sys\n\nmaze = [\n", "    \"", "{}", "\",\n", "]\n\ndef solve(maze):\n    return [0, 1]\n"],
    ["{\"name\": \"one\", \"grid\": [", "[", "\"{}\", ", "],", "]}"],
    ["class Main {\n  char[][] maze = {\n", "    {", "'{}',", "},\n", "  };\n}\n"],
];

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_symbols_in_any_wrapping_give_the_maze(rows in any_rows()) {
        for (alphabet, [head, open, tile, close, foot]) in ALPHABETS.iter().flat_map(|alphabet| WRAPPINGS.map(|wrapping| (alphabet, wrapping))) {
            let symbol = |x, y| tile.replace("{}", alphabet.matches(|_| true).nth(kind_at(&rows, Pos::new(x, y))).unwrap());
            let line = |y| format!("{open}{}{close}", (0..rows[0].len() as u32).map(|x| symbol(x, y)).collect::<String>());
            let text = format!("{head}{}{foot}", (0..rows.len() as u32).map(line).collect::<String>());
            prop_assert_eq!(read(text.as_bytes()), Ok((rows.clone(), marked_ends(&rows))), "\n{}", text);
        }
    }

    #[test]
    fn a_drawing_of_walls_gives_the_maze(rows in any_rows(), width in 2..4_usize) {
        let part = |y: usize, (x, tile): (usize, char)| match (x % 2, y % 2, tile) {
            (0, 0, _) => "+".into(),
            (0, _, '#') => "|".into(),
            (0, ..) => " ".into(),
            _ => if tile == '#' { "-" } else { " " }.repeat(width),
        };
        let line = |(y, row): (usize, &String)| row.chars().enumerate().map(|tile| part(y, tile)).collect::<String>() + "\r\n";
        let text: String = rows.iter().enumerate().map(line).collect();
        prop_assert_eq!(read(text.as_bytes()).map(|maze| maze.0), Ok(rows), "\n{}", text);
    }

    #[test]
    fn a_maze_of_ones_with_no_outer_wall_is_in_doubt(rows in any_rows()) {
        let inner = rows[1..rows.len() - 1].iter().map(|row| &row[1..row.len() - 1]);
        let text = Vec::from_iter(inner).join("\n").replace('#', "0").replace('.', "1");
        let (width, height) = (rows[0].len() as u32 - 2, rows.len() as u32 - 2);
        let is_in_doubt = |text: &str| read(text.as_bytes()).is_err_and(|doubt| doubt.contains("--legend 0=wall"));
        prop_assert!(is_in_doubt(&text), "\n{}", text);
        let text = format!("{text}\nstart = (0, 0)\ngoal = ({}, {})", height - 1, width - 1);
        prop_assert!(is_in_doubt(&text), "\n{}", text);
    }

    #[test]
    fn other_drawings_and_a_list_of_cells_give_the_maze(rows in any_rows()) {
        for text in [micromouse(&rows), underscores(&rows), box_drawing(&rows), cell_list(&rows)] {
            for text in [text.clone(), format!("\u{feff}{}", text.replace('\n', "\r\n"))] {
                prop_assert_eq!(read(text.as_bytes()).map(|maze| maze.0), Ok(rows.clone()), "\n{}", text);
            }
        }
    }
}

#[test]
fn a_top_row_of_spaces_and_ends_above_a_map_are_kept() {
    assert_eq!(read(b"     \n ### \nA###B\n").unwrap().0, [".....", ".###.", ".###."]);
    for ends in ["start = (3, 1)\ngoal = (1, 1)", "Start 3 1\nGoal 1 1"] {
        assert_eq!(
            read(format!("{ends}\n#####\n#...#\n#####").as_bytes()).unwrap().1,
            [Pos::new(3, 1), Pos::new(1, 1)]
        );
    }
}

#[test]
fn a_refused_grid_can_still_be_previewed() {
    let flawed = [
        ("#####\n#S..#\n#.#\n#..G#\n#####\n", "line 3 has 3 tiles", Size::new(5, 5)),
        ("maze = [[0, 1, 0],\n[0, 0, 0]]\nmaze[1][1] = 1\n", "line 3 changes the grid", Size::new(3, 2)),
        ("1 1 1 1\n1 0 0 1\n1 0 1\n1 1 1 1\n", "line 3 has a row of 3", Size::new(4, 4)),
        ("####\n#SG#\n####\n\n####\n#GS#\n####\n", "line 5 begins a second maze", Size::new(4, 3)),
    ];
    for (text, cause, size) in flawed {
        let Ok(Opened::Maze(imported)) = import::read_bytes(text.as_bytes(), &Given::default()) else {
            panic!("{text}")
        };
        assert!(imported.sure_maze().unwrap_err().to_string().starts_with(cause), "{text}");
        assert_eq!(imported.maze.unwrap().grid.size(), size);
    }
}

#[test]
fn ends_are_read_by_name_in_any_language() {
    let named = [
        "start, goal = (0, 3), (2, 1)",
        "start = {x: 3, y: 0};\nconst end = {y: 2, x: 1};",
        "\"start\": {\n  \"row\": 0,\n  \"col\": 3\n},\n\"goal\": {\n  \"row\": 2,\n  \"col\": 1\n}",
        "int startRow = 0, startCol = 3;\nint endRow = 2, endCol = 1;",
        "start_x, start_y = 3, 0\ngoal_x, goal_y = 1, 2",
        "#define START_X 3\n#define START_Y 0\n#define EXIT_X 1\n#define EXIT_Y 2",
        "Point src = new Point(0, 3); // top\nPoint dest = new Point(2, 1);",
        "start = (0, len(maze[0]) - 2)  # top\nend = (len(maze) - 1, 1)\nprint(path, end=' ')",
        "inicio = (0, 3)\nfim = (2, 1)",
        "入口：（0，3）\n出口：（2，1）",
        "print(bfs(maze, (0, 3), (2, 1)))",
        "# The source and destination\nsrc = [0, 3]\ndest = [2, 1]",
        "player_x, player_y = 3, 0\ngoal = (1, 2)",
        "start_x, start_y = 0, 3\nend_x, end_y = 2, 1",
        "path = solve(maze, start=(0, 3), goal=(ROWS-1, 1))",
        "start_x = 0\nstart_y = 3\nend_x = 2\nend_y = 1\nif maze[x][y] == 0: pass",
    ];
    for ends in named {
        assert_eq!(ends_given_by(ends), Ok([Pos::new(3, 0), Pos::new(1, 2)]), "{ends}");
    }
    let unnamed = [
        "start = time.time()\nend = start + 1, 2",
        "maze, start = load(2, 1)",
        "if start == (2, 1): exit(1)",
        "start = (2, 1, 0)",
        "start = (2 + offset, 1)",
        "int startX = 0, startY = 0, endX = 0, endY = 0;",
    ];
    for code in unnamed {
        assert_eq!(ends_given_by(code), Ok([Pos::new(0, 0), Pos::new(4, 2)]), "{code}");
    }
}

#[test]
fn a_list_of_rectangles_is_called_one() {
    for text in ["10 10\n2 2 1 5\n5 0 1 7\n7 3 2 6\n", "[5,11]\n(0,1)\n(2,0,2,2)\n(8,0,1,2)\n(10,0,1,1)\n(3,4,3,1)\n"] {
        assert!(read(text.as_bytes()).unwrap_err().contains("list coordinates"), "{text}");
    }
}

#[test]
fn a_grid_is_found_in_a_notebook_a_table_and_beside_lesser_lists() {
    let texts = [
        r#"{"cells": [{"cell_type": "code", "source": ["m = [[1, 1, 1, 1],\n", " [1, 0, 0, 1],\n", " [1, 1, 1, 1]]"]}]}"#,
        "|   | 0 | 1 | 2 | 3 |\n|---|---|---|---|---|\n| 0 | # | # | # | # |\n| 1 | # | . | . | # |\n| 2 | # | # | # | # |",
        "char m[3][5] = {\n\"####\",\n\"#  #\",\n\"####\"};\nint a = 0;\nPair one(0, 1);\nPair two(18, 7);",
    ];
    for text in texts {
        assert_eq!(read(text.as_bytes()).map(|maze| maze.0.join("/")), Ok("####/#..#/####".into()), "{text}");
    }
}

#[test]
fn the_goal_is_the_only_way_out_or_the_nearest_of_its_marks() {
    assert_eq!(read(b"+++++\n    +\n+ S +\n+++++\n").unwrap().1, [Pos::new(2, 2), Pos::new(0, 1)]);
    let centre = "########\n#......#\n#..GG..#\n#..GG.S#\n#......#\n########\n";
    assert_eq!(read(centre.as_bytes()).unwrap().1, [Pos::new(6, 3), Pos::new(4, 3)]);
}

#[test]
fn scattered_zeros_inside_a_border_of_ones_may_be_the_walls() {
    let refusal = read(b"101111\n110111\n101111\n111101\n110001\n101111\n").unwrap_err();
    assert!(refusal.contains("may be the wall"), "{refusal}");
}

#[test]
fn a_solution_that_is_drawn_in_is_floor_and_lone_digits_are_ends() {
    let texts = [
        "#####\n#A**#\n# #*#\n#  B#\n#####",
        "1 1 1 1 1\n1 S * * 1\n1 0 1 * 1\n1 0 0 E 1\n1 1 1 1 1",
        "-1,-1,-1,-1,-1\n-1,1,0,0,-1\n-1,0,-1,0,-1\n-1,0,0,2,-1\n-1,-1,-1,-1,-1",
    ];
    for text in texts {
        let maze = read(text.as_bytes()).map(|(rows, ends)| (rows.join("/"), ends));
        assert_eq!(maze, Ok(("#####/#...#/#.#.#/#...#/#####".into(), [Pos::new(1, 1), Pos::new(3, 3)])), "{text}");
    }
}

#[test]
fn a_drawn_solution_may_outnumber_the_floor_that_is_left() {
    let maze = read(b"#######\n#S****#\n# ###*#\n#E****#\n#######\n").unwrap();
    assert_eq!(maze.0.join("/"), "#######/#.....#/#.###.#/#.....#/#######");
}

#[test]
fn a_legend_may_take_several_lines_and_tables_of_a_search_are_no_second_maze() {
    let grid = "maze = [[1, 0, 1, 1],\n[1, 1, 0, 1],\n[0, 1, 1, 1],\n[1, 1, 0, 1]]\n";
    let others = "heuristic = [[6, 5, 4, 3],\n[5, 4, 3, 2],\n[4, 3, 2, 1],\n[3, 2, 1, 0]]\n";
    let legends = [
        "# 0 = wall\n# 1 = path\n",
        "/* 1--> The cell is not blocked\n 0--> It is blocked */\n",
        "WALL = 0\nOPEN = 1\n",
        "# No diagonals. 0 = wall (no entry), 1 = path\n",
        "# 0 is a wall, 1 is not a wall\n",
    ];
    for legend in legends {
        for text in [format!("{legend}{grid}"), format!("{legend}{others}{grid}")] {
            let rows = read(text.as_bytes()).map(|maze| maze.0.join("/"));
            assert_eq!(rows, Ok(".#../..#./#.../..#.".into()), "{text}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn matrices_of_right_and_bottom_walls_give_the_maze(rows in any_rows()) {
        let matrix = |dx: usize, dy: usize| {
            let bit = |x: usize, y: usize| if x.is_multiple_of(2) { "" } else if is_wall(&rows, x + dx, y + dy) { "1 " } else { "0 " };
            drawn(&rows, (1..rows.len()).step_by(2), bit)
        };
        let text = format!("{} {}\n{}\n{}", rows.len() / 2, rows[0].len() / 2, matrix(1, 0), matrix(0, 1));
        prop_assert_eq!(read(text.as_bytes()).map(|maze| maze.0), Ok(rows), "\n{}", text);
    }
}

#[test]
fn two_ends_are_no_row_where_the_size_leaves_no_room_for_them() {
    let grid = "0 0 1 0\n1 0 1 0\n0 0 0 0\n0 1 1 0\n";
    for text in [format!("4 4\n{grid}3 3 0 0\n"), format!("4\n3 3 0 0\n{grid}")] {
        let rows = ["..#.", "#.#.", "....", ".##."].map(String::from).to_vec();
        assert_eq!(read(text.as_bytes()), Ok((rows, [Pos::new(3, 3), Pos::new(0, 0)])), "{text}");
    }
    assert!(read(format!("4 4\n{grid}0 1 0 0\n").as_bytes()).unwrap_err().contains("nor the size"));
    assert_eq!(read(b"0\nxxxxx\nxS   \nxxxxx\n").unwrap().1, [Pos::new(1, 1), Pos::new(4, 1)]);
}

#[test]
fn a_count_of_cases_is_no_row_and_a_frame_is_wall() {
    let rows = |text: &str| read(text.as_bytes()).unwrap().0;
    assert_eq!(rows("1\n10 2\n..X....S..\nD..X...X..\n"), ["..#.......", "...#...#.."]);
    for frame in ["+-----+\n|S #  |\n| #  G|\n+-----+", "┌─────┐\n│S.#..│\n│.#..G│\n└─────┘"]
    {
        assert_eq!(rows(frame), ["#######", "#..#..#", "#.#...#", "#######"]);
        assert_eq!(rows(&(frame.replace('\n', " \n") + " ")), rows(frame));
    }
    assert!(
        read(br#"{"width": 2, "data": [1, 0, 0, 1]}"#).unwrap_err().starts_with("this JSON has no rows of numbers")
    );
}

#[test]
fn a_file_may_say_which_end_is_which() {
    let texts = [
        "E = entrada, S = saida\n#####\n#S E#\n#####",
        "const WALL = 1, EXIT = 2, PLAYER = 3;\nconst maze = [[1,1,1,1,1],\n[1,2,0,3,1],\n[1,1,1,1,1]];",
        "grid = [[1,1,1,1,1],\n[1,0,0,0,1],\n[1,1,1,1,1]]\nsx, sy = 3, 1\ngx, gy = 1, 1",
    ];
    for text in texts {
        assert_eq!(read(text.as_bytes()).unwrap().1, [Pos::new(3, 1), Pos::new(1, 1)], "{text}");
    }
}

#[test]
fn what_is_written_between_the_lines_of_a_drawing_is_a_solution_or_in_doubt() {
    let plain =
        "+---+---+---+\n| a | b   c |\n+   +   +   +\n| d   e | f |\n+---+---+   +\n| g   h   i |\n+---+---+---+\n";
    let marked =
        |cells: &str, mark: &str| plain.replace(|cell| cells.contains(cell), mark).replace(char::is_lowercase, " ");
    let unmarked = read(marked("", "").as_bytes()).unwrap();
    for mark in ["#", "X", "*"] {
        assert_eq!(read(marked("adebcfi", mark).as_bytes()).as_ref(), Ok(&unmarked), "{mark}");
        assert!(read(marked("bcgh", mark).as_bytes()).unwrap_err().contains("it is not clear what"), "{mark}");
    }
}

#[test]
fn ones_with_a_few_dearer_tiles_are_costs() {
    let Ok(Opened::Maze(imported)) = import::read_bytes(b"1 1 1 1\n8 3 1 1\n1 1 1 1\n", &Given::default()) else {
        panic!()
    };
    let grid = &imported.sure_maze().unwrap().grid;
    assert_eq!([0, 1, 2].map(|x| grid.at(Pos::new(x, 1)).cost()), [8, 3, 1]);
}

#[test]
fn an_empty_last_column_is_in_doubt_unless_a_wall_bounds_the_maze() {
    assert!(read(b"S,,X,,\n,X,,X,\n,,,E,\n").unwrap_err().contains("empty-column=floor"));
    assert_eq!(read(b"X,X,X,X,X,,\nX,S,,E,X,,\nX,X,X,X,X,,\n").unwrap().0, ["#####", "#...#", "#####"]);
}

#[test]
fn one_number_that_is_no_cost_is_a_wall_and_several_are_refused() {
    for wall in ["-1", "999", "inf"] {
        assert_eq!(read(format!("3 {wall} 2\n4 1 7\n2 5 1\n").as_bytes()).unwrap().0[0].find('#'), Some(1), "{wall}");
    }
    for text in ["131,673,234\n201,96,342\n30,80,74\n", "3 300 2\n4 1 7\n2 5 1\n", "0 -1 0\n0 -100 0\n-1 0 0\n"] {
        assert!(read(text.as_bytes()).unwrap_err().contains("past the limits of a cost"), "{text}");
    }
}

#[test]
fn doubts_and_refusals_name_their_causes() {
    let cases = [
        ("######\n#D..A#\n######\n", "either of A and D may be the start"),
        ("=======\n=+ + +=\n=======\n= = = =\n=======\n", "what +"),
        ("\u{1b}[2J#####\n#S.G#\n#####\n", "terminal's codes"),
        ("5 5 4\n1 1 5 5\n1 2\n2 2\n4 3\n4 4\n", "list coordinates"),
    ];
    for (text, cause) in cases {
        assert!(read(text.as_bytes()).unwrap_err().contains(cause), "{text}");
    }
    assert_eq!(read(b"1\n1111111\n1200031\n1111111\n").unwrap().0, ["#######", "#.....#", "#######"]);
}

#[test]
fn a_small_matrix_with_no_way_between_its_two_gaps_may_have_no_outer_wall() {
    let text = "1110111\n1010101\n1011101\n1000001\n1111101\n1000001\n1110111\n";
    let doubt = read(text.as_bytes()).unwrap_err();
    assert!(doubt.contains("--legend 0=wall") && doubt.contains("--legend 1=wall"), "{doubt}");
    // Other symbols say which is the wall.
    assert_eq!(read(text.replace('1', "X").replace('0', ".").as_bytes()).unwrap().0[0], "###.###");
}

#[test]
fn pairs_under_unknown_labels_are_offered_as_ends() {
    for (ends, without) in [("home = (0, 3)  # top\ncheese = (2, 3)", "4,2"), ("rat = [0, 3]\ngoal = [2, 3]", "3,2")] {
        let choices = format!("Choose with: --start 3,0 --goal 3,2   or: --start 0,0 --goal {without}");
        assert!(ends_given_by(ends).is_err_and(|doubt| doubt.ends_with(&choices)), "{ends}: {:?}", ends_given_by(ends));
    }
    assert_eq!(ends_given_by("init = [0, 3]\ngoal = [2, 1]"), Ok([Pos::new(3, 0), Pos::new(1, 2)]));
    let doubt = read("00000\n11011\n00000\nНачало (x/y): 3 0\nКонец (x/y): 3 2\n".as_bytes()).unwrap_err();
    assert!(doubt.contains("--start 3,0 --goal 3,2"), "{doubt}");
    // They lie outside the grid, are the ends anyway, or are too many.
    let others = [
        "window = (800, 600)\ntile = (20, 20)",
        "a = (0, 0)\nb = (2, 4)",
        "a = (0, 1)\nb = (2, 1)\nc = (2, 2)",
        "super().__init__(0, 3)",
    ];
    for code in others {
        assert_eq!(ends_given_by(code), Ok([Pos::new(0, 0), Pos::new(4, 2)]), "{code}");
    }
}
