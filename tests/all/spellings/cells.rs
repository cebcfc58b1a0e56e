//! Mazes that are given as cells, each with its walls.

use super::*;

/// Each cell's column and row, and its walls clockwise from the top.
fn cells(rows: &[String]) -> impl Iterator<Item = (usize, usize, [bool; 4])> {
    let tiles = (1..rows.len()).step_by(2).flat_map(|y| (1..rows[0].len()).step_by(2).map(move |x| (x, y)));
    tiles.map(|(x, y)| {
        (x / 2, y / 2, [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)].map(|(x, y)| is_wall(rows, x, y)))
    })
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn wall_bits_in_any_order_give_the_maze(rows in any_rows(), bits in Just([1, 2, 4, 8]).prop_shuffle(), are_walls: bool, is_hex: bool) {
        let cell = |x: usize, y: usize| {
            let sides = [(x + 1, y), (x - 1, y), (x, y - 1), (x, y + 1)].into_iter().zip(bits);
            let value: u8 = sides.filter(|&((x, y), _)| is_wall(&rows, x, y) == are_walls).map(|side| side.1).sum();
            if is_hex { format!("{value:X} ") } else { format!("{value},") }
        };
        let line = |y: usize| (1..rows[0].len()).step_by(2).map(|x| cell(x, y)).collect::<String>() + "\n";
        let text: String = (1..rows.len()).step_by(2).map(line).collect();
        prop_assert_eq!(read(text.as_bytes()).map(|maze| maze.0), Ok(rows), "\n{}", text);
    }

    #[test]
    fn two_wall_bits_give_the_maze(rows in any_rows(), sides in prop::sample::select(&[[1, 2], [2, 1], [0, 3], [3, 0]][..]), are_walls: bool) {
        let (width, height) = (rows[0].len() / 2, rows.len() / 2);
        prop_assume!(width.min(height) >= 5);
        let digit = |(x, _, walls): (usize, usize, [bool; 4])| {
            let [low, high] = sides.map(|side| u8::from(walls[side] == are_walls));
            format!("{}{}", low + 2 * high, if x + 1 == width { "\r\n" } else { " " })
        };
        let text: String = cells(&rows).map(digit).collect();
        prop_assert_eq!(read(text.as_bytes()).map(|maze| maze.0), Ok(rows), "\n{}", text);
    }

    #[test]
    fn any_list_of_cells_gives_the_maze(rows in any_rows()) {
        let top = rows.len() / 2 - 1;
        let list = |header: &str, line: &dyn Fn(usize, usize, [bool; 4]) -> String| {
            header.to_owned() + &cells(&rows).map(|(x, y, walls)| line(x, y, walls) + "\r\n").collect::<String>()
        };
        let digits = |flags: [bool; 4], gap: &str| flags.map(|flag| u8::from(flag).to_string()).join(gap);
        let texts = [
            list("x,y,n,e,s,w\n", &|x, y, walls| format!("{x}.0,{y}.0,{}.0", digits(walls, ".0,"))),
            list("My maze\nsep=,\nup,right,down,left,seen,row,col\n", &|x, y, walls| format!("{},no,{y},{x}", digits(walls, ","))),
            list("", &|x, y, walls| format!("{x} {} {}", top - y, digits(walls, " "))),
            list("row,col,top_wall,right_wall,bottom_wall,left_wall\n", &|x, y, [n, e, s, w]| format!("{y},{x},{n},{e},{s},{w}")),
            list("\u{feff}X;Y;N;S;E;W\r\n", &|x, y, [n, e, s, w]| format!("{};{};{}", y + 1, x + 1, digits([!n, !s, !e, !w], ";"))),
        ];
        for text in texts {
            prop_assert_eq!(read(text.as_bytes()).map(|maze| maze.0), Ok(rows.clone()), "\n{}", text);
        }
    }
}

#[test]
fn a_faulty_list_of_cells_is_told_its_fault() {
    let faults = [
        ("0,0,1,0,0,1\n1,0,1,1,1,1\n0,1,0,0,1,1\n1,1,1,1,1,0\n", "neighbours disagree"),
        ("0,0,1,0,1,1\n1,1,1,1,1,0\n", "has 2 cells, but a maze of 2×2 cells has 4"),
        ("1,0,1,0,1,1\n1,0,1,1,1,0\n", "the cell (1, 0) twice"),
        ("0,0,1,0,1,1\n1,0,1,1,1\n", "line 3 is not a cell"),
        ("", "no maze found"),
    ];
    for (cells, fault) in faults {
        let refusal = read(format!("x,y,north,east,south,west\n{cells}").as_bytes()).unwrap_err();
        assert!(refusal.contains(fault), "{refusal}");
    }
    let refusal = read(b"x,y,right_wall,down_wall\n0,0,1,0\n0,1,1,1\n").unwrap_err();
    assert!(refusal.contains("line 1 does not name two coordinates and four sides"), "{refusal}");
}

#[test]
fn a_list_of_cells_is_solved_from_its_last_cell_to_its_first() {
    let text = cell_list(&["#####", "#...#", "###.#", "#...#", "#####"].map(String::from));
    assert_eq!(read(text.as_bytes()).unwrap().1, [Pos::new(3, 3), Pos::new(1, 1)]);
}

#[test]
fn ends_below_wall_bits_count_cells() {
    let (_, ends) = read(b"9553\nA93A\nAAC6\nC457\nFFFF\n\n0,4\n3,0\nEESS\n").unwrap();
    assert_eq!(ends, [Pos::new(1, 9), Pos::new(7, 1)]);
}
