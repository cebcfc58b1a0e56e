//! Which cells of one row are joined, by whatever way above it. Cells go by their columns.

use super::worklist::Reporter;
use crate::event::{BuildEvent, Observer};

/// What is known of one column. All but the parent count only at a root.
#[derive(Clone, Copy)]
struct Member {
    parent: usize,
    /// The number of the set's first cell in the maze.
    name: usize,
    last_column: usize,
    /// The first column in which the set goes on into the next row.
    first_below: Option<usize>,
}

pub struct RowOfSets<'a, O> {
    reporter: &'a Reporter<'a, O>,
    row: Vec<Member>,
    below: Vec<Member>,
}

/// Each cell in a set of its own.
fn fresh_row(first_cell: usize, width: usize) -> Vec<Member> {
    let member = |column| Member { parent: column, name: first_cell + column, last_column: column, first_below: None };
    (0..width).map(member).collect()
}

impl<'a, O: Observer<BuildEvent>> RowOfSets<'a, O> {
    pub(super) fn new(width: usize, reporter: &'a Reporter<'a, O>) -> Self {
        Self { reporter, row: fresh_row(0, width), below: fresh_row(width, width) }
    }

    pub fn find(&mut self, mut column: usize) -> usize {
        while self.row[column].parent != column {
            self.row[column].parent = self.row[self.row[column].parent].parent;
            column = self.row[column].parent;
        }
        column
    }

    /// Joins the sets of two columns that are in different ones. The older keeps its name.
    pub fn union(&mut self, a: usize, b: usize) {
        let mut roots = [self.find(a), self.find(b)];
        roots.sort_by_key(|&root| self.row[root].name);
        let [older, newer] = roots;
        self.row[newer].parent = older;
        self.row[older].last_column = self.row[older].last_column.max(self.row[newer].last_column);
        self.reporter.report(BuildEvent::Merge { set: self.row[newer].name, into: self.row[older].name });
    }

    /// Whether the column's set would be shut in for good, if it did not go down here.
    pub fn is_last_chance(&mut self, column: usize) -> bool {
        let root = self.find(column);
        self.row[root].last_column == column && self.row[root].first_below.is_none()
    }

    /// Puts the cell below into the column's set. Call it from left to right.
    pub fn carry_down(&mut self, column: usize) {
        let root = self.find(column);
        let (name, first) = (self.row[root].name, *self.row[root].first_below.get_or_insert(column));
        self.reporter.report(BuildEvent::Merge { set: self.below[column].name, into: name });
        (self.below[column].parent, self.below[first].name, self.below[first].last_column) = (first, name, column);
    }

    /// Moves on from the row of this number, counted from 0.
    pub fn leave_row(&mut self, number: usize) {
        let width = self.row.len();
        self.row = std::mem::replace(&mut self.below, fresh_row((number + 2) * width, width));
    }
}
