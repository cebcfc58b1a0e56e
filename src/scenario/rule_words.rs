//! Rules as people give them: presets and single rules, of which the later win.

use std::{fmt, str::FromStr};

use super::Scenario;
use crate::error::{Error, bail};
use crate::grid::Axes;
use crate::solve::{Rule, Rules, Topic};

#[derive(Debug, PartialEq, Eq)]
pub struct Preset {
    pub name: &'static str,
    pub label: &'static str,
    pub summary: &'static str,
    /// A rule after `SOLVER:` is for that solver alone.
    rules: &'static str,
}

pub const PRESETS: &[Preset] = &[
    Preset {
        name: "default",
        label: "Default",
        summary: "mazerace's own rules",
        rules: "order=NESW ties=newest dfs=recursive goal-test=expand count-goal=yes count-pops=no reopen=yes axes=x,y",
    },
    Preset {
        name: "cs188",
        label: "CS188",
        summary: "Berkeley's Pacman project",
        rules: "order=NSEW ties=oldest dfs=push-all count-goal=no reopen=no axes=x,y-up",
    },
    Preset {
        name: "cs50",
        label: "CS50",
        summary: "Harvard's CS50 AI",
        rules: "order=NSWE ties=oldest dfs=push-once axes=row,col",
    },
    Preset {
        name: "aima",
        label: "AIMA",
        summary: "Russell and Norvig, 4th edition",
        rules: "ties=oldest count-goal=no bfs:goal-test=generate",
    },
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleWord {
    Preset(&'static Preset),
    Rule(Rule),
}

impl RuleWord {
    /// The rules that these words give the solver of this name.
    pub fn resolve<'a>(words: impl IntoIterator<Item = &'a Self>, solver: &str) -> Rules {
        let applies = |text: &'static str| {
            text.split_once(':').map_or(Some(text), |(only, rule)| (only == solver).then_some(rule))
        };
        words.into_iter().fold(Rules::DEFAULT, |rules, word| match word {
            Self::Rule(rule) => rules.with(*rule),
            Self::Preset(preset) => {
                preset.rules.split(' ').filter_map(|text| applies(text)?.parse().ok()).fold(rules, Rules::with)
            }
        })
    }

    /// Adds it to a list, less the words that it overrides.
    pub fn add_to(self, words: &mut Vec<Self>) {
        let topic = |word: Self| if let Self::Rule(rule) = word { Some(rule.topic()) } else { None };
        words.retain(|&old| old != self && (topic(old).is_none() || topic(old) != topic(self)));
        words.push(self);
    }

    /// Reads words that may also come several to a text, with spaces or `@` between.
    pub fn parse_all<T: AsRef<str>>(texts: &[T]) -> Result<Vec<Self>, Error> {
        let mut words = Vec::new();
        for text in texts.iter().map(|text| text.as_ref().replace(", ", ",").replace(" = ", "=")) {
            for word in text.split([' ', '@']).filter(|word| !word.is_empty()) {
                word.parse::<Self>()?.add_to(&mut words);
            }
        }
        Ok(words)
    }
}

impl FromStr for RuleWord {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match (PRESETS.iter().find(|preset| preset.name.eq_ignore_ascii_case(text)), text.parse()) {
            (Some(preset), _) => Ok(Self::Preset(preset)),
            (None, Err(error)) if !text.contains('=') => {
                bail!(
                    "{error}; or a preset: {}",
                    PRESETS.iter().map(|preset| preset.name).collect::<Vec<_>>().join(", ")
                )
            }
            (None, rule) => rule.map(Self::Rule),
        }
    }
}

impl fmt::Display for RuleWord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Preset(preset) => f.write_str(preset.name),
            Self::Rule(rule) => rule.fmt(f),
        }
    }
}

impl Scenario {
    pub fn axes(&self) -> Axes {
        RuleWord::resolve(&self.rules, "").axes
    }

    /// A pane's value for a rule, if its solver has a use for that.
    fn rule_of(&self, pane: usize, topic: Topic) -> Option<Rule> {
        let solver = self.solver(pane);
        solver.about().heeds.contains(&topic).then(|| solver.rules.get(topic))
    }

    fn is_shared(&self, rule: Rule) -> bool {
        (0..self.panes.len()).filter_map(|pane| self.rule_of(pane, rule.topic())).all(|other| other == rule)
    }

    /// The rules on which all panes that heed them agree, in words: all of them, or those that are not the defaults.
    pub fn shared_rules(&self, with_defaults: bool) -> Vec<String> {
        let in_force =
            Topic::ALL.iter().filter_map(|&topic| (0..self.panes.len()).find_map(|pane| self.rule_of(pane, topic)));
        let shared = in_force.filter(|&rule| self.is_shared(rule)).chain([Rule::Axes(self.axes())]);
        shared.filter(|rule| with_defaults || !rule.is_default()).map(|rule| rule.words(self.moves)).collect()
    }

    /// How a pane's rules differ from another's, in words. It states a default only beside a pane of the same algorithm.
    pub fn own_rules(&self, pane: usize) -> String {
        let twins = || {
            (0..self.panes.len())
                .filter(|&other| self.panes[other].solver.algorithm == self.panes[pane].solver.algorithm)
        };
        let is_news = |rule: &Rule| {
            !rule.is_default()
                || twins().any(|twin| self.rule_of(twin, rule.topic()).is_some_and(|theirs| theirs != *rule))
        };
        let own =
            Topic::ALL.iter().filter_map(|&topic| self.rule_of(pane, topic)).filter(|&rule| !self.is_shared(rule));
        own.filter(is_news).map(|rule| rule.words(self.moves)).collect::<Vec<_>>().join(", ")
    }

    /// Its solver's label, with those differences.
    pub fn pane_title(&self, pane: usize) -> String {
        let (label, rules) = (self.solver(pane).label(), self.own_rules(pane));
        if rules.is_empty() { label } else { format!("{label}, {rules}") }
    }
}
