//! Turns arrow keys into moves. Systems repeat only the last key held, which rules out diagonals, so repeating is done here.

use egui::{Context, Event, Key};

type Delta = (i32, i32);

/// With NumLock on, a number pad gives digits. With it off, it gives the keys before them here.
const BINDINGS: [([Key; 2], Delta); 8] = [
    ([Key::ArrowUp, Key::Num8], (0, -1)),
    ([Key::ArrowRight, Key::Num6], (1, 0)),
    ([Key::ArrowDown, Key::Num2], (0, 1)),
    ([Key::ArrowLeft, Key::Num4], (-1, 0)),
    ([Key::PageUp, Key::Num9], (1, -1)),
    ([Key::PageDown, Key::Num3], (1, 1)),
    ([Key::End, Key::Num1], (-1, 1)),
    ([Key::Home, Key::Num7], (-1, -1)),
];

// In seconds.
const FIRST_REPEAT: f64 = 0.22;
const REPEAT: f64 = 0.07;
/// How long one arrow waits for a second that would make it a diagonal.
const CHORD: f64 = 0.06;

#[derive(Default)]
pub struct Keys {
    /// Pressed, and waiting for a partner until `due`.
    pending: Option<Delta>,
    /// When to make the next move.
    due: f64,
}

impl Keys {
    /// The moves to try in this frame.
    pub fn read(&mut self, ctx: &Context, has_diagonals: bool) -> Vec<Delta> {
        let allowed = || BINDINGS.into_iter().filter(|(_, (dx, dy))| has_diagonals || dx * dy == 0);
        let keys = || allowed().flat_map(|(keys, delta)| keys.map(|key| (key, delta)));
        let (now, presses, held) = ctx.input(|input| {
            let presses = input.events.iter().filter_map(|event| match event {
                Event::Key { key, pressed: true, repeat: false, .. } => keys().find(|(bound, _)| bound == key),
                _ => None,
            });
            let held = keys().filter(|(key, _)| input.key_down(*key)).map(|(_, delta)| delta);
            (input.time, presses.map(|(_, delta)| delta).collect::<Vec<_>>(), held.reduce(combine))
        });

        let mut moves = Vec::new();
        for delta in presses {
            let is_straight = delta.0 * delta.1 == 0;
            self.due = now + FIRST_REPEAT;
            match self.pending.take() {
                Some(first) if is_straight && first.0.abs() != delta.0.abs() => moves.push(combine(first, delta)),
                first if is_straight && has_diagonals => {
                    moves.extend(first);
                    (self.pending, self.due) = (Some(delta), now + CHORD);
                }
                first => moves.extend(first.into_iter().chain([delta])),
            }
        }
        if now >= self.due {
            self.due = now + if self.pending.is_some() { FIRST_REPEAT } else { REPEAT };
            moves.extend(self.pending.take().or(held));
        }
        if held.is_some() || self.pending.is_some() {
            ctx.request_repaint();
        }
        moves
    }
}

fn combine(a: Delta, b: Delta) -> Delta {
    ((a.0 + b.0).signum(), (a.1 + b.1).signum())
}
