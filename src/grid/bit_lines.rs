//! A grid's rows and columns as bits, so that a straight jump passes 64 tiles at a time.

use super::{Grid, Tile};

const BITS: usize = u64::BITS as usize;

/// All rows, or all columns, with the grid's hidden ring of walls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BitLines {
    words_a_line: usize,
    open: Vec<u64>,
    /// Where a jump ends, backwards and forwards: at a wall, or where the wall beside it gives way.
    stops: [Vec<u64>; 2],
}

impl BitLines {
    pub fn rows_and_columns(grid: &Grid) -> [Self; 2] {
        let (width, height) = (grid.stride(), grid.slots() / grid.stride());
        let (across, down) = (width.div_ceil(BITS), height.div_ceil(BITS));
        let rows: Vec<u64> = grid.tiles().chunks(width).flat_map(|row| row.chunks(BITS)).map(pack).collect();
        let mut columns = vec![0; width * down];
        for (x, y) in (0..across).flat_map(|x| (0..down).map(move |y| (x, y))) {
            let square = std::array::from_fn(|row| rows.get((y * BITS + row) * across + x).copied().unwrap_or(0));
            let words = columns.iter_mut().skip(x * BITS * down + y).step_by(down);
            words.zip(transposed(square)).for_each(|(word, bits)| *word = bits);
        }
        [Self::new(rows, across), Self::new(columns, down)]
    }

    fn new(open: Vec<u64>, words_a_line: usize) -> Self {
        let word = |index: usize| open.get(index).copied().unwrap_or(0);
        let stops = |is_forward: bool| {
            let gives_way = |index: usize| {
                let behind = if is_forward {
                    word(index) << 1 | word(index.wrapping_sub(1)) >> (BITS - 1)
                } else {
                    word(index) >> 1 | word(index.wrapping_add(1)) << (BITS - 1)
                };
                word(index) & !behind
            };
            let stop = |index: usize| {
                !open[index] | gives_way(index.wrapping_sub(words_a_line)) | gives_way(index + words_a_line)
            };
            (0..open.len()).map(stop).collect()
        };
        Self { stops: [stops(false), stops(true)], words_a_line, open }
    }

    /// How far it is from a tile to the next stop along its line, and whether that stop is open.
    #[inline(always)]
    pub fn next_stop(&self, line: u32, along: u32, is_forward: bool) -> (u32, bool) {
        let from = (line as usize + 1) * self.words_a_line * BITS + along as usize + 1;
        let (stops, mut index) = (&self.stops[usize::from(is_forward)], from / BITS);
        let ahead = if is_forward { !1 << (from % BITS) } else { (1 << (from % BITS)) - 1 };
        let mut word = stops[index] & ahead;
        while word == 0 {
            index = if is_forward { index + 1 } else { index - 1 };
            word = stops[index];
        }
        let bit = if is_forward { word.trailing_zeros() } else { word.ilog2() };
        ((index * BITS + bit as usize).abs_diff(from) as u32, self.open[index] >> bit & 1 == 1)
    }
}

fn pack(tiles: &[Tile]) -> u64 {
    /// Multiplying by it gathers the lowest bits of eight bytes in the highest byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let mut bytes = [0; BITS];
    bytes.iter_mut().zip(tiles).for_each(|(byte, &tile)| *byte = u8::from(tile != Tile::WALL));
    let eights = bytes.as_chunks().0.iter().rev();
    eights.fold(0, |word, &eight| word << 8 | u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56)
}

/// Swaps the quarters across the diagonal, then the quarters of each quarter, down to single bits.
fn transposed(mut square: [u64; BITS]) -> [u64; BITS] {
    for side in [32, 16, 8, 4, 2, 1] {
        let low_halves = u64::MAX / ((1 << side) + 1);
        for band in square.chunks_exact_mut(2 * side) {
            let (upper, lower) = band.split_at_mut(side);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let difference = (*upper >> side ^ *lower) & low_halves;
                (*upper, *lower) = (*upper ^ difference << side, *lower ^ difference);
            }
        }
    }
    square
}
