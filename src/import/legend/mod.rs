//! Works out what a table's symbols mean: from what the user said, the usual letters, how often each occurs, the
//! border, and which reading joins the ends. Between two plausible readings, it does not choose.

mod ends;
mod evidence;

use super::meaning::Usual;
use super::{Given, Imported, LegendItem, Meaning, Symbol, SymbolTable};
use crate::error::{Error, bail};
use crate::grid::Tile;
use evidence::Evidence;

/// Beside wall and floor, a matrix may have this many lone digits as marks. With more, its numbers are costs.
const MAX_LONE_DIGITS: usize = 3;

pub fn work_out(mut table: SymbolTable, given: &Given) -> Result<Imported, Error> {
    table.heed(check_range(&table, given));
    let mut legend = Legend {
        table: &table,
        given,
        meanings: vec![None; table.symbols.len()],
        trail: evidence::trail(&table),
        doubt: None,
    };
    // The user's legend may turn wall and floor around, but leaves the costs that it does not name.
    let holds = |item: &&LegendItem| given.legend.is_empty() || item.meaning.tile() > Tile::FLOOR;
    table.written_legend.iter().filter(holds).chain(&given.legend).try_for_each(|item| legend.obey(item))?;
    legend.take_sure_ones();
    legend.find_frame();
    legend.read_costs();
    legend.find_ends();
    legend.find_wall_and_floor();
    legend.settle_the_rest();

    let first: Vec<Meaning> = legend.meanings.iter().map(|meaning| meaning.unwrap_or(Meaning::FLOOR)).collect();
    let mut unused_end = table.unused_end.filter(|_| (0..2).any(|end| ends::is_wanted(end, &first, given)));
    let (doubt, readings) = match legend.doubt {
        Some(Doubt { cause, alternatives }) => {
            let changed = |changes: Changes| {
                changes.into_iter().fold(first.clone(), |mut meanings, (symbol, meaning)| {
                    meanings[symbol] = meaning;
                    meanings
                })
            };
            let all = [Vec::new()].into_iter().chain(alternatives).map(changed);
            (Some(cause), all.map(|meanings| ends::readings(&table, meanings, given).0.remove(0)).collect())
        }
        None => {
            let (readings, note) = ends::readings(&table, first, given);
            table.notes.extend(note);
            if let Some(readings) = ends::with_possible(&table, &readings, given) {
                unused_end = None;
                (Some("a pair of numbers beside the grid may be an end, but its label is not known".into()), readings)
            } else {
                let cause = "the start and goal beside the grid may give the row or the column first";
                ((readings.len() > 1).then(|| cause.into()), readings)
            }
        }
    };
    table.notes.extend(
        unused_end.map(|line| format!("Line {line} may name an end, but is not used: check the start and goal.")),
    );
    let doubt = table.flaw.as_ref().map(Error::to_string).or(doubt);
    Ok(Imported::new(table.into(), readings, doubt))
}

/// One number that is no cost, such as -1 or 999, stands for a wall. Of several, some are meant as costs or rewards.
fn check_range(table: &SymbolTable, given: &Given) -> Result<(), Error> {
    let is_named = |symbol: &&Symbol| given.legend.iter().any(|item| item.symbol == symbol.name);
    let symbols = table.symbols.iter().filter(|symbol| symbol.usual == Usual::Sure(Meaning::WALL) && !is_named(symbol));
    let numbers: Vec<(f64, usize)> =
        symbols.filter_map(|symbol| Some((symbol.name.parse().ok()?, symbol.count))).collect();
    match numbers[..] {
        [] => Ok(()),
        [(number, count)] if count > 1 || !(256.0..999.0).contains(&number) => Ok(()),
        [.., (number, _)] => bail!("{number} is past the limits of a cost, 1 to 255, so say what it stands for"),
    }
}

/// Symbols, by their places, with other meanings.
type Changes = Vec<(usize, Meaning)>;

struct Doubt {
    cause: String,
    /// To the meanings as they stand.
    alternatives: Vec<Changes>,
}

struct Legend<'a> {
    table: &'a SymbolTable,
    given: &'a Given,
    meanings: Vec<Option<Meaning>>,
    /// A solution that is drawn in. It is floor, but says nothing of the other symbols.
    trail: Option<usize>,
    /// The first that came up.
    doubt: Option<Doubt>,
}

