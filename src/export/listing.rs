//! Plain listings: a maze as a matrix, and a search step by step.

use std::io::{self, Write};

use crate::grid::{Cost, Grid, Maze, Pos, Tile};
use crate::progress::Progress;
use crate::race::Race;
use crate::scenario::{OwnMaze, pane_letter};

/// Rows of 0 and 1, with 1 for a wall.
pub fn write_matrix(out: &mut dyn Write, grid: &Grid) -> io::Result<()> {
    for y in 0..grid.size().height {
        let digit = |x: u32| b'0' + u8::from(grid.at(Pos::new(x, y)) == Tile::WALL);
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
    match (maze.has_terrain(), has_usual_ends) {
        (false, true) => None,
        (false, false) => Some("the start and goal"),
        (true, true) => Some("the mud and other costs"),
        (true, false) => Some("the mud and other costs, the start and the goal"),
    }
}

/// One CSV row for each recorded step. Solvers with no priority leave h and f empty.
pub fn write_trace(out: &mut dyn Write, race: &Race, progress: &Progress) -> io::Result<()> {
    writeln!(out, "pane,step,x,y,g,h,f,frontier")?;
    progress.begin(race.runs.iter().map(|run| run.outcome.counts.steps as usize).sum());
    for (run, record) in race.runs.iter().filter_map(|run| Some((run, run.record.as_ref()?))) {
        let (maze, pane) = (&race.maze_of(run.pane).maze, pane_letter(run.pane));
        // A parent is always expanded before its child, so its g is here by then.
        let mut costs = [(); 2].map(|()| vec![0; maze.grid.slots()]);
        for (step, done) in (1..).map_while(|step| Some((step, record.step(step)?))) {
            progress.check_io()?;
            let (side, tile, frontier) = (done.side(), done.tile(), done.frontier());
            let costs = &mut costs[side as usize];
            let through = |parent| Cost(costs[parent]) + record.cost_of_link(maze, side, parent, tile);
            let g = record.parent(maze, side, tile, step).map_or(Cost::ZERO, through);
            costs[tile] = g.0;
            let Pos { x, y } = maze.grid.pos(tile);
            match run.solver.values(maze, side, tile, g).h_and_f {
                Some((h, f)) => writeln!(out, "{pane},{step},{x},{y},{g},{h},{f},{frontier}")?,
                None => writeln!(out, "{pane},{step},{x},{y},{g},,,{frontier}")?,
            }
            progress.finish_part();
        }
    }
    Ok(())
}
