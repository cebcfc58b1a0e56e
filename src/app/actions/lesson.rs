//! Going through a course: from page to page, and from lesson to lesson.

use super::command::LessonCommand;
use crate::app::model::{Origin, Page, State, Tab};
use crate::app::platform;
use crate::scenario::LESSONS;

pub fn run(state: &mut State, command: LessonCommand) {
    match command {
        LessonCommand::Onward => turn_page(state, 1),
        LessonCommand::Back => turn_page(state, -1),
        LessonCommand::Next => turn_to_lesson(state, 1, true),
        LessonCommand::Previous => turn_to_lesson(state, -1, true),
        LessonCommand::Write => (state.is_writing, state.tab) = (!state.is_writing, Tab::Compare),
    }
}

fn turn_page(state: &mut State, by: isize) {
    // Only a lesson leads on to another, and not while it is being written.
    if state.turn_page(by) || state.is_writing || state.origin == Origin::Nowhere || !state.scenario().has_lesson() {
        return;
    }
    let origin = state.origin.clone();
    turn_to_lesson(state, by, false);
    if by < 0 && matches!(state.origin, Origin::Lesson(_)) && state.origin != origin {
        state.show_page(Page::Answer, false);
    }
}

/// After the last comes the first, if it `wraps`.
fn turn_to_lesson(state: &mut State, by: isize, wraps: bool) {
    let no_more = if by > 0 { "That was the last lesson." } else { "This is the first lesson." };
    match state.origin.clone() {
        Origin::Nowhere => state.open_lesson(0),
        Origin::Lesson(lesson) => match (lesson as isize + by, LESSONS.len() as isize) {
            (next, count) if wraps || (0..count).contains(&next) => state.open_lesson(next.rem_euclid(count) as usize),
            _ => state.say(no_more),
        },
        Origin::File(path) => match platform::neighbour(&path, by, wraps) {
            Some(next) => {
                // So that a file which fails to open can be stepped past.
                state.origin = Origin::File(next.clone());
                state.files.open(next);
            }
            None => state.say(if wraps { "There is no other scenario file in this folder." } else { no_more }),
        },
    }
}
