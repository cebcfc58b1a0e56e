//! Every named action, with its label, tooltip and keys. The menus and the help screen are made from here.

use egui::{Context, Key, KeyboardShortcut, Modifiers};

const fn key(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

/// Cmd on a Mac.
const fn ctrl(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

const fn shift(shortcut: KeyboardShortcut) -> KeyboardShortcut {
    KeyboardShortcut::new(shortcut.modifiers.plus(Modifiers::SHIFT), shortcut.logical_key)
}

/// Makes an enum for each family of commands, and [`Command`] to hold any. Brackets are the groups of a menu.
macro_rules! commands {
    ($($family:ident($name:ident) { $([$($variant:ident: $label:literal, $tooltip:literal $(, $key:expr)*;)*])* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Command { $($family($name)),* }

        $(#[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($($variant,)*)* }

        impl $name {
            pub const GROUPS: &[&[Command]] = &[$(&[$(Command::$family(Self::$variant)),*]),*];
        }

        impl From<$name> for Command {
            fn from(command: $name) -> Self {
                Self::$family(command)
            }
        })*

        impl Command {
            /// Its label and its tooltip.
            pub fn words(self) -> (&'static str, &'static str) {
                match self { $($($(Self::$family($name::$variant) => ($label, $tooltip),)*)*)* }
            }

            pub fn shortcuts(self) -> &'static [KeyboardShortcut] {
                match self { $($($(Self::$family($name::$variant) => const { &[$($key),*] },)*)*)* }
            }
        }
    };
}

commands! {
    File(FileCommand) {
        [Open: "Open…", "Open a maze file, a scenario or an exported PNG", ctrl(Key::O);
         Paste: "Paste", "Read the clipboard as a maze, a scenario, a link or a run", ctrl(Key::V);
         CheckRun: "Check a run…", "See whether what a program printed is a legal search of this maze";
         SaveScenario: "Save scenario…", "Save everything, at this step, as one TOML file", ctrl(Key::S);]
        [Export: "Export…", "Make a PNG, SVG, PDF, GIF or worksheets", ctrl(Key::E);
         SaveTrace: "Save trace…", "Save every step of every pane as CSV";
         SaveMatrix: "Save maze as 0/1 matrix…", "Save pane A's maze as text, with 1 for a wall";]
        [CopyPicture: "Copy picture", "Put the panes, at this step, on the clipboard", ctrl(Key::C);
         CopyLink: "Copy link", "Put the whole scenario, at this step, on the clipboard as a link";
         CopyMarkdown: "Copy table as Markdown", "Put the finished race's results on the clipboard";
         CopyCsv: "Copy table as CSV", "Put the finished race's results on the clipboard";]
        [Quit: "Quit", "Close the window; it reopens where you left off", ctrl(Key::Q);]
    }
    Edit(EditCommand) {
        [Undo: "Undo", "Take back the last change", ctrl(Key::Z);
         Redo: "Redo", "Make the undone change again", shift(ctrl(Key::Z)), ctrl(Key::Y);]
        [Look: "Look", "Drag to pan, or to move the start or goal", key(Key::L);
         Wall: "Wall", "Paint walls", key(Key::W);
         Erase: "Erase", "Erase walls and costs", key(Key::E);
         Mud: "Mud", "Paint mud, which costs 5 to enter, or any cost that you choose", key(Key::M);]
        [NewSeed: "New seed", "Draw another maze of this kind", key(Key::N);
         Terrain: "Terrain", "Cover the floor with patches of different costs";
         SameGenerator: "Same maze in all", "Give every pane the selected pane's generator", key(Key::G);
         GeneratedMaze: "Generated maze", "Go back from your own maze to a generated one";
         EmptyField: "Empty field", "Start from an empty field of the chosen size";]
        [ClearWalls: "Clear walls", "Make the selected pane's maze, without its inner walls, your own maze";
         RemoveDrawing: "Remove drawing", "Remove the walls, floor and mud that you painted";
         ResetEnds: "Reset ends", "Put start and goal back in their usual places";
         Reread: "Read it another way…", "Choose what each symbol of the opened file means";]
    }
    View(ViewCommand) {
        [ZoomIn: "Zoom in", "Zoom all panes in; the mouse wheel does too", key(Key::Plus), key(Key::Equals);
         ZoomOut: "Zoom out", "Zoom all panes out", key(Key::Minus);
         Fit: "Fit", "Show the whole maze", key(Key::F);
         Follow: "Follow the search", "When zoomed in, keep each pane's current tile in view", key(Key::V);
         Enlarge: "Enlarge selected pane", "Show the selected pane alone", key(Key::Z);]
        [Costs: "g, h and f on tiles", "Shows when zoomed in", key(Key::C);
         Order: "Visit order on tiles", "Shows when zoomed in", key(Key::O);
         Arrows: "Arrows to parents", "Shows when zoomed in", key(Key::A);
         Heat: "Heat view", "Colour expanded tiles by when", key(Key::H);
         Truth: "h against true distance", "Colour tiles by how close the heuristic comes", key(Key::D);
         ThinWalls: "Thin walls", "Draw lattice mazes with lines, as puzzle books do", key(Key::T);]
        [Settings: "Settings panel", "Show or hide the panel on the left", key(Key::P);
         Inspector: "Inspector and chart", "Show or hide the panel on the right", key(Key::I);
         DarkTheme: "Dark theme", "Switch between light and dark";
         Present: "Present", "Full screen, in large type", key(Key::F5);
         Blank: "Blank the screen", "While presenting; any click brings it back", key(Key::Period), key(Key::B);]
    }
    Playback(PlaybackCommand) {
        [PlayPause: "Play or pause", "At the end, plays again from the start", key(Key::Space);
         Forward: "Step forward", "One step in every pane", key(Key::ArrowRight);
         Back: "Step back", "One step in every pane", key(Key::ArrowLeft);
         ToStart: "Jump to start", "Before the first step", key(Key::Home);
         ToEnd: "Jump to end", "After the last step", key(Key::End);]
        [Faster: "Faster", "Double the speed", key(Key::ArrowUp);
         Slower: "Slower", "Halve the speed", key(Key::ArrowDown);]
        [SkipGeneration: "Skip generation", "Go to the start of the search", key(Key::S);
         WithGeneration: "Replay with generation", "Whether a replay begins by building the maze";]
    }
    Lesson(LessonCommand) {
        [Onward: "Next stop", "Then the answer, then the next lesson. With no stops, one step", key(Key::PageDown);
         Back: "Previous stop", "With no stops, one step back", key(Key::PageUp);
         Next: "Next lesson", "Or the next scenario file in the same folder",
            key(Key::CloseBracket), shift(key(Key::PageDown));
         Previous: "Previous lesson", "Or the previous scenario file in the same folder",
            key(Key::OpenBracket), shift(key(Key::PageUp));
         Write: "Write a lesson", "Give this race a title, a question, stops and an answer";]
    }
    Help(HelpCommand) {
        [Shortcuts: "Shortcuts", "List the keys", key(Key::F1);]
    }
    Focus(FocusCommand) {
        [Compare: "Compare", "Race the algorithms side by side";
         Lab: "Lab", "Compare the panes over many mazes";
         Play: "Play", "Walk the maze yourself";]
        [PaneA: "Select pane A", "Look inside this pane", key(Key::Num1);
         PaneB: "Select pane B", "Look inside this pane", key(Key::Num2);
         PaneC: "Select pane C", "Look inside this pane", key(Key::Num3);
         PaneD: "Select pane D", "Look inside this pane", key(Key::Num4);]
        [Leave: "Leave", "Leave the game, the presentation or the enlarged pane", key(Key::Escape);]
    }
    Game(GameCommand) {
        [Larger: "Larger", "Play a larger maze", key(Key::W);
         Smaller: "Smaller", "Play a smaller maze", key(Key::S);
         NewMaze: "New maze", "Play another maze of this size", key(Key::X);
         Hint: "Show the way", "The best way on from where you stand, for half the score", key(Key::Y);]
    }
}

/// Each a title, and groups of commands.
pub const MENUS: [(&str, &[&[Command]]); 6] = [
    ("File", FileCommand::GROUPS),
    ("Edit", EditCommand::GROUPS),
    ("View", ViewCommand::GROUPS),
    ("Playback", PlaybackCommand::GROUPS),
    ("Lessons", LessonCommand::GROUPS),
    ("Help", HelpCommand::GROUPS),
];
pub const BRUSHES: &[Command] = EditCommand::GROUPS[1];
pub const TABS: &[Command] = FocusCommand::GROUPS[0];
pub const SELECT_PANE: &[Command] = FocusCommand::GROUPS[1];

impl Command {
    /// Its keys as this system writes them.
    pub fn keys_text(self, ctx: &Context) -> Vec<String> {
        let arrows = [(Key::ArrowLeft, "←"), (Key::ArrowRight, "→"), (Key::ArrowUp, "↑"), (Key::ArrowDown, "↓")];
        let name = |&KeyboardShortcut { modifiers, logical_key }: &KeyboardShortcut| {
            let own = arrows.into_iter().chain([(Key::Escape, "Esc")]).find(|&(key, _)| key == logical_key);
            let (key, modifiers) =
                (own.map_or(logical_key.symbol_or_name(), |own| own.1), ctx.format_modifiers(modifiers));
            if modifiers.is_empty() { key.to_owned() } else { format!("{modifiers}+{key}") }
        };
        self.shortcuts().iter().map(name).collect()
    }
}
