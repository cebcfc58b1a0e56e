use mazerace::generate::Generator;
use mazerace::grid::{Grid, Pos, Size, Tile};
use mazerace::import::{self, Given, Imported, Opened};
use mazerace::race::build_maze;
use mazerace::scenario::{Scenario, Source};
use proptest::prelude::*;

use crate::support::*;

fn import(bytes: impl AsRef<[u8]>, wall: Option<char>) -> Imported {
    let legend = wall.iter().map(|wall| format!("{wall}=wall").parse().unwrap()).collect();
    match import::read_bytes(bytes.as_ref(), &Given { legend, ..Given::default() }) {
        Ok(Opened::Maze(imported)) => imported,
        other => panic!("{:?} gave {other:?}", String::from_utf8_lossy(bytes.as_ref())),
    }
}

/// The maze as rows joined by `/`, with S and G on its ends.
fn read(bytes: impl AsRef<[u8]>) -> String {
    let maze = match import(bytes, None).sure_maze() {
        Ok(maze) => maze,
        Err(doubt) => return doubt.to_string(),
    };
    let mut rows = rows(&maze.grid);
    for (end, mark) in maze.ends.into_iter().zip(["S", "G"]) {
        rows[end.y as usize].replace_range(end.x as usize..=end.x as usize, mark);
    }
    rows.join("/")
}

fn assert_refused(bytes: impl AsRef<[u8]>, cause: &str) {
    let start = String::from_utf8_lossy(&bytes.as_ref()[..bytes.as_ref().len().min(80)]).into_owned();
    let error = match import::read_bytes(bytes.as_ref(), &Given::default()) {
        Ok(Opened::Maze(imported)) => imported.sure_maze().err(),
        other => other.err(),
    };
    let Some(error) = error else { panic!("{start:?} was accepted") };
    assert!(error.to_string().contains(cause), "{start:?}: {error}");
}

#[test]
fn a_matrix_reads_the_same_however_it_was_saved() {
    let clean = "0 1 0 0\n0 1 0 1\n0 0 0 0\n";
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{clean}").encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let mut forms: Vec<Vec<u8>> = vec![
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        [b"Irrgarten f\xfcr heute\n", clean.as_bytes()].concat(),
    ];
    let respelt = [
        (" ", "\t"),
        (" ", ","),
        (" ", ";"),
        (" ", ", "),
        (" ", ""),
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", "\n\n"),
        ("\n", ",\n"),
        ("\n", "  \n"),
        ("0", "0.0"),
        ("1", "1E+00"),
        ("1", "\"1\""),
    ];
    forms.extend(respelt.map(|(old, new)| clean.replace(old, new).into()));
    let headed = [
        "\u{feff}",
        "3 4\n",
        "4,3\n",
        "3x4\n",
        "3\n",
        "Maze 1 of 10\n",
        "Lab 2\n\n3 4\n\n",
        "# 3 rows\n",
        "sep=;\n",
        "\n\n",
        "A maze...\n",
    ];
    forms.extend(headed.map(|head| format!("{head}{clean}").into()));
    forms.extend(
        [
            "maze = [[0,1,0,0],[0,1,0,1],[0,0,0,0]]",
            "int maze[3][4] = {\n  {0,1,0,0}, // row 1\n  {0,1,0,1},\n  {0,0,0,0}\n};\n",
            "grid = np.array([[0, 1, 0, 0],\n [0, 1, 0, 1],  # 1 is a wall\n [0, 0, 0, 0]], dtype=int)",
            "[[0. 1. 0.\n  0.]\n [0. 1. 0.\n  1.]\n [0. 0. 0.\n  0.]]",
            "M = [0 1 0 0; 0 1 0 1; 0 0 0 0];",
            "((0,1,0,0),(0,1,0,1),(0,0,0,0))",
            "[\"0100\", \"0101\", \"0000\"]",
            "{0,1,0,0},\n{0,1,0,1},\n{0,0,0,0}",
            "0 1 0 0\n\n0 1 0 1\n0 0 0 0\n,,,\nThe end",
            "2 1 0 0\n0 1 7 1\n0 0 0 3",
            "S100\n0101\n000E",
            "3 1 3 3\n3 1 3 1\n3 3 3 3",
        ]
        .map(Vec::from),
    );
    for form in forms {
        assert_eq!(read(&form), "S#../.#.#/...G", "{:?}", String::from_utf8_lossy(&form));
    }
}

