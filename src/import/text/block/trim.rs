//! Which of a run's lines are rows, and which stand beside them.

use super::{Block, SAMPLE};
use crate::import::meaning::Usual;
use crate::import::text::cells::Split;
use crate::import::text::{Line, characters, drawing, margins};

impl<'a> Block<'a> {
    /// A size can be longer than a narrow grid's rows, or look like one of them. It is told by fitting the rest exactly.
    pub(super) fn under_its_size(lines: &[Line<'a>]) -> Option<Self> {
        const NARROW: u32 = 3;
        let mut filled = lines.iter().filter(|line| !line.is_blank()).copied();
        let size = filled.next()?;
        let &[a, b] = &margins::numbers(size.text)?[..] else { return None };
        let rows = Vec::from_iter(filled);
        let [width, _] =
            [[a, b], [b, a]].into_iter().find(|size| size[1] as usize == rows.len() && size[0] <= NARROW)?;
        let block = Self::of_rows(&rows, false)?;
        let fits = rows.iter().all(|row| block.split.width(row.text) == Some(width as usize));
        fits.then(|| Self { beside: vec![size], ..block })
    }

    /// Sets aside the lines at the top and the bottom that are no rows.
    pub(super) fn trimmed(self) -> Option<Self> {
        let lines = &self.rows[..];
        let filled = || lines.iter().filter(|line| !line.is_blank());
        let others = filled().count() - 1;
        // Where empty fields are the floor, a row is told by its number of fields, however few are filled.
        let fields = |line: &Line| self.split.cells(line.text).count();
        let has_gap = |line: &&Line| {
            self.split.cells(line.text).take(self.split.width(line.text).unwrap_or(0)).skip(1).any(str::is_empty)
        };
        let sparse_width = filled().find(has_gap).map(fields);
        let is_row = |line: &Line| match self.split.width(line.text) {
            _ if line.is_blank() => false,
            Some(0) => false,
            _ if margins::mentions_size(line.text, &self, others) => false,
            Some(_) if sparse_width.is_some_and(|width| width == fields(line)) => true,
            Some(width) if width == self.width => !margins::is_plainly_a_size(line.text, &self, others),
            _ if margins::numbers(line.text).is_some()
                && (self.split != Split::Characters
                    || !self.is_like_a_row(line.text)
                    || 2 * line.text.trim().len() + 2 < self.width
                    || line.text.trim().contains(' ')) =>
            {
                false
            }
            _ if margins::is_plainly_a_size(line.text, &self, others) => false,
            _ => self.is_like_a_row(line.text) || drawing::is_border(line.text, self.width),
        };
        let (mut first, mut last) = (lines.iter().position(is_row)?, lines.iter().rposition(is_row)?);
        if self.split == Split::Characters && lines[first..=last].iter().any(|row| row.text.contains(' ')) {
            let is_edge = |line: &&Line| line.is_blank() || self.is_sparse_row(line.text);
            let reach = |lines: &mut dyn Iterator<Item = &Line>| {
                let edge = Vec::from_iter(lines.take_while(is_edge).take_while(|line| !line.text.is_empty()));
                edge.iter().rposition(|line| !line.is_blank()).map_or(0, |place| place + 1)
            };
            first -= reach(&mut lines[..first].iter().rev());
            last += reach(&mut lines[last + 1..].iter());
        }
        // What follows an unbroken grid, after a gap and from a pair of numbers on, is its ends and perhaps an answer.
        if let Some(gap) = (first + 2..last).find(|&place| lines[place].is_blank())
            && lines[gap + 1..=last].iter().filter(|line| !line.is_blank()).count() <= 3
            && margins::numbers(lines[gap + 1].text).is_some_and(|numbers| numbers.len() == 2)
            && self.split.width(lines[gap + 1].text) != Some(self.width)
            && self.split == Split::Characters
        {
            last = gap - 1;
        }
        // Two ends can pass for a row of four tiles, but then the size leaves no room for them.
        let height = lines[first..=last].iter().filter(|line| !line.is_blank()).count();
        if height > 1 && lines[..first].iter().any(|line| margins::has_one_row_less(line.text, self.width, height)) {
            if margins::are_ends(lines[last].text, &self) {
                last = lines[..last].iter().rposition(is_row)?;
            } else if margins::are_ends(lines[first].text, &self) {
                first += 1 + lines[first + 1..].iter().position(is_row)?;
            }
        }
        if self.split == Split::Characters {
            // A line of spaces as long as all the rows is a row too.
            let length = |line: &Line| line.text.chars().count();
            let is_spaces =
                |line: &&Line| line.is_blank() && lines[first..=last].iter().all(|row| length(row) == length(line));
            let [above, below] = [
                lines[..first].iter().rev().take_while(is_spaces).count(),
                lines[last + 1..].iter().take_while(is_spaces).count(),
            ];
            if lines[first..=last].iter().any(|row| row.text.trim().contains(' ') || row.text.starts_with(' ')) {
                let indent = |line: &Line| line.text.len() - line.text.trim_start().len();
                let least = filled().map(indent).min();
                let is_outer_wall =
                    |line: &Line| characters::is_solid(line.text, self.width) && Some(indent(line)) == least;
                first -= if is_outer_wall(&lines[first]) { 0 } else { above };
                last += if is_outer_wall(&lines[last]) { 0 } else { below };
            }
        }
        let beside = lines[..first].iter().chain(&lines[last + 1..]).filter(|line| !line.is_blank()).copied().collect();
        Some(Self { beside, rows: lines[first..=last].to_vec(), ..self })
    }

    /// Whether only the ends or a lone wall set a line apart from the rows. At the edge of an open map, they may be all that it has.
    fn is_sparse_row(&self, line: &str) -> bool {
        let is_end =
            |cell: &str| (cell == "." || matches!(Usual::of(cell), Usual::End(_))) && self.lines_with(cell) == 1;
        let marks =
            Vec::from_iter(self.split.cells(line).filter(|cell| *cell != " " && !self.has_symbol(cell)).take(3));
        let ends = self.symbols.keys().filter(|symbol| is_end(symbol));
        (1..=2).contains(&marks.len())
            && marks.iter().all(|mark| is_end(mark) || matches!(*mark, "#" | "%"))
            && ends.count() <= 2
    }

    /// Whether most of a line's symbols occur in other lines too.
    fn is_like_a_row(&self, line: &str) -> bool {
        let cells: Vec<&str> = self.split.cells(line).take(SAMPLE).filter(|cell| !cell.trim().is_empty()).collect();
        2 * cells.iter().filter(|cell| self.has_symbol(cell)).count() >= cells.len().max(1)
    }
}
