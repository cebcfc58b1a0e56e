//! Every named action, with its label, tooltip and keys. The menus and the help screen are made from here.

use egui::{Context, Event, Key, KeyboardShortcut, Modifiers};

use super::{Outbox, Tab};
use crate::grid::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Open,
    TypePath,
    Paste,
    SaveScenario,
    Export,
    CopyPicture,
    CopyMarkdown,
    CopyCsv,
    SaveTrace,
    SaveMatrix,
    Quit,

    Undo,
    Redo,
    NewSeed,
    SameGenerator,
    GeneratedMaze,
    EmptyField,
    ClearWalls,
    RemoveDrawing,
    ResetEnds,
    SwapWalls,
    Brush(Option<Tile>),

    Show(Tab),
    ZoomIn,
    ZoomOut,
    Fit,
    Enlarge,
    Select(usize),
    Costs,
    Order,
    Arrows,
    Heat,
    Truth,
    ThinWalls,
    Settings,
    Inspector,
    DarkTheme,
    Present,
    Leave,

    PlayPause,
    Forward,
    Back,
    ToStart,
    ToEnd,
    SkipGeneration,
    WithGeneration,
    Faster,
    Slower,

    NextLesson,
    PreviousLesson,
    Help,

    LargerMaze,
    SmallerMaze,
    NewMaze,
    Hint,
}

use Command as C;

/// The menus: each a title, and groups of commands.
pub const MENUS: &[(&str, &[&[Command]])] = &[
    (
        "File",
        &[
            &[C::Open, C::Paste, C::SaveScenario],
            &[C::Export, C::SaveTrace, C::SaveMatrix],
            &[C::CopyPicture, C::CopyMarkdown, C::CopyCsv],
            &[C::Quit],
        ],
    ),
    (
        "Edit",
        &[
            &[C::Undo, C::Redo],
            &BRUSHES,
            &[C::NewSeed, C::SameGenerator, C::GeneratedMaze, C::EmptyField],
            &[C::ClearWalls, C::RemoveDrawing, C::ResetEnds, C::SwapWalls],
        ],
    ),
    (
        "View",
        &[
            &[C::ZoomIn, C::ZoomOut, C::Fit, C::Enlarge],
            &[C::Costs, C::Order, C::Arrows, C::Heat, C::Truth, C::ThinWalls],
            &[C::Settings, C::Inspector, C::DarkTheme, C::Present],
        ],
    ),
    (
        "Playback",
        &[
            &[C::PlayPause, C::Forward, C::Back, C::ToStart, C::ToEnd],
            &[C::Faster, C::Slower],
            &[C::SkipGeneration, C::WithGeneration],
        ],
    ),
    ("Lessons", &[&[C::NextLesson, C::PreviousLesson]]),
    ("Help", &[&[C::Help]]),
];

pub const BRUSHES: [Command; 4] =
    [C::Brush(None), C::Brush(Some(Tile::Wall)), C::Brush(Some(Tile::Floor)), C::Brush(Some(Tile::Mud))];
/// Commands that have keys but no menu entry.
pub const ELSEWHERE: [Command; 5] = [C::Select(0), C::Select(1), C::Select(2), C::Select(3), C::Leave];
pub const IN_GAME: [Command; 5] = [C::LargerMaze, C::SmallerMaze, C::NewMaze, C::Hint, C::Leave];
const IN_EVERY_TAB: [Command; 7] = [C::Open, C::SaveScenario, C::Undo, C::Redo, C::Quit, C::Help, C::Leave];

