//! A maze file as a rectangle of symbols, before anything is known of what they mean.

use std::collections::HashMap;

use super::meaning::{LegendItem, Meaning, Usual};
use crate::error::{Error, bail};
use crate::grid::{Area, Axes, Pos, Size};

/// Room for every cost, and for walls and marks.
const MAX_SYMBOLS: usize = 300;

#[derive(Clone, Debug)]
pub struct Symbol {
    /// As `--legend` takes it: a character, a number, `space` or a colour.
    pub name: String,
    /// As it shows in a picture.
    pub colour: Option<[u8; 3]>,
    pub count: usize,
    /// The least area that holds them all.
    pub(super) area: Area,
    pub(super) usual: Usual,
}

/// An end as it is written beside the grid, counting from a number yet to be found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct WrittenEnd {
    /// A negative number counts from the far side.
    pub pair: [i64; 2],
    /// If its names tell.
    pub axes: Option<Axes>,
}

impl WrittenEnd {
    /// For one that counts cells, between which the walls take tiles of their own.
    pub fn in_tiles(self) -> Self {
        Self { pair: self.pair.map(|cell| 2 * cell + i64::from(cell >= 0)), ..self }
    }
}

#[derive(Debug)]
pub struct SymbolTable {
    pub size: Size,
    /// In the order of their first tiles.
    pub symbols: Vec<Symbol>,
    /// For each tile in reading order, a place in `symbols`.
    pub(super) tiles: Vec<u16>,
    /// Such as "wall drawing", where the source knows better than the symbols tell.
    pub(super) format: Option<String>,
    pub(super) written_ends: [Option<WrittenEnd>; 2],
    /// Pairs whose labels are not known, for the ends that are not written. The user is asked about them.
    pub(super) possible_ends: [Option<WrittenEnd>; 2],
    /// A line that may give an end, and is not used.
    pub(super) unused_end: Option<usize>,
    /// What a comment beside the grid says that its symbols mean.
    pub(super) written_legend: Vec<LegendItem>,
    /// Sentences on how it was found.
    pub(super) notes: Vec<String>,
    /// Why the file is refused, unless the user looks at this table and takes it.
    pub(super) flaw: Option<Error>,
}

impl SymbolTable {
    /// What fills up a row that is too short.
    pub(super) const MISSING: &str = "missing";

    /// What stands for the empty fields that end every row, where those are floor elsewhere.
    pub(super) const EMPTY_COLUMN: &str = "empty-column";

    /// Keeps the first flaw.
    pub(super) fn heed(&mut self, check: Result<(), Error>) {
        self.flaw = self.flaw.take().or(check.err());
    }

    /// Keeps the items that are about its symbols, and says whether there were any.
    pub(super) fn take_written(&mut self, mut items: Vec<LegendItem>) -> bool {
        // In "S to G costs 4", the cost is the path's.
        let fits = |item: &LegendItem, symbol: &Symbol| {
            !matches!((item.meaning, symbol.usual, symbol.count), (Meaning::Tile(_), Usual::End(_), 1))
        };
        items.retain(|item| self.symbols.iter().any(|symbol| symbol.name == item.symbol && fits(item, symbol)));
        self.written_legend.extend_from_slice(&items);
        !items.is_empty()
    }

    /// How many different ones it has. A maze needs few for its marks.
    pub(super) fn numbers_over_one(&self) -> usize {
        self.symbols.iter().filter(|symbol| matches!(symbol.usual, Usual::Number(2..))).count()
    }

    pub(super) fn at(&self, pos: Pos) -> usize {
        self.tiles[(pos.y * self.size.width + pos.x) as usize].into()
    }

    /// The tile of a symbol that is nearest to the middle of them all, and of two, a cell before a passage.
    pub(super) fn middle_of(&self, symbol: usize) -> Pos {
        let area = self.symbols[symbol].area;
        let off_centre = |pos: &Pos| {
            let off =
                (2 * pos.x + 1).abs_diff(area.left + area.right) + (2 * pos.y + 1).abs_diff(area.top + area.bottom);
            (off, std::cmp::Reverse(pos.x % 2 + pos.y % 2))
        };
        area.positions().filter(|&pos| self.at(pos) == symbol).min_by_key(off_centre).unwrap_or(area.top_left())
    }
}

/// Takes a table's symbols in reading order.
pub(super) struct TableBuilder {
    table: SymbolTable,
    next: Pos,
    places: HashMap<String, u16>,
    /// The same for the usual symbols of one byte, which spares each tile the hashing.
    byte_places: [Option<u16>; 256],
}

impl TableBuilder {
    pub fn new(size: Size) -> Self {
        let (symbols, format, written_ends, written_legend, notes) = Default::default();
        let table = SymbolTable {
            size,
            symbols,
            tiles: Vec::with_capacity(size.tiles()),
            format,
            written_ends,
            written_legend,
            notes,
            possible_ends: [None; 2],
            unused_end: None,
            flaw: None,
        };
        Self { table, next: Pos::new(0, 0), places: HashMap::new(), byte_places: [None; 256] }
    }

    #[inline]
    pub fn push(&mut self, name: &str) -> Result<(), Error> {
        let place = match *name.as_bytes() {
            [byte] if let Some(place) = self.byte_places[usize::from(byte)] => place,
            _ => self.place_of(name)?,
        };
        let symbol = &mut self.table.symbols[usize::from(place)];
        (symbol.count, symbol.area) = (symbol.count + 1, symbol.area.union(Area::tile(self.next)));
        self.table.tiles.push(place);
        let Pos { x, y } = self.next;
        self.next = if x + 1 == self.table.size.width { Pos::new(0, y + 1) } else { Pos::new(x + 1, y) };
        if x == 0 {
            crate::progress::pause();
        }
        Ok(())
    }

    fn place_of(&mut self, written: &str) -> Result<u16, Error> {
        if let Some(&place) = self.places.get(written) {
            return Ok(place);
        } else if self.places.len() == MAX_SYMBOLS {
            bail!("the grid has over {MAX_SYMBOLS} different symbols or numbers, and costs only go from 1 to 255");
        }
        let (name, symbols) = (super::meaning::symbol_name(written), &mut self.table.symbols);
        let place = symbols.iter().position(|symbol| symbol.name == name).unwrap_or_else(|| {
            symbols.push(Symbol { usual: Usual::of(&name), name, colour: None, count: 0, area: Area::tile(self.next) });
            symbols.len() - 1
        }) as u16;
        self.places.insert(written.into(), place);
        if let [byte] = *written.as_bytes() {
            self.byte_places[usize::from(byte)] = Some(place);
        }
        Ok(place)
    }

    pub fn finish(self) -> SymbolTable {
        self.table
    }
}
