//! The small choices on which textbooks and courses differ, and which change a search's counts.

use std::{fmt, str::FromStr};

use super::Order;
use crate::error::{Error, bail};
use crate::grid::{Axes, Moves};

/// Which of the entries with the least priority goes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ties {
    Newest,
    Oldest,
    /// Then the newest.
    LowH,
    /// The least row, then the least column.
    Row,
    Column,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DfsKind {
    Recursive,
    PushAll,
    PushOnce,
}

/// Makes [`Rules`], [`Rule`] for one of them with its value, and [`Topic`] for one without.
macro_rules! rules {
    ($($variant:ident, $name:literal, $field:ident: $type:ty = $default:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Rules { $(pub $field: $type),* }

        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Rule { $($variant($type)),* }

        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Topic { $($variant),* }

        impl Rules {
            pub const DEFAULT: Self = Self { $($field: $default),* };

            pub fn get(&self, topic: Topic) -> Rule {
                match topic { $(Topic::$variant => Rule::$variant(self.$field)),* }
            }

            pub fn with(mut self, rule: Rule) -> Self {
                match rule { $(Rule::$variant(value) => self.$field = value),* }
                self
            }
        }

        impl Rule {
            pub fn topic(self) -> Topic {
                match self { $(Self::$variant(_) => Topic::$variant),* }
            }
        }

        impl Topic {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),* }
            }
        }
    };
}

rules! {
    Order, "order", order: Order = Order::CLOCKWISE;
    Ties, "ties", ties: Ties = Ties::Newest;
    Dfs, "dfs", dfs: DfsKind = DfsKind::Recursive;
    GoalTest, "goal-test", tests_goal_early: bool = false;
    CountGoal, "count-goal", counts_goal: bool = true;
    CountPops, "count-pops", counts_pops: bool = false;
    Reopen, "reopen", reopens: bool = true;
    Axes, "axes", axes: Axes = Axes::XY;
}

/// Every rule but the orders, with its value as it is typed, and in words.
const CHOICES: &[(Rule, &str, &str)] = &[
    (Rule::Ties(Ties::Newest), "newest", "ties to the newest"),
    (Rule::Ties(Ties::Oldest), "oldest", "ties to the oldest"),
    (Rule::Ties(Ties::LowH), "low-h", "ties to the lowest h"),
    (Rule::Ties(Ties::Row), "row", "ties by row"),
    (Rule::Ties(Ties::Column), "column", "ties by column"),
    (Rule::Dfs(DfsKind::Recursive), "recursive", "recursive DFS"),
    (Rule::Dfs(DfsKind::PushAll), "push-all", "DFS pushes all not expanded"),
    (Rule::Dfs(DfsKind::PushOnce), "push-once", "DFS pushes each tile once"),
    (Rule::GoalTest(false), "expand", "goal test on expanding"),
    (Rule::GoalTest(true), "generate", "goal test on generating"),
    (Rule::CountGoal(true), "yes", "the goal is a step"),
    (Rule::CountGoal(false), "no", "the goal is no step"),
    (Rule::CountPops(false), "no", "backing out is no step"),
    (Rule::CountPops(true), "yes", "each pop is a step"),
    (Rule::Reopen(true), "yes", "with reopening"),
    (Rule::Reopen(false), "no", "no reopening"),
    (Rule::Axes(Axes::XY), "x,y", ""),
    (Rule::Axes(Axes::RowColumn), "row,col", ""),
    (Rule::Axes(Axes::XYUp), "x,y-up", ""),
];

impl Topic {
    /// The default first. Orders are too many to list.
    pub fn choices(self) -> impl Iterator<Item = Rule> {
        CHOICES.iter().map(|choice| choice.0).filter(move |rule| rule.topic() == self)
    }
}

impl Rules {
    /// Those that are not the defaults.
    pub fn changed(self) -> impl Iterator<Item = Rule> {
        Topic::ALL.iter().map(move |&topic| self.get(topic)).filter(|rule| !rule.is_default())
    }
}

impl Rule {
    pub fn is_default(self) -> bool {
        Rules::DEFAULT.get(self.topic()) == self
    }

    /// As it is typed.
    pub fn value(self) -> String {
        if let Self::Order(order) = self { order.to_string() } else { self.choice(|choice| choice.1) }
    }

    /// As a figure states it.
    pub fn words(self, moves: Moves) -> String {
        match self {
            Self::Order(order) => {
                format!(
                    "neighbours {}",
                    order.directions(moves).iter().map(|way| way.compass()).collect::<Vec<_>>().join(" ")
                )
            }
            Self::Axes(axes) => axes.meaning().into(),
            _ => self.choice(|choice| choice.2),
        }
    }

    fn choice(self, column: fn(&(Self, &'static str, &'static str)) -> &'static str) -> String {
        CHOICES.iter().filter(|choice| choice.0 == self).map(column).collect()
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.topic().name(), self.value())
    }
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (name, value) = text.split_once('=').map_or((text, ""), |(name, value)| (name.trim(), value.trim()));
        let Some(&topic) = Topic::ALL.iter().find(|topic| topic.name().eq_ignore_ascii_case(name)) else {
            let names: Vec<&str> = Topic::ALL.iter().map(|topic| topic.name()).collect();
            bail!("\"{name:.40}\" is not a rule; choose from {}", names.join(", "));
        };
        match topic.choices().find(|rule| rule.value().eq_ignore_ascii_case(&value.replace(' ', ""))) {
            Some(rule) => Ok(rule),
            None if topic == Topic::Order => value.parse().map(Self::Order),
            None => {
                let choices: Vec<String> = topic.choices().map(|rule| rule.to_string()).collect();
                bail!("\"{text:.40}\" is not a rule; choose from {}", choices.join("  "))
            }
        }
    }
}
