//! The system's fonts, for letters that the bundled typeface lacks.

use std::sync::LazyLock;

use resvg::usvg::fontdb::{Database, ID};
use skrifa::{FontRef, MetadataProvider};

use crate::picture::FONTS;

/// The bundled faces first.
pub fn database() -> Database {
    let mut fonts = Database::new();
    FONTS.iter().for_each(|font| fonts.load_font_data(font.to_vec()));
    fonts.load_system_fonts();
    fonts
}

pub static ALL: LazyLock<Database> = LazyLock::new(database);

fn has(data: &[u8], index: u32, letter: char) -> bool {
    FontRef::from_index(data, index).is_ok_and(|font| font.charmap().map(letter).is_some())
}

pub fn is_bundled(letter: char) -> bool {
    letter.is_ascii() || has(FONTS[0], 0, letter)
}

pub fn face_has(face: ID, letter: char) -> bool {
    ALL.with_face_data(face, |data, index| has(data, index, letter)) == Some(true)
}

pub fn face_with(letter: char) -> Option<ID> {
    ALL.faces().map(|face| face.id).find(|&face| face_has(face, letter))
}

/// A warning, if no font has some letters of these texts.
pub fn missing_letters<'a>(texts: impl IntoIterator<Item = &'a String>) -> Option<String> {
    let letters: std::collections::BTreeSet<char> = texts.into_iter().flat_map(|text| text.chars()).collect();
    let is_missing = |&letter: &char| !letter.is_control() && !is_bundled(letter) && face_with(letter).is_none();
    let missing: String = letters.into_iter().filter(is_missing).take(12).collect();
    (!missing.is_empty())
        .then(|| format!("No font here has the letters {missing}, so they are missing. An SVG keeps them."))
}
