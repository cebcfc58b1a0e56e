//! The scenario, with undo and redo for every change to it.

use crate::app::platform::system::MAX_SIDE;
use crate::scenario::Scenario;

/// Changes with the same name, in one drag or one spell of typing, undo together.
pub type Gesture = Option<&'static str>;

pub struct History {
    present: Scenario,
    past: Vec<Scenario>,
    future: Vec<Scenario>,
    gesture: Gesture,
    /// Scenarios whose handiwork a change did away with. Undo ends with the window, so they are to be stored.
    pub displaced: Vec<Scenario>,
}

impl History {
    pub fn new(present: Scenario) -> Self {
        Self { present, past: Vec::new(), future: Vec::new(), gesture: None, displaced: Vec::new() }
    }

    pub fn present(&self) -> &Scenario {
        &self.present
    }

    pub fn edit(&mut self, gesture: Gesture, change: impl FnOnce(&mut Scenario)) {
        let before = self.present.clone();
        change(&mut self.present);
        // Another generator may have other limits.
        self.present.size = self.present.nearest_size(self.present.size.at_most(MAX_SIDE));
        if self.present != before {
            // Typing, dragging and painting revise the work, and are no loss of it.
            if gesture.is_none() && !self.present.keeps_handiwork_of(&before) {
                self.displaced.push(before.clone());
            }
            if gesture.is_none() || gesture != self.gesture {
                self.future.clear();
                self.past.push(before);
            }
            self.gesture = gesture;
        }
    }

    pub fn gesture(&self) -> Gesture {
        self.gesture
    }

    pub fn end_gesture(&mut self) {
        self.gesture = None;
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.future.extend(self.past.pop().map(|past| std::mem::replace(&mut self.present, past)));
        self.end_gesture();
    }

    pub fn redo(&mut self) {
        self.past.extend(self.future.pop().map(|next| std::mem::replace(&mut self.present, next)));
        self.end_gesture();
    }
}