impl Legend<'_> {
    fn symbol(&self, place: usize) -> &Symbol {
        &self.table.symbols[place]
    }

    /// The symbols that have no meaning yet, the commonest first.
    fn open(&self, is_wanted: impl Fn(&Symbol) -> bool) -> Vec<usize> {
        let places =
            (0..self.meanings.len()).filter(|&place| self.meanings[place].is_none() && is_wanted(self.symbol(place)));
        let mut places: Vec<usize> = places.filter(|&place| self.trail != Some(place)).collect();
        places.sort_by_key(|&place| std::cmp::Reverse(self.symbol(place).count));
        places
    }

    fn has(&self, meaning: Meaning) -> bool {
        self.meanings.contains(&Some(meaning))
    }

    fn set(&mut self, changes: impl IntoIterator<Item = (usize, Meaning)>) {
        changes.into_iter().for_each(|(place, meaning)| self.meanings[place] = Some(meaning));
    }

    /// Takes the first of the choices for now, and leaves the choice to the user.
    fn ask(&mut self, cause: String, mut choices: Vec<Changes>) {
        self.set(choices.remove(0));
        self.doubt.get_or_insert(Doubt { cause, alternatives: choices });
    }

    fn obey(&mut self, item: &LegendItem) -> Result<(), Error> {
        let symbols = &self.table.symbols;
        match symbols
            .iter()
            .position(|symbol| symbol.name == item.symbol)
            .or_else(|| super::picture::nearest(symbols, &item.symbol))
        {
            Some(place) => self.meanings[place] = Some(item.meaning),
            // A maze need not have any walls, and one legend may serve a whole course's files.
            None if item.meaning != Meaning::WALL || matches!(&*item.symbol, "0" | "1" | "#") => {}
            None => {
                let names: Vec<&str> = symbols.iter().take(20).map(|symbol| symbol.name.as_str()).collect();
                bail!("there is no {:.20} in this maze; its symbols are {}", item.symbol, names.join(" "))
            }
        }
        Ok(())
    }

    fn take_sure_ones(&mut self) {
        for (meaning, symbol) in self.meanings.iter_mut().zip(&self.table.symbols) {
            if let Usual::Sure(usual) = symbol.usual {
                meaning.get_or_insert(usual);
            }
        }
    }

    /// Three signs or more that make up the border and occur nowhere else, as `+`, `-` and `|` may, are wall.
    fn find_frame(&mut self) {
        let ring = self.table.size.ring();
        let on_ring = |place: usize| ring.iter().filter(|&&pos| self.table.at(pos) == place).count();
        let mut signs = self.open(|symbol| symbol.colour.is_none() && !symbol.name.contains(char::is_alphanumeric));
        signs.retain(|&place| on_ring(place) == self.symbol(place).count);
        let tiles: usize = signs.iter().map(|&place| self.symbol(place).count).sum();
        if signs.len() >= 3 && tiles + 2 >= ring.len() && self.table.size.tiles() > ring.len() {
            self.set(signs.into_iter().map(|place| (place, Meaning::WALL)));
        }
    }

    /// Numbers are costs, unless two of them are wall and floor and the few others are marks.
    fn read_costs(&mut self) {
        let numbers = self.open(|symbol| matches!(symbol.usual, Usual::Number(_)));
        let cost = |place: usize| if let Usual::Number(cost) = self.table.symbols[place].usual { cost } else { 0 };
        let is_wall = |place: &usize| {
            self.meanings[*place]
                .map_or(self.symbol(*place).usual == Usual::LikelyWall && self.symbol(*place).count > 1, |meaning| {
                    meaning == Meaning::WALL
                })
        };
        let (digit_walls, other_walls): (Vec<usize>, Vec<usize>) = (0..self.meanings.len())
            .filter(|&place| self.trail != Some(place))
            .filter(is_wall)
            .partition(|&place| matches!(self.symbol(place).usual, Usual::Number(_)));
        // A lone 1 is a wall, unless there are others.
        let has_walls = self.has(Meaning::WALL) || !other_walls.is_empty();
        let is_mark = |place: &usize| self.symbol(*place).count == 1 && cost(*place) > u8::from(!has_walls);
        let (marks, bulk): (Vec<usize>, Vec<usize>) = numbers.iter().partition(|place| is_mark(place));
        let has_given_cost = self
            .given
            .legend
            .iter()
            .any(|item| item.meaning.tile() > Tile::FLOOR && item.symbol == item.meaning.to_string());
        let has_other_floor = self.has(Meaning::FLOOR)
            || !self.open(|symbol| symbol.usual == Usual::LikelyFloor && symbol.count > 1).is_empty();
        let is_one_of_two =
            bulk.len() + digit_walls.len() + usize::from(has_other_floor && bulk.iter().all(|&place| cost(place) > 1))
                <= 2;
        // In a map of signs, one or two lone digits are as likely to be its ends.
        let are_ends = bulk.iter().all(|&place| cost(place) == 0)
            && marks.len() <= 2
            && self.open(|symbol| matches!(symbol.usual, Usual::End(_))).is_empty();
        let has_walls_already = !other_walls.is_empty() && !are_ends && numbers.iter().any(|&place| cost(place) > 0);
        // With only the one number to fill the grid, there is no wall and floor to tell apart.
        let is_one_cost =
            numbers.len() == self.meanings.len() && !marks.is_empty() && bulk.iter().map(|&place| cost(place)).eq([1]);
        if !(has_given_cost || has_walls_already || is_one_cost || !is_one_of_two || marks.len() > MAX_LONE_DIGITS) {
            return;
        }

        let costs: Changes = numbers.iter().map(|&place| (place, Meaning::Tile(Tile::costing(cost(place))))).collect();
        let with = |changes: &[(usize, Meaning)]| [&costs[..], changes].concat();
        let [zero, one] = [0, 1].map(|value| numbers.iter().copied().find(|&place| cost(place) == value));
        let plain = |wall: usize| {
            numbers.iter().map(|&place| (place, if place == wall { Meaning::WALL } else { Meaning::FLOOR })).collect()
        };
        let size = self.table.size;
        // Lists of points, rectangles or edges are much commoner than such narrow grids.
        let is_narrow = size.width <= 3 || size.width <= 6 && self.table.numbers_over_one() > 3;
        match (zero, one) {
            _ if is_narrow
                && size.height > 2 * size.width
                && !has_given_cost
                && other_walls.is_empty()
                && digit_walls.is_empty() =>
            {
                let cause = "these numbers look more like a list of coordinates than a grid of costs";
                let walls = Vec::from_iter(zero.map(|zero| (zero, Meaning::WALL)));
                self.ask(cause.into(), vec![with(&walls), plain(one.unwrap_or(numbers[0]))]);
            }
            (Some(zero), Some(one)) if digit_walls.is_empty() && !has_given_cost => {
                let cause = "the numbers may be costs with 0 for a wall, or marks in a maze with 1 for a wall";
                let mut choices = vec![plain(one), with(&[(zero, Meaning::WALL)])];
                choices.rotate_left(usize::from(bulk.len() > 4));
                self.ask(cause.into(), choices);
            }
            (Some(zero), _) if digit_walls.is_empty() => {
                self.ask(
                    "among costs, 0 may be a wall or free floor".into(),
                    vec![with(&[(zero, Meaning::WALL)]), with(&[])],
                );
            }
            _ => self.set(costs),
        }
    }

    /// Of the symbols that occur once, or in one small patch.
    fn find_ends(&mut self) {
        let is_lone = |symbol: &Symbol| {
            symbol.count == 1
                || matches!(symbol.usual, Usual::End(_))
                    && symbol.area.width().max(symbol.area.height()) <= 3
                    && self.table.size.tiles() > 8 * symbol.count
        };
        let is_there = |sure: Meaning, likely: [Usual; 2]| {
            self.has(sure) || self.table.symbols.iter().any(|symbol| symbol.count > 1 && likely.contains(&symbol.usual))
        };
        let has_wall = is_there(Meaning::WALL, [Usual::LikelyWall, Usual::Number(1)]);
        let has_floor = is_there(Meaning::FLOOR, [Usual::LikelyFloor, Usual::Number(0)]);
        let has_two_bulk = self.table.symbols.iter().filter(|symbol| symbol.count > 1).count() > 1;
        let has_a_2 = self.table.symbols.iter().any(|symbol| symbol.usual == Usual::Number(2));
        // `None` is no mark, and 0 a mark that says nothing of which end it is.
        let rank = |symbol: &Symbol| match symbol.usual {
            Usual::End(rank) => Some(rank),
            Usual::Number(1)
                if has_wall
                    && has_floor
                    && (self.has(Meaning::WALL)
                        || !self.table.symbols.iter().any(|other| other.usual == Usual::Number(0))) =>
            {
                Some(-3)
            }
            Usual::Number(2) => Some(-2),
            Usual::Number(number @ 3..=9) if has_two_bulk || has_floor || number == 3 && has_a_2 => {
                Some(number as i8 - 2)
            }
            Usual::LikelyWall if has_wall => Some(if symbol.name == "@" { -6 } else { 8 }),
            Usual::LikelyFloor if symbol.name == "." && (has_floor || has_wall) => Some(9),
            Usual::LikelyFloor if has_floor => Some(0),
            Usual::Unknown if has_two_bulk => Some(0),
            _ => None,
        };
        let mut marks: Vec<(i8, usize)> =
            self.open(is_lone).into_iter().filter_map(|place| Some((rank(self.symbol(place))?, place))).collect();
        marks.sort_unstable();
        // Beside two letters, or 2 and 3, other marks are something else.
        let is_plain = |&(rank, place): &(i8, usize)| {
            matches!(self.symbol(place).usual, Usual::End(_) | Usual::Number(2 | 3)) && rank != 7
        };
        if marks.iter().filter(|mark| is_plain(mark)).count() == 2 {
            marks.retain(is_plain);
        }
        let ends = |start: usize, goal: usize| vec![(start, Meaning::Start), (goal, Meaning::Goal)];
        let is_letter = |place: usize, letter: &str| self.symbol(place).name.eq_ignore_ascii_case(letter);
        let is_odd_digit = |place: usize| matches!(self.symbol(place).usual, Usual::Number(4..=8));
        match (&marks[..], self.has(Meaning::Start), self.has(Meaning::Goal)) {
            (_, true, true) | ([], ..) => {}
            (&[(_, place)], false, false) if is_odd_digit(place) => {}
            // With no start, a lone x is as likely to be a wall as the goal.
            (&[(rank, place)], false, false)
                if rank < 0 || rank > 0 && self.symbol(place).usual != Usual::LikelyWall =>
            {
                self.set([(place, if rank < 0 { Meaning::Start } else { Meaning::Goal })])
            }
            (&[(_, place)], false, true) => self.set([(place, Meaning::Start)]),
            (&[(_, place)], true, false) => self.set([(place, Meaning::Goal)]),
            // A and D may be agent and destination, or arrivée and départ.
            (&[(low, start), (high, goal)], false, false)
                if low < high && !(is_letter(start, "a") && is_letter(goal, "d")) =>
            {
                self.set(ends(start, goal))
            }
            (&[(_, first), (_, second)], false, false) => {
                let cause =
                    format!("either of {} and {} may be the start", self.symbol(first).name, self.symbol(second).name);
                self.ask(cause, vec![ends(first, second), ends(second, first)]);
            }
            (marks, has_start, _) => {
                let names: Vec<&str> =
                    marks.iter().take(8).map(|&(_, place)| self.symbol(place).name.as_str()).collect();
                let cause = format!("it is not clear what {} marks", names.join(" or "));
                let end = if has_start { Meaning::Goal } else { Meaning::Start };
                let none: Changes = marks.iter().map(|&(_, place)| (place, Meaning::FLOOR)).collect();
                self.ask(cause, vec![[&none[..], &[(marks[0].1, end)]].concat(), none]);
            }
        }
    }

    /// Decides between the two commonest symbols, where nothing is known to be wall or floor.
    fn find_wall_and_floor(&mut self) {
        let wallness = |symbol: &Symbol| match symbol.usual {
            Usual::LikelyWall | Usual::Number(1) => 2,
            Usual::LikelyFloor if symbol.name == "." || symbol.name == "empty" => -2,
            Usual::LikelyFloor | Usual::Number(0) => -1,
            _ => 0,
        };
        let has_open =
            self.meanings.iter().flatten().any(|meaning| matches!(meaning, Meaning::Tile(tile) if *tile != Tile::WALL));
        let mut bulk =
            self.open(|symbol| symbol.usual != Usual::Undefined && (symbol.count > 1 || wallness(symbol) != 0));
        if self.has(Meaning::WALL) {
            return self.set(bulk.first().filter(|_| !has_open).map(|&place| (place, Meaning::FLOOR)));
        } else if has_open {
            // Spaces are the floor, so what is drawn among them is wall, even a 0. Only dots are floor too.
            bulk.retain(|&place| wallness(self.symbol(place)) > -2);
            let has_lines = bulk.iter().any(|&place| self.symbol(place).name == "|");
            let is_wall = |&(nth, place): &(usize, &usize)| {
                nth == 0
                    || wallness(self.symbol(*place)) == 2
                    || has_lines && matches!(&*self.symbol(*place).name, "-" | "_")
            };
            let mut walls: Vec<usize> = bulk.iter().enumerate().filter(is_wall).map(|(_, &place)| place).collect();
            // If together they leave no way through, some may be something else.
            if walls.len() > 1 && !self.evidence(&walls).is_solvable() {
                walls.truncate(1);
            }
            return self.set(walls.into_iter().map(|place| (place, Meaning::WALL)));
        }
        let digits = self.open(|symbol| matches!(symbol.usual, Usual::Number(0 | 1)));
        if digits.len() == 2 {
            bulk = digits;
        }
        bulk.truncate(2);
        bulk.sort_by_key(|&place| -wallness(self.symbol(place)));
        match bulk[..] {
            [only] => self.set([(only, if wallness(self.symbol(only)) > 0 { Meaning::WALL } else { Meaning::FLOOR })]),
            [wall, floor] => self.weigh(wall, floor, wallness(self.symbol(wall)) > wallness(self.symbol(floor))),
            _ => {}
        }
    }

    /// With these symbols as wall, and any others that have no meaning yet as floor.
    fn evidence(&self, walls: &[usize]) -> Evidence {
        let meaning = |(place, known): (usize, &Option<Meaning>)| {
            known.unwrap_or(if walls.contains(&place) { Meaning::WALL } else { Meaning::FLOOR })
        };
        Evidence::of(self.table, self.meanings.iter().enumerate().map(meaning).collect(), self.given)
    }

    /// Takes `wall` and `floor` as such, or the other way round, by what the grid shows.
    fn weigh(&mut self, wall: usize, floor: usize, is_usual: bool) {
        let choice = |wall: usize, floor: usize| vec![(wall, Meaning::WALL), (floor, Meaning::FLOOR)];
        let (usual, swapped) = (self.evidence(&[wall]), self.evidence(&[floor]));
        let are_digits = matches!(self.symbol(wall).usual, Usual::Number(_));
        // Walls of 0 are common. White ones are rare, and only come up where black ones leave no path.
        let is_pictured_maze =
            self.symbol(wall).colour.is_some() && self.table.size.width.min(self.table.size.height) > 5;
        let is_either_usual = || are_digits || is_pictured_maze && !usual.is_solvable();
        let is_swapped_plausible = swapped.is_solvable()
            && match (usual.is_walled, swapped.is_walled) {
                (true, _) if usual.is_cut_by_its_gaps() && swapped.is_connected() => {
                    !usual.has_placed_ends || !usual.is_solvable()
                }
                (true, _) if is_either_usual() && usual.may_be_open_border() && swapped.is_connected() => true,
                (true, _) => !usual.is_solvable() && (usual.is_nearly_solid() || usual.is_shattered()),
                (false, true) => {
                    // A lone way of ones through zeros is common, and one of black through white is not.
                    swapped.is_one_piece() || !usual.is_solvable() && (are_digits || !swapped.is_nearly_solid())
                }
                (false, false) if usual.has_placed_ends => !usual.is_solvable(),
                (false, false) => usual.open_corners < 2 && (!usual.is_solvable() || swapped.open_corners == 2),
            };
        if swapped.is_plainly_a_maze() || !is_usual && swapped.is_walled {
            self.set(choice(floor, wall));
        } else if (is_usual || usual.is_walled) && !is_swapped_plausible {
            self.set(choice(wall, floor));
        } else {
            let cause = format!("either {} or {} may be the wall", self.symbol(wall).name, self.symbol(floor).name);
            let mut choices = vec![choice(wall, floor), choice(floor, wall)];
            choices.rotate_left(usize::from(!usual.is_solvable()));
            self.ask(cause, choices);
        }
    }

    fn settle_the_rest(&mut self) {
        let has_zero = self.table.symbols.iter().any(|symbol| symbol.usual == Usual::Number(0));
        for place in self.open(|_| true) {
            let Symbol { name, count, usual, area, .. } = self.symbol(place);
            let is_floor = match usual {
                // Among zeros, a letter O or an empty field is a slip.
                Usual::LikelyFloor => !has_zero,
                Usual::Number(number) => *count == 1 && *number <= 9 || *number == 0,
                _ => false,
            };
            if is_floor {
                self.set([(place, Meaning::FLOOR)]);
                continue;
            }
            let tiles =
                if *count == 1 { format!("in row {}", area.top + 1) } else { format!("which {count} tiles have") };
            let other = match usual {
                Usual::End(rank) if *rank < 0 && !self.has(Meaning::Start) => Meaning::Start,
                Usual::End(rank) if *rank > 0 && !self.has(Meaning::Goal) => Meaning::Goal,
                _ => Meaning::WALL,
            };
            let cause = format!("it is not clear what {name}, {tiles}, stands for");
            self.ask(cause, vec![vec![(place, Meaning::FLOOR)], vec![(place, other)]]);
        }
    }
}
