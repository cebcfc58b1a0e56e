//! Plain listings: a maze as a matrix, and a search step by step.

use std::io::{self, Write};

use crate::grid::{Cost, Grid, Maze, Pos, Tile};
use crate::progress::Progress;
use crate::race::Race;
use crate::scenario::{OwnMaze, pane_letter};

/// Rows of 0 and 1, with 1 for a wall.
pub fn write_matrix(out: &mut dyn Write, grid: &Grid) -> io::Result<()> {
    for y in 0..grid.size().height {
        let digit = |x: u32| b'0' + u8::from(grid.at(Pos::new(x, y)) == Tile::Wall);
        let mut row: Vec<u8> = (0..grid.size().width).flat_map(|x| [digit(x), b' ']).collect();
        row.pop();
        row.push(b'\n');
        out.write_all(&row)?;
    }
    Ok(())
}

/// What a matrix of this maze would not bring back, if anything.
pub fn matrix_omissions(maze: &Maze) -> Option<&'static str> {
    let has_usual_ends =
        OwnMaze::new(maze.grid.clone(), [None; 2]).is_ok_and(|read_back| read_back.ends == maze.ends());
    match (maze.has_mud(), has_usual_ends) {
        (false, true) => None,
        (false, false) => Some("the start and goal"),
        (true, true) => Some("the mud"),
        (true, false) => Some("the mud, the start and the goal"),
    }
}

/// One CSV row for each recorded step. DFS and BFS have no h or f, and leave them empty.
pub fn write_trace(out: &mut dyn Write, race: &Race, progress: &Progress) -> io::Result<()> {
    writeln!(out, "pane,step,x,y,g,h,f,frontier")?;
    progress.begin(race.runs.iter().map(|run| run.outcome.counts.steps as usize).sum());
    for (run, record) in race.runs.iter().filter_map(|run| Some((run, run.record.as_ref()?))) {
        let (maze, pane) = (&race.course_of(run.pane).maze, pane_letter(run.pane));
        // A parent is always expanded before its child, so its g is here by then.
        let mut costs = vec![Cost::ZERO; maze.grid.slots()];
        for (step, tile) in (1..).map_while(|step| Some((step, record.tile_of_step(step)?))) {
            progress.check_io()?;
            let g =
                record.way_in(tile, step).map_or(Cost::ZERO, |way_in| costs[maze.origin(way_in)] + maze.cost(way_in));
            costs[tile] = g;
            let (Pos { x, y }, frontier) = (maze.grid.pos(tile), record.frontier_size(step));
            match run.solver.values(maze, tile, g).h_and_f {
                Some((h, f)) => writeln!(out, "{pane},{step},{x},{y},{g},{h},{f},{frontier}")?,
                None => writeln!(out, "{pane},{step},{x},{y},{g},,,{frontier}")?,
            }
            progress.finish_part();
        }
    }
    Ok(())
}