impl Command {
    /// Its label and its tooltip.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            C::Open => ("Open…", "Open a maze file, a scenario or an exported PNG"),
            C::TypePath => ("Type a path…", "For when the system's file dialog does not work"),
            C::Paste => ("Paste a maze", "Read the clipboard as a maze or a scenario"),
            C::SaveScenario => ("Save scenario…", "Save everything, at this step, as one TOML file"),
            C::Export => ("Export…", "Make a PNG, SVG or GIF"),
            C::CopyPicture => ("Copy picture", "Put the panes, at this step, on the clipboard"),
            C::CopyMarkdown => ("Copy table as Markdown", "Put the finished race's results on the clipboard"),
            C::CopyCsv => ("Copy table as CSV", "Put the finished race's results on the clipboard"),
            C::SaveTrace => ("Save trace…", "Save every step of every pane as CSV"),
            C::SaveMatrix => ("Save maze as 0/1 matrix…", "Save pane A's maze as text, with 1 for a wall"),
            C::Quit => ("Quit", "Close the window; it reopens where you left off"),
            C::Undo => ("Undo", "Take back the last change"),
            C::Redo => ("Redo", "Make the undone change again"),
            C::NewSeed => ("New seed", "Draw another maze of this kind"),
            C::SameGenerator => ("Same maze in all", "Give every pane the selected pane's generator"),
            C::GeneratedMaze => ("Generated maze", "Go back from your own maze to a generated one"),
            C::EmptyField => ("Empty field", "Start from an empty field of the chosen size"),
            C::ClearWalls => ("Clear walls", "Make the selected pane's maze, without its inner walls, your own maze"),
            C::RemoveDrawing => ("Remove drawing", "Remove the walls, floor and mud that you painted"),
            C::ResetEnds => ("Reset ends", "Put start and goal back in their usual places"),
            C::SwapWalls => ("Swap wall and floor", "Read the matrix the other way round"),
            C::Brush(None) => ("Look", "Drag to pan, or to move the start or goal"),
            C::Brush(Some(Tile::Wall)) => ("Wall", "Paint walls"),
            C::Brush(Some(Tile::Floor)) => ("Erase", "Erase walls and mud"),
            C::Brush(Some(Tile::Mud)) => ("Mud", "Paint mud, which costs 5 to enter"),
            C::Show(Tab::Compare) => ("Compare", "Race the algorithms side by side"),
            C::Show(Tab::Lab) => ("Lab", "Compare the panes over many mazes"),
            C::Show(Tab::Play) => ("Play", "Walk the maze yourself"),
            C::ZoomIn => ("Zoom in", "Zoom all panes in; the mouse wheel does too"),
            C::ZoomOut => ("Zoom out", "Zoom all panes out"),
            C::Fit => ("Fit", "Show the whole maze"),
            C::Enlarge => ("Enlarge selected pane", "Show the selected pane alone"),
            C::Select(pane) => {
                (["Select pane A", "Select pane B", "Select pane C", "Select pane D"][pane], "Look inside this pane")
            }
            C::Costs => ("g, h and f on tiles", "Shows when zoomed in"),
            C::Order => ("Visit order on tiles", "Shows when zoomed in"),
            C::Arrows => ("Arrows to parents", "Shows when zoomed in"),
            C::Heat => ("Heat view", "Colour expanded tiles by when"),
            C::Truth => ("h against true distance", "Colour tiles by how close the heuristic comes"),
            C::ThinWalls => ("Thin walls", "Draw lattice mazes with lines, as puzzle books do"),
            C::Settings => ("Settings panel", "Show or hide the panel on the left"),
            C::Inspector => ("Inspector and chart", "Show or hide the panel on the right"),
            C::DarkTheme => ("Dark theme", "Switch between light and dark"),
            C::Present => ("Present", "Full screen, in large type"),
            C::Leave => ("Leave", "Leave the game, the presentation or the enlarged pane"),
            C::PlayPause => ("Play or pause", "At the end, plays again from the start"),
            C::Forward => ("Step forward", "One step in every pane"),
            C::Back => ("Step back", "One step in every pane"),
            C::ToStart => ("Jump to start", "Before the first step"),
            C::ToEnd => ("Jump to end", "After the last step"),
            C::SkipGeneration => ("Skip generation", "Go to the start of the search"),
            C::WithGeneration => ("Replay with generation", "Whether a replay begins by building the maze"),
            C::Faster => ("Faster", "Double the speed"),
            C::Slower => ("Slower", "Halve the speed"),
            C::NextLesson => ("Next lesson", "Or the next scenario file in the same folder"),
            C::PreviousLesson => ("Previous lesson", "Or the previous scenario file in the same folder"),
            C::Help => ("Shortcuts", "List the keys"),
            C::LargerMaze => ("Larger", "Play a larger maze"),
            C::SmallerMaze => ("Smaller", "Play a smaller maze"),
            C::NewMaze => ("New maze", "Play another maze of this size"),
            C::Hint => ("Show the way", "The best way on from where you stand, for half the score"),
        }
    }

    /// `COMMAND` is Cmd on a Mac and Ctrl elsewhere.
    pub fn shortcuts(self) -> Vec<KeyboardShortcut> {
        let with = |modifiers: Modifiers, keys: &[Key]| {
            keys.iter().map(|&key| KeyboardShortcut::new(modifiers, key)).collect()
        };
        let plain = |keys: &[Key]| -> Vec<KeyboardShortcut> { with(Modifiers::NONE, keys) };
        let command = |key: Key| with(Modifiers::COMMAND, &[key]);
        match self {
            C::Open => command(Key::O),
            C::Paste => command(Key::V),
            C::SaveScenario => command(Key::S),
            C::Export => command(Key::E),
            C::CopyPicture => command(Key::C),
            C::Quit => command(Key::Q),
            C::Undo => command(Key::Z),
            C::Redo => [with(Modifiers::COMMAND | Modifiers::SHIFT, &[Key::Z]), command(Key::Y)].concat(),
            C::NewSeed => plain(&[Key::N]),
            C::SameGenerator => plain(&[Key::G]),
            C::Brush(None) => plain(&[Key::L]),
            C::Brush(Some(Tile::Wall)) | C::LargerMaze => plain(&[Key::W]),
            C::Brush(Some(Tile::Floor)) => plain(&[Key::E]),
            C::Brush(Some(Tile::Mud)) => plain(&[Key::M]),
            C::ZoomIn => plain(&[Key::Plus, Key::Equals]),
            C::ZoomOut => plain(&[Key::Minus]),
            C::Fit => plain(&[Key::F]),
            C::Enlarge => plain(&[Key::Z]),
            C::Select(pane) => plain(&[[Key::Num1, Key::Num2, Key::Num3, Key::Num4][pane]]),
            C::Costs => plain(&[Key::C]),
            C::Order => plain(&[Key::O]),
            C::Arrows => plain(&[Key::A]),
            C::Heat => plain(&[Key::H]),
            C::Truth => plain(&[Key::D]),
            C::ThinWalls => plain(&[Key::T]),
            C::Settings => plain(&[Key::P]),
            C::Inspector => plain(&[Key::I]),
            C::Present => plain(&[Key::F5]),
            C::Leave => plain(&[Key::Escape]),
            C::PlayPause => plain(&[Key::Space]),
            C::Forward => plain(&[Key::ArrowRight, Key::PageDown]),
            C::Back => plain(&[Key::ArrowLeft, Key::PageUp]),
            C::ToStart => plain(&[Key::Home]),
            C::ToEnd => plain(&[Key::End]),
            C::SkipGeneration | C::SmallerMaze => plain(&[Key::S]),
            C::Faster => plain(&[Key::ArrowUp]),
            C::Slower => plain(&[Key::ArrowDown]),
            C::NextLesson => [plain(&[Key::CloseBracket]), with(Modifiers::SHIFT, &[Key::PageDown])].concat(),
            C::PreviousLesson => [plain(&[Key::OpenBracket]), with(Modifiers::SHIFT, &[Key::PageUp])].concat(),
            C::Help => plain(&[Key::F1]),
            C::NewMaze => plain(&[Key::X]),
            C::Hint => plain(&[Key::Y]),
            _ => Vec::new(),
        }
    }

    /// Its keys as this system writes them.
    pub fn keys_text(self, ctx: &Context) -> Vec<String> {
        let name = |shortcut: &KeyboardShortcut| {
            let key = match shortcut.logical_key {
                Key::ArrowLeft => "←",
                Key::ArrowRight => "→",
                Key::ArrowUp => "↑",
                Key::ArrowDown => "↓",
                Key::Escape => "Esc",
                key => key.symbol_or_name(),
            };
            let modifiers = ctx.format_modifiers(shortcut.modifiers);
            if modifiers.is_empty() { key.to_owned() } else { format!("{modifiers}+{key}") }
        };
        self.shortcuts().iter().map(name).collect()
    }

    /// Whether it puts the scenario, or its results, in a file or on the clipboard.
    pub(super) fn writes_scenario(self) -> bool {
        matches!(self, C::SaveScenario | C::Export | C::SaveTrace | C::CopyPicture | C::CopyMarkdown | C::CopyCsv)
    }

    /// Whether holding its key should keep doing it.
    fn repeats(self) -> bool {
        matches!(self, C::Forward | C::Back | C::ZoomIn | C::ZoomOut | C::Undo | C::Redo | C::Faster | C::Slower)
    }
}

