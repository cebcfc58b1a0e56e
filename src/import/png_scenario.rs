//! The scenario that an exported PNG carries in its text chunks.

use std::io::Cursor;

use png::text_metadata::ITXtChunk;
use png::{Decoder, DecodingError, Limits};

use super::MAX_FILE_BYTES;
use crate::error::{Error, bail};

const KEYWORD: &str = "mazerace";
/// Pillow refuses a PNG with a text chunk that unpacks to over 1 MiB.
const PART_BYTES: usize = 1_000_000;

/// `mazerace` for a whole scenario, and `mazerace-2-of-3` for a part.
fn keyword(part: usize, parts: usize) -> String {
    if parts == 1 { KEYWORD.into() } else { format!("{KEYWORD}-{part}-of-{parts}") }
}

pub fn scenario_chunks(scenario: &str) -> impl Iterator<Item = ITXtChunk> {
    let parts = scenario.len().div_ceil(PART_BYTES);
    (1..=parts).map(move |part| {
        let [from, to] = [part - 1, part].map(|edge| scenario.floor_char_boundary(edge * PART_BYTES));
        let mut chunk = ITXtChunk::new(keyword(part, parts), &scenario[from..to]);
        chunk.compressed = true;
        chunk
    })
}

/// `None` if the PNG has no such chunk. Other programs may move the chunks behind the pixels, and change their type.
pub fn read(bytes: &[u8]) -> Result<Option<String>, Error> {
    let decoder = Decoder::new_with_limits(Cursor::new(bytes), Limits { bytes: 2 * MAX_FILE_BYTES });
    let Ok(mut reader) = decoder.read_info() else { return Ok(None) };
    // The chunks before any damage are still good.
    _ = reader.finish();
    let info = reader.info();
    let mut keywords = (info.utf8_text.iter().map(|chunk| &chunk.keyword))
        .chain(info.compressed_latin1_text.iter().map(|chunk| &chunk.keyword))
        .chain(info.uncompressed_latin1_text.iter().map(|chunk| &chunk.keyword));
    let count = |name: &String| match name.strip_prefix(KEYWORD)? {
        "" => Some(1),
        rest => rest.rsplit_once("-of-")?.1.parse().ok(),
    };
    let Some(parts) = keywords.find_map(count) else { return Ok(None) };

    let mut scenario = String::new();
    for part in 1..=parts {
        match text_of(info, &keyword(part, parts), MAX_FILE_BYTES.saturating_sub(scenario.len())) {
            Some(Ok(text)) => scenario += &text,
            Some(Err(_)) => bail!("its scenario is damaged, or over the limit of 64 MiB"),
            None => bail!("part {part} of {parts} of its scenario is missing"),
        }
    }
    Ok(Some(scenario))
}

fn text_of(info: &png::Info, keyword: &str, limit: usize) -> Option<Result<String, DecodingError>> {
    if let Some(mut chunk) = info.utf8_text.iter().find(|chunk| chunk.keyword == keyword).cloned() {
        return Some(chunk.decompress_text_with_limit(limit).and_then(|()| chunk.get_text()));
    }
    let latin1 = match info.compressed_latin1_text.iter().find(|chunk| chunk.keyword == keyword).cloned() {
        Some(mut chunk) => chunk.decompress_text_with_limit(limit).and_then(|()| chunk.get_text()),
        None => Ok(info.uncompressed_latin1_text.iter().find(|chunk| chunk.keyword == keyword)?.text.clone()),
    };
    // A program may have copied the UTF-8 into such a chunk byte for byte.
    Some(latin1.map(|text| String::from_utf8(text.chars().map(|symbol| symbol as u8).collect()).unwrap_or(text)))
}
