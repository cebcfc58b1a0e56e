//! A lesson, page by page: its question, each of its stops, and its answer.

use super::{CameraMove, State};
use crate::picture::{Labels, Look, Tint};
use crate::scenario::{Show, Stop, Time};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Question,
    Stop(usize),
    Answer,
}

impl State {
    /// In order.
    pub fn pages(&self) -> Vec<Page> {
        let (stops, has_answer) = (0..self.scenario().stops.len(), !self.scenario().answer.is_empty());
        [Page::Question].into_iter().chain(stops.map(Page::Stop)).chain(has_answer.then_some(Page::Answer)).collect()
    }

    /// Where the page on show is among those. An edit may have removed it.
    pub fn page_number(&self) -> usize {
        self.pages().iter().position(|&page| page == self.page).unwrap_or(0)
    }

    /// Goes one page on or back, and says whether there was one.
    pub fn turn_page(&mut self, by: isize) -> bool {
        if let Some(stop) = self.clock.bound_for.filter(|_| by > 0) {
            // A second click does not wait.
            self.clock.seek(stop);
            return true;
        }
        let length = self.length();
        let is_at_edge =
            length.clamp(self.time()) == if by > 0 { Time::END } else { length.clamp(self.clock.beginning()) };
        if self.scenario().stops.is_empty() && self.page != Page::Answer && !is_at_edge {
            self.clock.step(by as i64, length);
            return true;
        }
        let page = self.page_number().checked_add_signed(by).and_then(|number| self.pages().get(number).copied());
        page.inspect(|&page| self.show_page(page, by > 0)).is_some()
    }

    /// Goes to its moment, at once unless it `plays`, and takes on its view.
    pub fn show_page(&mut self, page: Page, plays: bool) {
        self.page = page;
        let (stops, Some(beginning)) = (&self.scenario().stops, self.scenario().beginning()) else { return };
        let stop = match page {
            Page::Question => None,
            Page::Stop(number) => stops.get(number),
            Page::Answer => stops.last(),
        };
        let stop = stop.cloned().unwrap_or(Stop { time: beginning, text: String::new(), pane: 0, show: Vec::new() });
        if plays && self.length().clamp(stop.time) > self.time() {
            self.clock.play_to(stop.time, self.length())
        } else {
            self.clock.seek(stop.time)
        }
        self.take_view(&stop);
    }

    fn take_view(&mut self, stop: &Stop) {
        let has = |show: Show| stop.show.contains(&show);
        let labels = [(Show::Costs, Labels::Costs), (Show::Order, Labels::Order)].into_iter().find(|pair| has(pair.0));
        let tint = [(Show::Heat, Tint::Heat), (Show::Truth, Tint::Truth)].into_iter().find(|pair| has(pair.0));
        let (labels, tint) = (labels.map_or(Labels::None, |pair| pair.1), tint.map_or(Tint::State, |pair| pair.1));
        self.look =
            Look { labels, tint, arrows: has(Show::Arrows), thin_walls: has(Show::ThinWalls), ..Look::default() };
        (self.selected, self.enlarged) = (stop.pane.min(self.scenario().panes.len() - 1), has(Show::Alone));
        self.inspector_wish = [has(Show::Inspector).then_some(true), Some(has(Show::Inspector))];
        self.follows = self.look.least_cell() > 0.0;
        self.camera_moves.extend([CameraMove::Fit, CameraMove::Read(None)]);
    }

    /// The step, pane and view on screen.
    pub fn stop_here(&self, text: String) -> Stop {
        let shown = [
            (Show::Alone, self.enlarged),
            (Show::Inspector, self.shows_inspector()),
            (Show::Costs, self.look.labels == Labels::Costs),
            (Show::Order, self.look.labels == Labels::Order),
            (Show::Arrows, self.look.arrows),
            (Show::Heat, self.look.tint == Tint::Heat),
            (Show::Truth, self.look.tint == Tint::Truth),
            (Show::ThinWalls, self.look.thin_walls),
        ];
        let show = shown.into_iter().filter_map(|(show, is_on)| is_on.then_some(show)).collect();
        Stop { time: self.time(), text, pane: self.selected, show }
    }
}