/// Turns this frame's key presses into commands, and keeps them from the widgets.
pub fn read_keys(ctx: &Context, tab: Tab, outbox: &mut Outbox) {
    let commands: Vec<Command> = match tab {
        Tab::Compare => MENUS.iter().flat_map(|(_, groups)| groups.concat()).chain(ELSEWHERE).collect(),
        Tab::Lab => IN_EVERY_TAB.into(),
        Tab::Play => [&IN_GAME[..], &IN_EVERY_TAB].concat(),
    };
    let is_typing = ctx.text_edit_focused();
    // A control reached with Tab keeps the keys that work it.
    let has_focus = ctx.memory(|memory| memory.focused().is_some());
    let is_free = |key: Key, modifiers: Modifiers| match key {
        Key::F1 | Key::F5 => true,
        Key::O | Key::S | Key::E | Key::Q if modifiers.command => true,
        Key::Space | Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown => !has_focus,
        _ => !is_typing,
    };
    let command_for = |key: Key, modifiers: Modifiers| {
        let find = |matches: fn(&Modifiers, Modifiers) -> bool| {
            let fits =
                |shortcut: &KeyboardShortcut| shortcut.logical_key == key && matches(&modifiers, shortcut.modifiers);
            commands.iter().copied().find(|command| command.shortcuts().iter().any(fits))
        };
        // Some keyboards need Shift for a plus or a digit.
        find(Modifiers::matches_exact).or_else(|| find(Modifiers::matches_logically))
    };
    ctx.input_mut(|input| {
        input.events.retain(|event| {
            let (command, repeat) = match *event {
                Event::Key { key, physical_key, modifiers, repeat, pressed: true } if is_free(key, modifiers) => {
                    // On AZERTY, the digits' keys give signs.
                    let digit = physical_key.filter(|key| matches!(key, Key::Num1 | Key::Num2 | Key::Num3 | Key::Num4));
                    (command_for(key, modifiers).or_else(|| command_for(digit?, modifiers)), repeat)
                }
                Event::Copy if !is_typing => (command_for(Key::C, Modifiers::COMMAND), false),
                _ => (None, false),
            };
            command.filter(|command| !repeat || command.repeats()).into_iter().for_each(|command| outbox.run(command));
            command.is_none()
        });
    });
}
