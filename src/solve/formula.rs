//! Heuristics that users type, such as `1.5*(dx+dy)`.

use std::{str::FromStr, sync::Arc};

use exmex::{BinOp, Express, FlatEx, MakeOperators, Operator};

use crate::grid::{Maze, Pos};
use crate::progress::Progress;
use crate::refusal::{Refusal, refuse};

const MAX_LENGTH: usize = 200;
const MAX_NESTING: usize = 16;
/// Larger estimates would overflow a fixed-point cost.
const MAX_VALUE: f64 = 1e12;
const VARIABLES: [&str; 4] = ["dx", "dy", "x", "y"];

#[derive(Clone, Debug)]
pub struct Formula(Arc<Parsed>);

#[derive(Debug)]
struct Parsed {
    text: String,
    expression: FlatEx<f64, Operators>,
    /// For each variable of the expression, its place in [`VARIABLES`].
    arguments: Vec<usize>,
}

impl Formula {
    /// As it was typed.
    pub fn text(&self) -> &str {
        &self.0.text
    }

    pub fn value(&self, tile: Pos, goal: Pos) -> f64 {
        let known = [tile.x.abs_diff(goal.x), tile.y.abs_diff(goal.y), tile.x, tile.y];
        let mut values = [0.0; VARIABLES.len()];
        for (value, &argument) in values.iter_mut().zip(&self.0.arguments) {
            *value = f64::from(known[argument]);
        }
        self.0.expression.eval(&values[..self.0.arguments.len()]).unwrap_or(f64::NAN)
    }

    /// Refuses the formula if any open tile of the maze gives it a value that no estimate can have.
    pub fn check(&self, maze: &Maze, progress: &Progress) -> Result<(), Refusal> {
        let goal = maze.grid.pos(maze.goal);
        for tile in maze.grid.open_tiles().take_while(|_| !progress.is_cancelled()).map(|tile| maze.grid.pos(tile)) {
            let (value, text) = (self.value(tile, goal), self.text());
            if !value.is_finite() {
                refuse!("{text} is not a finite number at tile {tile}");
            } else if value < -1e-9 {
                refuse!("{text} is negative at tile {tile}: {}", value as f32);
            } else if value > MAX_VALUE {
                refuse!("{text} is {value:.1e} at tile {tile}, over the limit of {MAX_VALUE:e}");
            }
        }
        Ok(())
    }
}

impl PartialEq for Formula {
    fn eq(&self, other: &Self) -> bool {
        self.text() == other.text()
    }
}

impl FromStr for Formula {
    type Err = Refusal;

    fn from_str(typed: &str) -> Result<Self, Refusal> {
        if typed.chars().count() > MAX_LENGTH {
            refuse!("the formula is over the limit of {MAX_LENGTH} characters");
        }
        let text = typed.split_whitespace().collect::<Vec<_>>().join(" ");
        // Formulas get pasted from slides and from Python.
        let plain = text.to_lowercase().replace("**", "^").replace(['×', '·'], "*").replace('−', "-");
        let plain = plain.replace("math.", "").replace("np.", "");
        let plain =
            plain.split_once('=').filter(|(name, _)| name.trim() == "h").map_or(&*plain, |(_, rest)| rest.trim());
        let expression = FlatEx::<f64, Operators>::parse(&respell(plain)?)
            .map_err(|error| Refusal::new(format!("the formula cannot be read: {error}")))?;
        let place = |name: &String| VARIABLES.iter().position(|known| known == name).ok_or_else(|| unknown(name));
        let arguments = expression.var_names().iter().map(place).collect::<Result<_, _>>()?;
        Ok(Self(Arc::new(Parsed { text, expression, arguments })))
    }
}

fn unknown(name: &str) -> Refusal {
    Refusal::new(format!("\"{name}\" is unknown: use dx, dy, x, y, numbers, + - * / ^, min, max, abs and sqrt"))
}

/// One pair of brackets, or the whole formula, as far as it has been read.
#[derive(Default)]
struct Level<'a> {
    /// `min` or `max`, if these are its brackets.
    function: &'a str,
    is_comma_due: bool,
    /// A `^` here would follow a sign or another `^`.
    power_is_unclear: bool,
}