#[test]
fn a_first_row_is_not_taken_for_dimensions() {
    assert_eq!(read("1 1\n0 0\n"), "##/SG");
    assert_eq!(read("10\n00\n"), "#S/.G");
    assert_eq!(read("2 2\n0 1\n0 0\n"), "S#/.G");
    assert_eq!(read("1110\n0000\n"), "###S/...G");
    assert_eq!(read("0"), "G");
}

#[test]
fn ends_are_marks_then_gaps_then_the_first_and_last_floor() {
    assert_eq!(read("1 G 0\n0 S 1"), "#G./.S#");
    assert_eq!(read("11111\n10000\n00011\n10001\n11111"), "#####/#...S/G..##/#...#/#####");
    assert_eq!(read("11111\n10001\n00011\n11111"), "#####/#S..#/..G##/#####");
    assert_eq!(read("1111001\n1000001\n1000001\n1000001\n1001111"), "####S.#/#.....#/#.....#/#.....#/#G.####");
}

#[test]
fn zero_is_the_wall_when_asked_or_when_nothing_else_fits() {
    let lattice = "00000\n01110\n00010\n01110\n00000";
    assert_eq!(read(lattice), "#####/#S..#/###.#/#..G#/#####");
    assert_eq!(rows(&import(lattice, Some('1')).maze.unwrap().grid)[1], ".###.");
    assert_eq!(read("00000\n01010\n00000\n01010\n00000"), "S..../.#.#./...../.#.#./....G", "pillars in a field");
    assert_eq!(read("000\n010\n000"), "S../.#./..G", "too few cells");

    let diagonal = "110\n010\n011";
    assert_eq!(rows(&import(diagonal, Some('0')).sure_maze().unwrap().grid), ["..#", "#.#", "#.."]);
    assert_refused(diagonal, "--legend 0=wall");
    assert_eq!(
        import(diagonal, Some('0')).summary(&Scenario::new(0)),
        "Read as a digit matrix: 3×3 tiles, wall is 0, start (0, 0), goal (2, 2)."
    );
}

#[test]
fn character_maps_shrug_off_editors() {
    let forms = [
        "#####\n#A#B#\n#    \n#####",
        "#####\n#A#B#\n#\n#####\n\n",
        "#####  \n#S#G#\n#       \n#####",
        "%%%%%\r\n%P%.%\r\n%\r\n%%%%%",
        "Level 1\n\n#####\n#S#E#\n#....\n#####",
        "# My maze\n#####\n#S#E#\n#....\n#####",
        "    #####\n    #S#E#\n    #....\n    #####",
        "# # # # #\n# S # E #\n# . . . .\n# # # # #",
        "#####\n\n#S#E#\n\n#....\n\n#####",
        "#####\n#S#E#\n\n#....\n#####",
    ];
    for form in forms {
        assert_eq!(read(form), "#####/#S#G#/#..../#####", "{form:?}");
    }
    assert_eq!(read("S# \n#G "), "S#./#G.", "equally long lines keep their trailing spaces");
    assert_eq!(read("S #\n\n# G"), "S.#/.../#.G", "a trimmed row of floor");
    assert_eq!(read("     #  \n S #    \n  #   G \n      ##\n"), ".....#../.S.#..../..#...G./......##", "few walls");
    assert_eq!(rows(&import("█ █\n█  ", Some('█')).sure_maze().unwrap().grid), ["#.#", "#.."]);
}

#[test]
fn mud_in_a_first_row_is_no_title() {
    assert_eq!(read("S~~G\n...."), "S~~G/....");
}

#[test]
fn ends_written_beside_a_matrix_are_used() {
    assert_eq!(read("maze = [[0,0,1],\n[1,0,0]]\nstart = [0, 1]\nend = (1, 2)"), ".S#/#.G");
}

#[test]
fn moving_ai_maps_have_three_kinds_of_floor() {
    assert_eq!(read("type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n.GS@\r\nTW.O\r\n"), "S..#/##G#");
    assert_refused("type octile\nheight 3\nwidth 2\nmap\n..\n..\n", "promises 3 rows");
    assert_refused("type octile\nheight 2\nwidth 2\nmap\n..\n.\n", "line 6");
}

