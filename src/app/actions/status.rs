//! Whether a command would do anything now, and whether it is switched on.

use super::command::*;
use crate::app::model::{Brush, State, Tab};
use crate::picture::{Labels, Tint};
use crate::scenario::{Source, Time};

impl Command {
    pub fn is_enabled(self, state: &State) -> bool {
        use {EditCommand as E, FileCommand as F};
        let scenario = state.scenario();
        match self {
            Self::File(F::Open | F::Paste | F::SaveScenario | F::CopyLink) => true,
            Self::File(F::Quit) => crate::app::platform::system::CAN_QUIT,
            Self::File(
                F::Export | F::CheckRun | F::SaveTrace | F::SaveMatrix | F::CopyPicture | F::CopyMarkdown | F::CopyCsv,
            )
            | Self::Edit(E::ClearWalls) => state.fresh_replay().is_some(),
            Self::Edit(E::Undo) => state.history.can_undo() && state.tab != Tab::Play,
            Self::Edit(E::Redo) => state.history.can_redo() && state.tab != Tab::Play,
            Self::Edit(E::NewSeed) => scenario.uses_seed(),
            Self::Edit(E::SameGenerator) => scenario.sources().len() > 1,
            Self::Edit(E::GeneratedMaze) => scenario.sources().contains(&Source::File),
            Self::Edit(E::RemoveDrawing) => scenario.drawing.has_tiles(),
            Self::Edit(E::ResetEnds) => {
                scenario.random_ends || [scenario.ends, scenario.drawing.ends] != [[None; 2]; 2]
            }
            Self::Edit(E::Reread) => state.import().is_some(),
            Self::Edit(E::Look | E::Wall | E::Erase | E::Mud | E::Terrain | E::EmptyField) => true,
            Self::View(ViewCommand::Blank) => state.presenting,
            Self::View(command) => command != ViewCommand::Enlarge || scenario.panes.len() > 1,
            Self::Playback(command) => command != PlaybackCommand::SkipGeneration || state.time() < Time::Solve(0),
            Self::Focus(_) => !SELECT_PANE[scenario.panes.len()..].contains(&self),
            Self::Lesson(_) | Self::Help(_) | Self::Game(_) => true,
        }
    }

    /// For a switch, or one of several choices.
    pub fn is_on(self, state: &State) -> bool {
        use ViewCommand as V;
        match self {
            Self::View(V::Enlarge) => state.enlarged,
            Self::View(V::Follow) => state.follows,
            Self::View(V::Blank) => state.is_blank,
            Self::Lesson(command) => command == LessonCommand::Write && state.is_writing,
            Self::View(V::Settings) => state.shows_settings(),
            Self::View(V::Inspector) => state.shows_inspector(),
            Self::View(V::ThinWalls) => state.look.thin_walls,
            Self::View(V::Arrows) => state.look.arrows,
            Self::View(V::Heat) => state.look.tint == Tint::Heat,
            Self::View(V::Truth) => state.look.tint == Tint::Truth,
            Self::View(V::Costs) => state.look.labels == Labels::Costs,
            Self::View(V::Order) => state.look.labels == Labels::Order,
            Self::View(V::DarkTheme) => state.is_dark,
            Self::View(V::ZoomIn | V::ZoomOut | V::Fit | V::Present) => false,
            Self::Playback(command) => command == PlaybackCommand::WithGeneration && state.clock.with_generation,
            Self::Focus(_) => self == TABS[state.tab as usize],
            Self::Edit(EditCommand::Terrain) => !state.scenario().terrain.is_empty(),
            Self::Edit(command) => match state.brush {
                None => command == EditCommand::Look,
                Some(Brush::Wall) => command == EditCommand::Wall,
                Some(Brush::Erase) => command == EditCommand::Erase,
                Some(Brush::Mud) => command == EditCommand::Mud,
            },
            Self::File(_) | Self::Help(_) | Self::Game(_) => false,
        }
    }
}
