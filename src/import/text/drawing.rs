//! Walls drawn as lines between cells: `+--+`, `|_`, or box-drawing characters. n cells become 2n + 1 tiles.

use super::Line;
use crate::error::{Error, bail};
use crate::grid::Pos;
use crate::import::meaning::Usual;
use crate::import::table::TableBuilder;
use crate::import::{Meaning, SymbolTable, checked_size};

/// The box-drawing characters whose line reaches up, right, down and left.
const ARMS: [&str; 4] = [
    "│┃║└┘├┤┴┼╵┗┛┣┫┻╋╹╚╝╠╣╩╬╰╯|",
    "─━═┌└├┬┴┼╶┏┗┣┳┻╋╺╔╚╠╦╩╬╭╰-",
    "│┃║┌┐├┤┬┼╷┏┓┣┫┳╋╻╔╗╠╣╦╬╭╮|",
    "─━═┐┘┤┬┴┼╴┓┛┫┳┻╋╸╗╝╣╦╩╬╮╯-",
];
const UP: usize = 0;
const RIGHT: usize = 1;
const DOWN: usize = 2;
const LEFT: usize = 3;

fn has_arm(symbol: char, arm: usize) -> bool {
    symbol != ' ' && ARMS[arm].contains(symbol)
}

fn is_line(symbol: char) -> bool {
    symbol == '_' || (UP..=LEFT).any(|arm| has_arm(symbol, arm))
}

/// Whether a line is the top or bottom of a drawing this wide. Its signs may occur nowhere else.
pub fn is_border(line: &str, width: usize) -> bool {
    2 * line.chars().filter(|&symbol| is_line(symbol)).count() + 2 >= width
        && line.trim_end().chars().count() <= width + 1
}

/// A drawing may stand in a comment.
fn is_comment_sign(symbol: char) -> bool {
    matches!(symbol, '#' | '*' | '/')
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

struct Drawing {
    rows: Vec<Vec<char>>,
    /// The sign at the corners of cells, where lines have none of their own.
    post: char,
}

/// `None` if the lines are no such drawing.
pub fn read(lines: &[Line]) -> Result<Option<SymbolTable>, Error> {
    let has = |arm: usize| lines.iter().take(3).any(|line| line.text.chars().any(|symbol| has_arm(symbol, arm)));
    let has_underscores = lines[0].text.contains('_');
    if !has(DOWN) || !(has(RIGHT) || has_underscores) || lines.len() < 2 {
        return Ok(None);
    }
    let lines: Vec<&Line> = lines.iter().filter(|line| !line.is_blank()).collect();
    checked_size(1, lines.len() / 2 + 1)?;
    let indent = lines
        .iter()
        .map(|line| line.text.chars().take_while(|&symbol| symbol.is_whitespace() || is_comment_sign(symbol)).count())
        .min()
        .unwrap_or(0);
    let plain = |symbol: char| if symbol.is_whitespace() { ' ' } else { symbol };
    let rows: Vec<Vec<char>> =
        lines.iter().map(|line| line.text.trim_end().chars().skip(indent).map(plain).collect()).collect();
    let post = rows[0].iter().copied().find(|&symbol| symbol != ' ').filter(|&symbol| !is_line(symbol)).unwrap_or('+');
    Drawing { rows, post }.table(has_underscores, &lines)
}

impl Drawing {
    fn at(&self, x: usize, y: usize) -> char {
        self.rows.get(y).and_then(|row| row.get(x)).copied().unwrap_or(' ')
    }

    /// The characters from one corner to the next, across and down. Lines run, and end, only at corners.
    fn pitch(&self) -> [usize; 2] {
        let (mut across, mut down) = (0, 0);
        for (x, y, symbol) in self
            .rows
            .iter()
            .enumerate()
            .flat_map(|(y, row)| row.iter().enumerate().map(move |(x, &symbol)| (x, y, symbol)))
        {
            let [up, right, below, left] = [UP, RIGHT, DOWN, LEFT].map(|arm| has_arm(symbol, arm));
            let is_post =
                symbol == self.post && self.rows[0].get(x).is_none_or(|&top| top == self.post || symbol == '+');
            across = if is_post || up || below || right != left { gcd(across, x) } else { across };
            down =
                if is_post && (x == 0 || symbol == '+') || right || left || up != below { gcd(down, y) } else { down };
        }
        [across, down]
    }

    fn table(&self, has_underscores: bool, lines: &[&Line]) -> Result<Option<SymbolTable>, Error> {
        let [across, down] = self.pitch();
        let down = if has_underscores { 1 } else { down };
        let is_boxes = self.rows[0].iter().any(|symbol| !symbol.is_ascii());
        if across < 2 - usize::from(is_boxes) || down < 2 - usize::from(is_boxes || has_underscores) {
            return Ok(None);
        }
        let (right, bottom) = (self.rows.iter().map(Vec::len).max().unwrap_or(1) - 1, self.rows.len() - 1);
        if (across, down) == (right, bottom) {
            // A frame around a map.
            return Ok(None);
        } else if let Some(odd) =
            self.rows.iter().position(|row| row.len() == right + 1).filter(|_| right % across != 0)
        {
            bail!("line {} reaches past the last column of walls in this drawing", lines[odd].number);
        } else if bottom % down != 0 {
            bail!("the drawing has no bottom wall after line {}", lines[bottom].number);
        }
        let size = checked_size(2 * (right / across) + 1, 2 * (bottom / down) + 1)?;
        let mut table = TableBuilder::new(size);
        for Pos { x: column, y: row } in size.area().positions() {
            // The corner at the tile's top left.
            let (x, y) = (column as usize / 2 * across, row as usize / 2 * down);
            let (xs, ys) = (x + 1..x + across, y + 1..y + down + usize::from(has_underscores));
            let (is_wall, symbols): (bool, Vec<char>) = match (column % 2, row % 2) {
                (0, 0) => (true, Vec::new()),
                (1, 0) => {
                    let is_drawn = if across == 1 {
                        has_arm(self.at(x, y), RIGHT)
                    } else {
                        xs.clone().any(|x| is_line(self.at(x, y)))
                    };
                    (is_drawn, xs.map(|x| self.at(x, y)).filter(|_| !has_underscores || y == 0).collect())
                }
                (0, _) => {
                    let is_drawn = if ys.is_empty() {
                        has_arm(self.at(x, y), DOWN)
                    } else {
                        ys.clone().any(|y| has_arm(self.at(x, y), DOWN))
                    };
                    (is_drawn, ys.map(|y| self.at(x, y)).collect())
                }
                _ => (false, ys.flat_map(|y| xs.clone().map(move |x| self.at(x, y))).collect()),
            };
            let mark = symbols.into_iter().find(|&symbol| symbol != ' ' && !is_line(symbol)).unwrap_or(' ');
            table.push(if is_wall { '|' } else { mark }.encode_utf8(&mut [0; 4]))?;
        }
        let mut table = table.finish();
        // Only the lines are sure to be wall: a `#` between them may as well be a solution.
        for symbol in table.symbols.iter_mut().filter(|symbol| symbol.usual == Usual::Sure(Meaning::WALL)) {
            symbol.usual = Usual::Undefined;
        }
        (table.symbols[0].name, table.symbols[0].usual) = ("line".into(), Usual::Sure(Meaning::WALL));
        table.format = Some(format!("wall drawing of {} cells", size.cells()));
        Ok(Some(table))
    }
}