#[test]
fn what_fits_no_format_is_refused_with_the_cause() {
    let cases = [
        ("", "no maze found"),
        ("Dear class,\nno lecture today.", "no maze found"),
        ("0 1 0\n0 1\n0 0 0", "line 2 has a row of 2"),
        ("0 1\n0 1 0\n0 0 0", "line 1 has a row of 2"),
        ("1 1\n0 1 0\n0 0 0", "line 1"),
        ("0 1 x 0\n0 1 0 0\n0 0 0 0", "not clear what x marks"),
        ("row: 0 1 0\n0 1 0\n0 0 0", "line 1 has \"row:\""),
        ("0 1 0\n0 1 0\n0 O 0", "not clear what O marks"),
        ("#DIV/0!,1,0,0\n0,1,0,0\n0,0,0,0", "line 1 has \"#DIV/0!\""),
        ("01x0\n0100\n0000", "not clear what x marks"),
        ("0 1 0\n0 10 0\n0 0 0", "not clear what 10, in row 2,"),
        ("0,,1\n0,,0", "not clear what empty"),
        ("5 5\n0 1 0\n0 0 0", "neither a row nor the size"),
        ("0 1\n0 0\n\n0 0\n1 0", "second maze"),
        ("1111\n1001\n1111\n\n1111\n1001\n1111", "second maze"),
        ("a = [[0,1],[0,0]]\nb = [[0,0],[1,0]]", "line 2 begins a second maze"),
        ("Maze one\n0 1 0\n0 0 0\nMaze two\n0 0 0\n1 1 0", "line 5 begins a second maze"),
        ("####\n#SG#\n####\n\n####\n#  #\n####", "line 5 begins a second maze"),
        ("0 1 5\n0 5 0", "may be costs"),
        ("#####\n#S..\n#..G#\n#####", "line 2 has 4 tiles"),
        ("111\n111", "all wall"),
        ("\u{ff}\0\0JFIF", "neither text nor a PNG, JPEG"),
    ];
    cases.into_iter().for_each(|(text, cause)| assert_refused(text, cause));
}

fn png(width: u32, height: u32, grey: impl Fn(u32, u32) -> u8) -> Vec<u8> {
    let pixels: Vec<u8> = Size::new(width, height).area().positions().map(|pos| grey(pos.x, pos.y)).collect();
    let mut bytes = Vec::new();
    png::Encoder::new(&mut bytes, width, height).write_header().unwrap().write_image_data(&pixels).unwrap();
    bytes
}

#[test]
fn input_past_a_limit_is_refused() {
    for text in [
        "0".repeat(4098),
        "0 ".repeat(4098),
        "0\n".repeat(4098),
        "#".repeat(4098),
        "#.\n".repeat(4098),
        "0,".repeat(1 << 20),
    ] {
        assert_refused(text, "4,097 tiles a side");
    }
    assert_eq!(import("0".repeat(4097), None).sure_maze().unwrap().grid.size(), Size::new(4097, 1));
    assert_refused("type octile\nheight 999999999\nwidth 999999999\nmap\n", "4,097 tiles a side");
    assert_refused(vec![b'0'; (64 << 20) + 1], "64 MiB");
    assert_refused(png(16_385, 1, |_, _| 0), "16,384 pixels");
    assert_refused(png(4200, 3, |x, _| x as u8 % 2 * 255), "4,097 tiles a side");
}

