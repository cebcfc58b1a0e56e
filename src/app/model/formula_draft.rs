//! A formula being typed. A mistake stays in its field, while the pane keeps its last good formula.

use std::{sync::Arc, time::Duration};

use crate::app::platform::{Host, Job};
use crate::error::Error;
use crate::grid::Maze;
use crate::solve::Formula;

#[derive(Default)]
pub struct FormulaDraft {
    pub typed: String,
    /// The pane's formula, as this draft last knew it.
    pub known: String,
    pub mistake: Option<Error>,
    /// Tries what was typed on every tile of the maze.
    pub check: Option<Job<Formula>>,
}

impl FormulaDraft {
    /// Starts afresh if the pane has got another formula, or none, in some other way.
    pub fn follow(&mut self, formula: Option<&Formula>) {
        let text = formula.map_or("", Formula::text);
        if self.known != text {
            *self = Self { typed: text.into(), known: text.into(), ..Self::default() };
        }
    }

    pub fn retype(&mut self, host: &Host, typed: String, maze: Option<Arc<Maze>>) {
        self.typed.clone_from(&typed);
        self.check = Some(Job::spawn(host, move |progress| {
            let new: Formula = typed.parse()?;
            maze.map_or(Ok(()), |maze| new.check(&maze, progress)).map(|()| new)
        }));
    }

    /// The new formula, if it passes its check within this time.
    pub fn accepted(&mut self, patience: Duration) -> Option<Formula> {
        let checked = self.check.as_ref()?.wait(patience)?;
        (self.check, self.mistake) = (None, checked.as_ref().err().cloned());
        checked.ok().inspect(|new| self.known = new.text().into())
    }
}
