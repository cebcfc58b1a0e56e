//! Heuristics that users type, such as `1.5*(dx+dy)`.

use std::ops::{Add, Div, Mul, Neg, Sub};
use std::{str::FromStr, sync::Arc};

use crate::error::{Error, bail};
use crate::grid::{Maze, Pos};
use crate::progress::Progress;

const MAX_LENGTH: usize = 200;
const MAX_NESTING: usize = 16;
/// Larger estimates would overflow a fixed-point cost.
const MAX_VALUE: f64 = 1e12;
/// A value this little below zero is a zero that was rounded.
const ROUNDING: f64 = 1e-9;
const VARIABLES: [&str; 4] = ["dx", "dy", "x", "y"];

#[derive(Clone, Debug)]
pub struct Formula {
    text: Arc<str>,
    expression: Arc<Expression>,
}

#[derive(Debug)]
enum Expression {
    Number(f64),
    /// Its place in [`VARIABLES`].
    Variable(usize),
    Unary(fn(f64) -> f64, Box<Self>),
    Binary(fn(f64, f64) -> f64, Box<[Self; 2]>),
}

impl Expression {
    fn value(&self, variables: &[f64; VARIABLES.len()]) -> f64 {
        match self {
            Self::Number(number) => *number,
            Self::Variable(place) => variables[*place],
            Self::Unary(apply, operand) => apply(operand.value(variables)),
            Self::Binary(apply, operands) => apply(operands[0].value(variables), operands[1].value(variables)),
        }
    }
}