#[test]
fn pictures_that_are_no_mazes_are_refused() {
    assert_refused(png(200, 200, |x, y| (x + y) as u8), "no square grid");
    let is_in_bar = |x: u32, y: u32| (20..23).contains(&x) && (9..80).contains(&y) || x == y && x < 12;
    assert_refused(png(90, 90, |x, y| if is_in_bar(x, y) { 0 } else { 255 }), "square grid");
    assert_refused(png(497, 373, |x, y| if x % 496 == 0 || y % 372 == 0 { 0 } else { 255 }), "square grid");
    assert_refused(png(200, 200, |_, _| 255), "all one colour");
    assert_refused(png(200, 200, |x, y| (f64::from(x).hypot(y.into()) as u8 / 16) % 2 * 255), "square grid");
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_picture_is_reduced_to_its_tiles(seed: u64, generator in any_generator(), wall in 1..7_usize, corridor in 1..15_usize, margin in 0..9_usize) {
        prop_assume!(generator.is_walled());
        let corridor = if generator == Generator::Random { wall } else { corridor };
        let mut grid = build_maze(&Scenario { size: Size::new(21, 15), ..Scenario::new(seed) }, Source::Generator(generator)).unwrap().grid;
        let gaps = [Pos::new(1, 0), Pos::new(20, 13)];
        gaps.into_iter().for_each(|gap| grid.put(gap, Tile::FLOOR));
        let along = |tiles: u32| {
            let inside = (0..tiles).flat_map(|tile| vec![Some(tile); if tile % 2 == 0 { wall } else { corridor }]);
            [vec![None; margin], inside.collect(), vec![None; margin]].concat()
        };
        let (xs, ys) = (along(21), along(15));
        let is_wall = |x: u32, y: u32| xs[x as usize].zip(ys[y as usize]).is_some_and(|(x, y)| grid.at(Pos::new(x, y)) == Tile::WALL);
        let maze = import(png(xs.len() as u32, ys.len() as u32, |x, y| if is_wall(x, y) { 10 } else { 250 }), None).sure_maze().unwrap();
        prop_assert_eq!((rows(&maze.grid), maze.ends), (rows(&grid), gaps));
    }

    #[test]
    fn any_grid_survives_as_a_matrix(maze in any_maze(), gap in prop::sample::select(&["", " ", ", "][..])) {
        let grid = Grid::from_fn(maze.grid.size(), |pos| if maze.grid.at(pos) == Tile::WALL { Tile::WALL } else { Tile::FLOOR });
        let line = |row: &String| row.chars().map(|tile| if tile == '#' { "1" } else { "0" }).collect::<Vec<_>>().join(gap) + "\n";
        prop_assert_eq!(&import(rows(&grid).iter().map(line).collect::<String>(), None).sure_maze().unwrap().grid, &grid);
    }
}

/// Whatever is accepted must also race.
fn assert_no_panic(bytes: &[u8]) {
    match import::read_bytes(bytes, &Given::default()) {
        Ok(Opened::Maze(imported)) => {
            let Ok(maze) = imported.sure_maze() else { return };
            assert_eq!(race(&Scenario::new(0).with_own_maze(maze)).runs.len(), 4)
        }
        Ok(Opened::Scenario(scenario, _)) => assert_eq!(race(&scenario).runs.len(), scenario.panes.len()),
        Ok(Opened::Lesson(_)) => panic!("no sample is a link"),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn arbitrary_input_causes_no_panic(bytes: Vec<u8>, digits in "[0011 \n\n,;\\[\\]23S.x=\"é]{0,40}", map in "[##  \n\n.SG%é]{0,40}") {
        [&bytes, digits.as_bytes(), map.as_bytes()].into_iter().for_each(assert_no_panic);
    }

    #[test]
    fn truncated_and_damaged_files_cause_no_panic(sample in 0..5_usize, cut: prop::sample::Index, place: prop::sample::Index, byte in 0..128_u8) {
        let mut bytes = match sample {
            0 => include_bytes!("../fixtures/version-1.toml").to_vec(),
            1 => include_bytes!("../fixtures/version-1.png").to_vec(),
            2 => png(9, 9, |x, y| (x * y % 2 * 255) as u8),
            3 => b"type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n".to_vec(),
            _ => b"2 3\nm = [[0,1,0],\n[2,0,3]]".to_vec(),
        };
        assert_no_panic(&bytes[..cut.index(bytes.len())]);
        *place.get_mut(&mut bytes) = byte;
        assert_no_panic(&bytes);
    }
}

#[test]
fn no_row_is_lost_to_a_size_or_to_empty_fields() {
    assert_eq!(read("1,3,1,2\n1,5,1,9\n4,2,1,1\n"), "S~.~/.~.~/~~.G");
    assert_eq!(read("S,,W,\nW,,W,\n,,,G\n"), "S.#./#.#./...G");
}

#[test]
fn a_program_is_read_by_its_comment_and_not_by_its_directions() {
    let grid = "grid = [\n [0,0,1,0],\n [1,0,0,0],\n [0,0,1,0]]\n";
    assert_eq!(read(format!("{grid}dirs = [(0,1),(1,0),(0,-1),(-1,0)]\nwalls = 0")), "S.#./#.../..#G");
    assert_eq!(read("# 0 is a wall, 1 is an open path\nm = [[1,1,1],\n[0,0,1]]"), "S../##G");
    assert_eq!(read("# 0 free, 1 wall, 2 goal, 3 start\nm = [[3,0,1],\n[1,0,2]]"), "S.#/#.G");
    for ends in ["start = (0, last)", "goal = corner(2, 0)"] {
        let text = format!("{grid}{ends}");
        assert_eq!(read(&text), "S.#./#.../..#G");
        assert!(import(text, None).summary(&Scenario::new(0)).contains("Line 5 may name an end, but is not used"));
    }
}
