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

proptest! {
    #![proptest_config(seeded(40))]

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
