//! The one control for the rules: a button that opens the presets and the single rules.

use egui::{Button, Id, Popup, PopupCloseBehavior, RichText, Ui, vec2};

use super::{Named, choice, icon_button};
use crate::app::actions::Outbox;
use crate::grid::Direction;
use crate::picture::{Point, Rgb, Shape};
use crate::scenario::{PRESETS, RuleWord, Scenario, pane_letter};
use crate::solve::{Order, Rule, Rules, Topic};

const NAME_WIDTH: f32 = 116.0;

/// The pane whose own rules are being set, or `None` for those of all panes.
type Scope = Option<usize>;

pub fn button(ui: &mut Ui, scenario: &Scenario, outbox: &mut Outbox) {
    let has_own = scenario.panes.iter().any(|pane| !pane.rules.is_empty());
    let name = match (&scenario.rules[..], has_own) {
        ([], false) => "Default".into(),
        ([RuleWord::Preset(preset)], false) => preset.label.into(),
        ([RuleWord::Preset(preset), ..], _) => format!("{} +", preset.label),
        _ => "Your own".to_owned(),
    };
    let response = ui.add(Button::new(name).truncate().right_text("…").min_size(vec2(ui.available_width(), 0.0)));
    let response = response.named("Rules", "Neighbour order, ties and counting, as your course has them");
    Popup::from_toggle_button_response(&response).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        ui.set_min_width(500.0);
        let id = Id::unique("rules scope");
        let mut scope =
            ui.data(|data| data.get_temp::<Scope>(id)).flatten().filter(|&pane| pane < scenario.panes.len());
        row(ui, "For", |ui| {
            for option in [None].into_iter().chain((0..scenario.panes.len()).map(Some)) {
                let name = option.map_or("All panes".into(), |pane| format!("Pane {}", pane_letter(pane)));
                if choice(ui, &name, scope == option, 0.0)
                    .on_hover_text("A pane's own rules win over those of all")
                    .clicked()
                {
                    scope = option;
                }
            }
        });
        ui.data_mut(|data| data.insert_temp(id, scope));
        presets(ui, scenario, scope, outbox);
        ui.separator();
        single_rules(ui, scenario, scope, outbox);
    });
}

fn row(ui: &mut Ui, name: &str, controls: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        let width = ui.label(name).rect.width();
        ui.add_space(NAME_WIDTH - width);
        controls(ui);
    });
}

fn words_of(scenario: &mut Scenario, scope: Scope) -> &mut Vec<RuleWord> {
    match scope {
        Some(pane) => &mut scenario.panes[pane].rules,
        None => &mut scenario.rules,
    }
}

fn presets(ui: &mut Ui, scenario: &Scenario, scope: Scope, outbox: &mut Outbox) {
    let current = scope.map_or(&scenario.rules, |pane| &scenario.panes[pane].rules);
    let none = if scope.is_some() {
        ("As all", "Follow the rules of all panes")
    } else {
        (PRESETS[0].label, PRESETS[0].summary)
    };
    let named = PRESETS[1..].iter().map(|preset| ((preset.label, preset.summary), vec![RuleWord::Preset(preset)]));
    row(ui, "Preset", |ui| {
        for ((label, summary), words) in [(none, Vec::new())].into_iter().chain(named) {
            if choice(ui, label, *current == words, 0.0).on_hover_text(summary).clicked() {
                outbox.edit(None, move |scenario| *words_of(scenario, scope) = words);
            }
        }
    });
}

fn single_rules(ui: &mut Ui, scenario: &Scenario, scope: Scope, outbox: &mut Outbox) {
    let rules: Rules = scope.map_or_else(|| RuleWord::resolve(&scenario.rules, ""), |pane| scenario.solver(pane).rules);
    let is_heeded = |topic: &&Topic| scope.is_none_or(|pane| scenario.solver(pane).about().heeds.contains(topic));
    let mut chosen = None;
    for &topic in Topic::ALL.iter().filter(is_heeded) {
        row(ui, heading(topic), |ui| {
            if topic == Topic::Order {
                chosen = arrows(ui, rules.order.directions(scenario.moves)).map(Rule::Order);
            }
            for rule in topic.choices() {
                if choice(ui, &rule.value(), rules.get(topic) == rule, 44.0)
                    .named(rule.to_string(), rule.words(scenario.moves))
                    .clicked()
                {
                    chosen = Some(rule);
                }
            }
        });
    }
    let Some(rule) = chosen else { return };
    outbox.edit(None, move |scenario| {
        let solvers = |scenario: &Scenario| {
            ((0..scenario.panes.len()).map(|pane| scenario.solver(pane)).collect::<Vec<_>>(), scenario.axes())
        };
        RuleWord::Rule(rule).add_to(words_of(scenario, scope));
        // Going back to what the preset says leaves the plain preset.
        let mut plainer = scenario.clone();
        words_of(&mut plainer, scope).pop();
        if solvers(&plainer) == solvers(scenario)
            && (scope.is_some() || RuleWord::resolve(&plainer.rules, "").get(rule.topic()) == rule)
        {
            *scenario = plainer;
        }
    });
}

fn heading(topic: Topic) -> &'static str {
    match topic {
        Topic::Order => "Neighbours",
        Topic::Ties => "Ties go to",
        Topic::Dfs => "DFS",
        Topic::GoalTest => "Goal test on",
        Topic::CountGoal => "Goal is a step",
        Topic::CountPops => "Pop is a step",
        Topic::Reopen => "A* reopens",
        Topic::Axes => "Tiles read as",
    }
}

/// Gives the new order, when an arrow is clicked to move it one place earlier.
fn arrows(ui: &mut Ui, mut order: Vec<Direction>) -> Option<Order> {
    let mut clicked = None;
    for (place, &direction) in order.iter().enumerate() {
        let response = icon_button(ui, false, |centre, ink| arrow(direction, centre, ink));
        let name = format!("Neighbour {}: {}", place + 1, direction.compass());
        clicked = clicked.or(response.named(name, "Click to try this direction sooner").clicked().then_some(place));
    }
    if order.len() == 4 {
        ui.label(RichText::new("Click one to move it forward").small().weak());
    }
    match clicked? {
        0 => order.rotate_left(1),
        place => order.swap(place - 1, place),
    }
    Order::of(&order)
}

fn arrow(direction: Direction, [x, y]: Point, ink: Rgb) -> Vec<Shape> {
    let (sin, cos) = (f32::from(direction.bits()) * std::f32::consts::FRAC_PI_4).sin_cos();
    let at = |forward: f32, sideways: f32| [x + forward * sin + sideways * cos, y - forward * cos + sideways * sin];
    vec![
        Shape::line([at(-7.0, 0.0), at(2.0, 0.0)], 2.2, ink),
        Shape::Triangle { points: [at(8.0, 0.0), at(1.0, 5.0), at(1.0, -5.0)], fill: ink },
    ]
}
