//! A scenario as the fragment of an address: its TOML, compressed with zlib, in URL-safe base 64.

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::{Lesson, Scenario};
use crate::error::{Error, bail};

const SCENARIO: &str = "#scenario=";
const LESSON: &str = "#lesson=";
/// Browsers take longer ones, but mail and course pages do not.
const MAX_LETTERS: usize = 500_000;
const MAX_TOML_BYTES: usize = 20 << 20;

/// Lenient, so that the checksum is what tells a link that was cut off.
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::URL_SAFE,
    GeneralPurposeConfig::new()
        .with_encode_padding(false)
        .with_decode_padding_mode(DecodePaddingMode::Indifferent)
        .with_decode_allow_trailing_bits(true),
);

pub enum Link {
    Scenario(Box<Scenario>),
    /// Its place among the lessons.
    Lesson(usize),
}

impl Link {
    /// Whether a text begins with an address that has such a fragment.
    pub fn is_in(text: &str) -> bool {
        text.split_whitespace().next().is_some_and(|address| address.contains(SCENARIO) || address.contains(LESSON))
    }

    pub fn read(text: &str) -> Result<Self, Error> {
        let is_letter = |letter: &char| letter.is_ascii_alphanumeric() || "-_".contains(*letter);
        let Some((_, data)) = text.split_once(SCENARIO) else {
            let name: String =
                text.split_once(LESSON).unwrap_or_default().1.chars().take_while(is_letter).take(40).collect();
            return Lesson::find(&name).map(Self::Lesson);
        };
        // Mail breaks long lines, and puts signs after an address.
        let mut letters: String =
            data.chars().filter(|letter| !letter.is_whitespace()).take_while(is_letter).take(MAX_LETTERS + 1).collect();
        if letters.len() > MAX_LETTERS {
            bail!("the link is over the limit of 500,000 characters");
        }
        letters.truncate(letters.len() - usize::from(letters.len() % 4 == 1));
        let toml = match decompress_to_vec_zlib_with_limit(&BASE64.decode(letters).unwrap_or_default(), MAX_TOML_BYTES)
        {
            Ok(bytes) => String::from_utf8(bytes).map_err(Error::new)?,
            Err(error) if error.status == TINFLStatus::HasMoreOutput => {
                bail!("the link's scenario is over the limit of 20 MiB")
            }
            Err(_) => bail!("the link is cut off or damaged: copy the whole of it, or ask for it again"),
        };
        Scenario::from_toml(&toml).map(|scenario| Self::Scenario(scenario.into()))
    }
}

impl Scenario {
    /// From the `#` on.
    pub fn to_link(&self) -> Result<String, Error> {
        let toml = self.to_toml()?;
        let letters = (toml.len() <= MAX_TOML_BYTES)
            .then(|| BASE64.encode(miniz_oxide::deflate::compress_to_vec_zlib(toml.as_bytes(), 3)));
        match letters.filter(|letters| letters.len() <= MAX_LETTERS) {
            Some(letters) => Ok(format!("{SCENARIO}{letters}")),
            None => bail!(
                "This maze is too large for a link, which has at most 500,000 characters. Save the scenario instead."
            ),
        }
    }
}
