use mazerace::game::Round;
use mazerace::grid::{Cost, Maze, Moves, Pos};
use mazerace::progress::Progress;

use crate::support::*;

fn hint(round: &Round, maze: &Maze) -> Option<Vec<Pos>> {
    round.hint_search(maze.clone().into())(&Progress::default())
}

#[test]
fn walls_and_corners_block_the_player() {
    let maze = corner_to_corner(grid(&["01", "10"]), Moves::Eight);
    let mut round = Round::new(&maze);
    assert!([(1, 1), (1, 0), (0, 1), (-1, 0)].into_iter().all(|delta| !round.walk(&maze, delta)));
    assert_eq!((round.moves(), hint(&round, &maze)), (0, None));
}

#[test]
fn the_score_falls_with_detours_and_with_the_hint() {
    let maze = corner_to_corner(grid(&["...", "..."]), Moves::Four);
    let walk = |round: &mut Round, deltas: &[(i32, i32)]| assert!(deltas.iter().all(|&delta| round.walk(&maze, delta)));
    let optimum = Cost::STRAIGHT * 3;

    let mut direct = Round::new(&maze);
    walk(&mut direct, &[(1, 0), (1, 0), (0, 1)]);
    assert_eq!((direct.is_won(), direct.moves(), direct.score(optimum)), (true, 3, 100));
    assert!(!direct.walk(&maze, (-1, 0)), "a won round is over");

    let mut helped = Round::new(&maze);
    walk(&mut helped, &[(0, 1), (0, -1), (1, 0), (1, 0)]);
    assert!(!helped.show_hint(hint(&Round::new(&maze), &maze).unwrap()), "the player has moved on");
    assert!(helped.show_hint(hint(&helped, &maze).unwrap()));
    assert_eq!(helped.hint, Some(vec![Pos::new(2, 0), Pos::new(2, 1)]));
    walk(&mut helped, &[(0, 1)]);
    assert_eq!(helped.score(optimum), 30);
}
