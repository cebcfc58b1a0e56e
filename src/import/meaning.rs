//! What a symbol can mean, and what people usually mean by it.

use std::{fmt, str::FromStr};

use super::SymbolTable;
use crate::error::{Error, bail};
use crate::grid::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Tile(Tile),
    Start,
    Goal,
}

impl Meaning {
    pub const WALL: Self = Self::Tile(Tile::WALL);
    pub const FLOOR: Self = Self::Tile(Tile::FLOOR);

    pub fn tile(self) -> Tile {
        if let Self::Tile(tile) = self { tile } else { Tile::FLOOR }
    }
}

impl fmt::Display for Meaning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::WALL => f.write_str("wall"),
            Self::FLOOR => f.write_str("floor"),
            Self::Tile(tile) => tile.cost().fmt(f),
            Self::Start => f.write_str("start"),
            Self::Goal => f.write_str("goal"),
        }
    }
}

/// One `SYMBOL=MEANING`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LegendItem {
    pub symbol: String,
    pub meaning: Meaning,
}

impl FromStr for LegendItem {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (symbol, meaning) = text.rsplit_once('=').unwrap_or_default();
        let meaning = match meaning.trim().to_lowercase().as_str() {
            "wall" => Meaning::WALL,
            "floor" => Meaning::FLOOR,
            "start" => Meaning::Start,
            "goal" => Meaning::Goal,
            cost => match cost.parse() {
                Ok(tile) => Meaning::Tile(tile),
                Err(_) => {
                    bail!("a legend is SYMBOL=MEANING, where that is wall, floor, start, goal or a cost from 1 to 255")
                }
            },
        };
        Ok(Self { symbol: symbol_name(symbol), meaning })
    }
}

/// One name for all the ways to write a symbol: `1.0`, `1,0` and `1E+00` are `1`.
pub(super) fn symbol_name(written: &str) -> String {
    match written.replace(',', ".").parse::<f64>() {
        Ok(number) => (number + 0.0).to_string(),
        _ if written.is_empty() => "empty".into(),
        _ if written.trim().is_empty() => "space".into(),
        _ if written.chars().nth(1).is_some() => written.to_lowercase(),
        _ => written.into(),
    }
}

/// What a symbol tends to stand for. The legend weighs this against what the grid shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Usual {
    Sure(Meaning),
    LikelyWall,
    LikelyFloor,
    Number(u8),
    /// Where it occurs once, an end: the start if this is negative, and of two, the lower.
    End(i8),
    Unknown,
    /// Its format has no place for it, so only the user can say.
    Undefined,
}

impl Usual {
    pub fn of(name: &str) -> Self {
        const ENDS: [(&str, i8); 13] = [
            ("s", -9),
            ("start", -9),
            ("a", -8),
            ("p", -7),
            ("i", -5),
            ("m", -4),
            ("r", -3),
            ("b", 1),
            ("e", 4),
            ("g", 5),
            ("f", 6),
            ("end", 9),
            ("goal", 9),
        ];
        let is_among = |symbols: &str| name.chars().count() == 1 && symbols.contains(name);
        match name.parse::<f64>() {
            Ok(number) if !(0.0..=255.0).contains(&number) => Self::Sure(Meaning::WALL),
            Ok(number) if number.fract() == 0.0 => Self::Number(number as u8),
            _ if is_among("#%█▓▇■⬛🧱") || name == "wall" => Self::Sure(Meaning::WALL),
            _ if is_among("⬜□") || matches!(name, "space" | "floor" | "open" | "path") => {
                Self::Sure(Meaning::FLOOR)
            }
            // Brackets and quotes are likelier to be what is left of some code.
            _ if name == SymbolTable::EMPTY_COLUMN || is_among("\"'(){};") => Self::Undefined,
            _ if name == "~" => Self::Sure(Meaning::Tile(Tile::MUD)),
            _ if is_among("XxWw*@+|=▒") || name == "true" => Self::LikelyWall,
            _ if is_among(".·-_Oo,░") || matches!(name, "false" | "empty") => Self::LikelyFloor,
            _ if is_among("Ｓ入起🟢") => Self::End(-9),
            _ if is_among("ＧＥ出终🔴🏁") => Self::End(9),
            _ if is_among("TtDdZzCc$") => Self::End(7),
            _ => ENDS
                .iter()
                .find(|(end, _)| name.eq_ignore_ascii_case(end))
                .map_or(Self::Unknown, |&(_, rank)| Self::End(rank)),
        }
    }
}
