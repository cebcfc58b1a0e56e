//! Turns keys, drops and pastes into intents, and keeps the keys from the widgets.

use egui::{Context, Event, Key, KeyboardShortcut, Modifiers};

use super::command::*;
use super::{Intent, Outbox};
use crate::app::model::Tab;
use crate::app::platform::{Arrival, system};
use crate::error::Error;
use crate::export::Pixels;
use crate::progress::Progress;

const IN_EVERY_TAB: [Command; 7] = [
    Command::File(FileCommand::Open),
    Command::File(FileCommand::SaveScenario),
    Command::File(FileCommand::Quit),
    Command::Edit(EditCommand::Undo),
    Command::Edit(EditCommand::Redo),
    Command::Help(HelpCommand::Shortcuts),
    Command::Focus(FocusCommand::Leave),
];

pub fn read_input(ctx: &Context, tab: Tab, outbox: &mut Outbox) {
    let commands: Vec<Command> = match tab {
        Tab::Compare => {
            MENUS.iter().flat_map(|(_, groups)| groups.concat()).chain(FocusCommand::GROUPS.concat()).collect()
        }
        Tab::Lab => IN_EVERY_TAB.into(),
        Tab::Play => [GameCommand::GROUPS[0], &IN_EVERY_TAB].concat(),
    };
    let is_typing = ctx.text_edit_focused();
    // A control reached with Tab keeps the keys that work it.
    let has_focus = ctx.memory(|memory| memory.focused().is_some());
    let is_free = |key: Key, modifiers: Modifiers| {
        let works_a_control =
            matches!(key, Key::Space | Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown);
        matches!(key, Key::F1 | Key::F5)
            || modifiers.command && matches!(key, Key::O | Key::S | Key::E | Key::Q)
            || if works_a_control { !has_focus } else { !is_typing }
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
    let mut is_taken = |event: &Event| {
        let (command, repeat) = if let Event::Key { key, physical_key, modifiers, repeat, pressed: true } = *event
            && is_free(key, modifiers)
        {
            // On AZERTY, the digits' keys give signs.
            let digit = physical_key.filter(|key| matches!(key, Key::Num1 | Key::Num2 | Key::Num3 | Key::Num4));
            (command_for(key, modifiers).or_else(|| command_for(digit?, modifiers)), repeat)
        } else {
            (command_for(Key::C, Modifiers::COMMAND).filter(|_| *event == Event::Copy && !is_typing), false)
        };
        command.filter(|&command| !repeat || repeats(command)).into_iter().for_each(|command| outbox.run(command));
        if matches!(event, Event::Paste(_) | Event::PasteImage(_)) && !is_typing {
            let paste = event.clone();
            outbox.send(Intent::Read("The clipboard".into(), Box::new(|| read_paste(paste))));
        }
        command.is_some()
    };
    ctx.input_mut(|input| input.events.retain(|event| !is_taken(event)));
}

/// Opens what was dropped or picked, if there is anything and it `is_welcome`.
pub fn read_arrival(ctx: &Context, is_welcome: bool, outbox: &mut Outbox) {
    match is_welcome.then(|| system::take_arrival(ctx)).flatten() {
        Some(Arrival::Path(path)) => outbox.send(Intent::OpenFile(path)),
        Some(Arrival::Bytes(name, bytes)) => outbox.send(Intent::Read(name, Box::new(|| bytes))),
        None => {}
    }
}

/// Whether holding its key should keep doing it.
fn repeats(command: Command) -> bool {
    use PlaybackCommand::{Back, Faster, Forward, Slower};
    matches!(command, Command::Playback(Forward | Back | Faster | Slower))
        || matches!(command, Command::Lesson(LessonCommand::Onward | LessonCommand::Back))
        || matches!(command, Command::View(ViewCommand::ZoomIn | ViewCommand::ZoomOut))
        || matches!(command, Command::Edit(EditCommand::Undo | EditCommand::Redo))
}

fn read_paste(paste: Event) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    if let Event::PasteImage(image) = paste {
        let rgba = image.pixels().iter().flat_map(|pixel| pixel.to_srgba_unmultiplied()).collect();
        let pixels = Pixels { width: image.width() as u32, height: image.height() as u32, rgba };
        pixels.write_png(&mut bytes, None, &Progress::default()).map_err(Error::new)?;
    } else if let Event::Paste(text) = paste {
        bytes = text.into();
    }
    Ok(bytes)
}