impl Formula {
    /// As it was typed.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn value(&self, tile: Pos, goal: Pos) -> f64 {
        self.expression.value(&[tile.x.abs_diff(goal.x), tile.y.abs_diff(goal.y), tile.x, tile.y].map(f64::from))
    }

    /// Refuses the formula if any open tile of the maze gives it a value that no estimate can have.
    pub fn check(&self, maze: &Maze, progress: &Progress) -> Result<(), Error> {
        let goal = maze.grid.pos(maze.goal);
        for tile in maze.grid.open_tiles().take_while(|_| !progress.is_cancelled()).map(|tile| maze.grid.pos(tile)) {
            let (value, text, tile) = (self.value(tile, goal), self.text(), maze.coordinates(tile));
            if !value.is_finite() {
                bail!("{text} is not a finite number at tile {tile}");
            } else if value < -ROUNDING {
                bail!("{text} is negative at tile {tile}: {}", value as f32);
            } else if value > MAX_VALUE {
                bail!("{text} is {value:.1e} at tile {tile}, over the limit of {MAX_VALUE:e}");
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
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self, Error> {
        if typed.chars().count() > MAX_LENGTH {
            bail!("the formula is over the limit of {MAX_LENGTH} characters");
        }
        let text = typed.split_whitespace().collect::<Vec<_>>().join(" ");
        // Formulas get pasted from slides and from Python.
        let plain = text.to_lowercase().replace("**", "^").replace(['×', '·'], "*").replace('−', "-");
        let plain = plain.replace("math.", "").replace("np.", "");
        let plain =
            plain.split_once('=').filter(|(name, _)| name.trim() == "h").map_or(&*plain, |(_, rest)| rest.trim());
        let mut parser = Parser { rest: plain, nesting: 0 };
        let expression = parser.sum()?;
        parser.expect("")?;
        Ok(Self { text: text.into(), expression: expression.into() })
    }
}

/// Recursive descent. It explains the usual slips, and refuses what people read in two ways: `-a^b` and `a^b^c`.
struct Parser<'a> {
    rest: &'a str,
    nesting: usize,
}

impl<'a> Parser<'a> {
    /// The next word, number or sign, or nothing at the end.
    fn peek(&self) -> &'a str {
        let word = self.rest.find(|symbol: char| !symbol.is_alphanumeric() && symbol != '.').unwrap_or(self.rest.len());
        &self.rest[..word.max(self.rest.ceil_char_boundary(1))]
    }

    fn next(&mut self) -> &'a str {
        let token = self.peek();
        self.rest = self.rest[token.len()..].trim_start();
        token
    }

    /// Takes what must follow a whole value.
    fn expect(&mut self, wanted: &str) -> Result<(), Error> {
        match (self.next(), wanted) {
            (token, _) if token == wanted => Ok(()),
            ("", _) => bail!("a \"(\" is never closed"),
            (")", ",") => bail!("min and max take two values, as in max(dx, dy)"),
            (")", _) => bail!("a \")\" has no \"(\""),
            (",", _) => bail!("a comma is out of place: decimals take a point, as in 1.5"),
            (token, _) if token == "(" || token.starts_with(|first: char| first.is_alphanumeric() || first == '.') => {
                bail!("an operator such as * is missing before \"{token}\"")
            }
            (token, _) => Err(unknown(token)),
        }
    }

    fn sum(&mut self) -> Result<Expression, Error> {
        let mut sum = self.product()?;
        while let "+" | "-" = self.peek() {
            let apply = if self.next() == "+" { f64::add } else { f64::sub };
            sum = Expression::Binary(apply, [sum, self.product()?].into());
        }
        Ok(sum)
    }

    fn product(&mut self) -> Result<Expression, Error> {
        let mut product = self.power()?;
        while let "*" | "/" = self.peek() {
            let apply = if self.next() == "*" { f64::mul } else { f64::div };
            product = Expression::Binary(apply, [product, self.power()?].into());
        }
        Ok(product)
    }

    fn power(&mut self) -> Result<Expression, Error> {
        let is_negated = self.rest.trim_start_matches(['+', ' ']).starts_with('-');
        let mut power = self.value()?;
        if self.peek() == "^" && !is_negated {
            self.next();
            power = Expression::Binary(f64::powf, [power, self.value()?].into());
        }
        if self.peek() == "^" {
            bail!("add brackets to show what the power applies to, as in -(dx^2)");
        }
        Ok(power)
    }

    fn value(&mut self) -> Result<Expression, Error> {
        let token = self.next();
        if matches!(token, "min" | "max" | "abs" | "sqrt") && self.next() != "(" {
            bail!("{token} needs brackets after it");
        }
        Ok(match token {
            "" => bail!("the formula ends where a value should follow"),
            ")" | "," | "*" | "/" | "^" => bail!("a value is missing before \"{token}\""),
            "+" => self.value()?,
            "-" => Expression::Unary(f64::neg, self.value()?.into()),
            "(" => self.bracketed(")")?,
            "abs" => Expression::Unary(f64::abs, self.bracketed(")")?.into()),
            "sqrt" => Expression::Unary(f64::sqrt, self.bracketed(")")?.into()),
            // `f64::min` would hide a NaN, and with it a mistake.
            "min" => Expression::Binary(|a, b| if a < b || a.is_nan() { a } else { b }, self.two_values()?),
            "max" => Expression::Binary(|a, b| if a > b || a.is_nan() { a } else { b }, self.two_values()?),
            _ if token.starts_with(|first: char| first.is_ascii_digit() || first == '.') => match token.parse() {
                Ok(number) if !token.contains(char::is_alphabetic) => Expression::Number(number),
                _ => bail!("\"{token}\" is not a number: write a product as 2*dx"),
            },
            _ => Expression::Variable(VARIABLES.iter().position(|&name| name == token).ok_or_else(|| unknown(token))?),
        })
    }

    fn two_values(&mut self) -> Result<Box<[Expression; 2]>, Error> {
        let values = [self.bracketed(",")?, self.nested()?];
        if self.peek() == "," {
            bail!("min and max take two values: nest them, as in max(x, max(dx, dy))");
        }
        self.expect(")").map(|()| values.into())
    }

    fn bracketed(&mut self, end: &str) -> Result<Expression, Error> {
        let inside = self.nested()?;
        self.expect(end).map(|()| inside)
    }

    fn nested(&mut self) -> Result<Expression, Error> {
        if self.nesting == MAX_NESTING {
            bail!("brackets are nested over the limit of {MAX_NESTING}");
        }
        self.nesting += 1;
        self.sum().inspect(|_| self.nesting -= 1)
    }
}

fn unknown(name: &str) -> Error {
    Error::new(format!("\"{name}\" is unknown: use dx, dy, x, y, numbers, + - * / ^, min, max, abs and sqrt"))
}