/// Writes `max(a, b)` as `((a) max (b))`, since the parser loses track of nested commas.
///
/// On the way it explains the usual slips in plain words, and refuses what the
/// parser would read differently from a mathematician: `-a^b` and `a^b^c`.
fn respell(text: &str) -> Result<String, Refusal> {
    let mut spelt = String::new();
    let (mut level, mut outer) = (Level::default(), Vec::new());
    let mut after_value = false;
    let mut function = "";
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let word = rest.find(|c: char| !c.is_alphanumeric() && c != '.').unwrap_or(rest.len());
        let (token, tail) = rest.split_at(word.max(first.len_utf8()));
        rest = tail.trim_start();
        let is_value = VARIABLES.contains(&token) || token.chars().all(|c| c.is_ascii_digit() || c == '.');
        let is_function = matches!(token, "min" | "max" | "abs" | "sqrt");
        spelt += &match token {
            "min" | "max" => "(".into(),
            "," => format!(") {} (", level.function),
            ")" if !level.function.is_empty() => "))".into(),
            _ => token.to_owned(),
        };
        match token {
            _ if after_value && (is_value || is_function || token == "(") => {
                refuse!("an operator such as * is missing before \"{token}\"")
            }
            _ if is_value => {}
            _ if is_function && !rest.starts_with('(') => refuse!("{token} needs brackets after it"),
            "min" | "max" => function = token,
            _ if is_function => {}
            "(" if outer.len() == MAX_NESTING => refuse!("brackets are nested over the limit of {MAX_NESTING}"),
            "(" => {
                let function = std::mem::take(&mut function);
                let inner = Level { function, is_comma_due: !function.is_empty(), power_is_unclear: false };
                outer.push(std::mem::replace(&mut level, inner));
            }
            "+" | "-" if !after_value => level.power_is_unclear |= token == "-",
            ")" | "," | "*" | "/" | "^" if !after_value => refuse!("a value is missing before \"{token}\""),
            ")" if level.is_comma_due => refuse!("min and max take two values, as in max(dx, dy)"),
            ")" => level = outer.pop().ok_or_else(|| Refusal::new("a \")\" has no \"(\""))?,
            "," if level.function.is_empty() => refuse!("a comma is out of place: decimals take a point, as in 1.5"),
            "," if !level.is_comma_due => refuse!("min and max take two values: nest them, as in max(x, max(dx, dy))"),
            "," => level = Level { function: level.function, ..Level::default() },
            "^" if level.power_is_unclear => refuse!("add brackets to show what the power applies to, as in -(dx^2)"),
            "+" | "-" | "*" | "/" | "^" => level.power_is_unclear = token == "^",
            _ if first.is_ascii_digit() => refuse!("\"{token}\" is not a number: write a product as 2*dx"),
            _ => return Err(unknown(token)),
        }
        after_value = is_value || token == ")";
    }
    if !after_value {
        refuse!("the formula ends where a value should follow");
    } else if !outer.is_empty() {
        refuse!("a \"(\" is never closed");
    }
    Ok(spelt)
}

#[derive(Clone, Debug)]
struct Operators;

impl MakeOperators<f64> for Operators {
    fn make<'a>() -> Vec<Operator<'a, f64>> {
        let binary = |prio: i64, apply: fn(f64, f64) -> f64| BinOp { apply, prio, is_commutative: false };
        vec![
            // `f64::min` would hide a NaN, and with it a mistake.
            Operator::make_bin("min", binary(0, |a, b| if a < b || a.is_nan() { a } else { b })),
            Operator::make_bin("max", binary(0, |a, b| if a > b || a.is_nan() { a } else { b })),
            Operator::make_bin_unary("+", binary(1, |a, b| a + b), |a| a),
            Operator::make_bin_unary("-", binary(1, |a, b| a - b), |a| -a),
            Operator::make_bin("*", binary(2, |a, b| a * b)),
            Operator::make_bin("/", binary(2, |a, b| a / b)),
            Operator::make_bin("^", binary(3, f64::powf)),
            Operator::make_unary("abs", f64::abs),
            Operator::make_unary("sqrt", f64::sqrt),
        ]
    }
}
