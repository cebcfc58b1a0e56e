//! The bundled typeface, and how wide text is in it.

use std::sync::LazyLock;

use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider, charmap::Charmap, metrics::GlyphMetrics};

/// The typeface of the window and of figures, regular and bold.
pub const FONTS: [&[u8]; 2] = [include_bytes!("fonts/Inter-Regular.otf"), include_bytes!("fonts/Inter-Bold.otf")];

/// What a letter that the typeface lacks is taken to need. Chinese needs 1, and emoji a quarter more.
const MISSING_EMS: f32 = 1.0;
const EMOJI_EMS: f32 = 1.25;
const FIRST_EMOJI: char = '\u{1f000}';

static METRICS: LazyLock<[Option<(Charmap, GlyphMetrics)>; 2]> = LazyLock::new(|| {
    FONTS.map(|data| {
        let font = FontRef::new(data).ok()?;
        Some((font.charmap(), font.glyph_metrics(Size::new(1.0), LocationRef::default())))
    })
});

/// The width of a text at size 1, without kerning.
pub fn ems(text: &str, is_bold: bool) -> f32 {
    let advance = |symbol: char| {
        let (glyphs, metrics) = METRICS[usize::from(is_bold)].as_ref()?;
        metrics.advance_width(glyphs.map(symbol)?)
    };
    text.chars()
        .map(|symbol| advance(symbol).unwrap_or(if symbol < FIRST_EMOJI { MISSING_EMS } else { EMOJI_EMS }))
        .sum()
}
