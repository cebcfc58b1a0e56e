//! Grids with a number for each cell, whose four bits are its walls or its ways out.

use super::cell_list::{SIDES, table_of_cells};
use crate::error::Error;
use crate::grid::Pos;
use crate::import::{SymbolTable, checked_size};

/// With fewer numbers, neighbours may agree by chance.
const LEAST_SYMBOLS: usize = 4;

/// `None` unless the bits can be given to the sides so that all neighbours agree on what is between them.
pub fn read(table: &SymbolTable) -> Result<Option<SymbolTable>, Error> {
    let value = |name: &str| name.parse().or_else(|_| u8::from_str_radix(name, 16)).ok().filter(|&value| value < 16);
    let values: Option<Vec<u8>> = table.symbols.iter().map(|symbol| value(&symbol.name)).collect();
    let uses_all_bits = |values: &[u8]| values.iter().fold(0, |bits, value| bits | value) == 15;
    let Some(values) = values.filter(|values| values.len() >= LEAST_SYMBOLS && uses_all_bits(values)) else {
        return Ok(None);
    };
    let area = table.size.area();
    let has = |cell: Pos, bit: u8| values[table.at(cell)] >> bit & 1 == 1;
    let beyond = |cell: Pos, side: usize| cell.offset(SIDES[side].0, SIDES[side].1).filter(|&next| area.contains(next));
    // For a side and the one after it, which is opposite.
    let bits_for = |side: usize| {
        let pairs = (0..4).flat_map(|own| (0..4).map(move |other| [own, other])).filter(|[own, other]| own != other);
        pairs.filter(move |&[own, other]| {
            area.positions().all(|cell| beyond(cell, side).is_none_or(|next| has(cell, own) == has(next, other)))
        })
    };
    let mut orders =
        bits_for(0).flat_map(|[east, west]| bits_for(2).map(move |[north, south]| [east, west, north, south]));
    let is_large = table.size.width.min(table.size.height) >= 3;
    let Some(bits) = orders.find(|bits| is_large && (0..4).all(|bit| bits.contains(&bit))) else { return Ok(None) };

    // Nearly all of the border is wall.
    let top = || (0..table.size.width).map(|x| has(Pos::new(x, 0), bits[2]));
    let is_set_open = 2 * top().filter(|&is_set| is_set).count() < top().count();
    let size = checked_size(2 * table.size.width as usize + 1, 2 * table.size.height as usize + 1)?;
    let cells = area.positions().map(|cell| (cell, bits.map(|bit| has(cell, bit) == is_set_open)));
    let format = Some(format!("grid of wall bits for {} cells", table.size));
    Ok(Some(SymbolTable { format, flaw: table.flaw.clone(), ..table_of_cells(size, cells)? }))
}
