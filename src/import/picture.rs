//! PNG files: either a figure that carries its scenario, or a black-and-white maze.

use std::io::Cursor;

use png::{Decoder, DecodingError, Limits, Transformations};

use super::{MAX_FILE_BYTES, Opened, bitmap::Bitmap};
use crate::error::{Error, bail};

pub const MAX_PIXELS_A_SIDE: u32 = 16_384;

pub fn read(bytes: &[u8]) -> Result<Opened, Error> {
    let damaged = |error: DecodingError| Error::new(format!("the PNG is damaged: {error}"));
    let mut decoder = Decoder::new_with_limits(Cursor::new(bytes), Limits { bytes: 2 * MAX_FILE_BYTES });
    decoder.set_transformations(Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    if width.max(height) > MAX_PIXELS_A_SIDE {
        bail!("the picture is {width}×{height}, over the limit of 16,384 pixels a side");
    }
    let mut reader = decoder.read_info().map_err(damaged)?;

    if let Some(scenario) = super::png_scenario::read(bytes)? {
        return super::read_scenario(&scenario);
    }

    let channels = reader.output_color_type().0.samples();
    let mut bitmap = Bitmap::new(width as usize, height as usize, channels);
    if reader.info().interlaced {
        let mut pixels = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let frame = reader.next_frame(&mut pixels).map_err(damaged)?;
        pixels.chunks_exact(frame.line_size).try_for_each(|row| bitmap.add_row(row))?;
    } else {
        while let Some(row) = reader.next_row().map_err(damaged)? {
            bitmap.add_row(row.data())?;
        }
    }
    bitmap.into_maze().map(Opened::from)
}
