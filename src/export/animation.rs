//! A race as an animated GIF, written frame by frame.

use std::collections::HashMap;
use std::io::{self, Write};

use super::{Figure, Kind, Pixels};
use crate::picture::Replay;
use crate::progress::Progress;
use crate::race::{Pace, Race};
use crate::scenario::Time;

pub const MAX_SECONDS: f64 = 120.0;
/// GIF delays are hundredths of a second.
const LEAST_DELAY: f64 = 6.0;
const LAST_FRAME_DELAY: u16 = 300;
/// The palette entry for "as in the frame before".
const UNCHANGED: u8 = 255;

/// The part of a race to animate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Span {
    Generation,
    Solving,
    #[default]
    Both,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Animation {
    pub span: Span,
    /// Not counting the held last frame.
    pub seconds: f64,
}

impl Default for Animation {
    fn default() -> Self {
        Self { span: Span::Both, seconds: 10.0 }
    }
}

impl Animation {
    /// Each frame's moment and delay. With both spans, generation gets a third of the time.
    fn frames(self, race: &Race, panes: &[usize]) -> Vec<(Time, u16)> {
        let [generation, search] = race.paces(panes);
        let (generation_share, last) = match self.span {
            Span::Generation => (1.0, Time::Generate(generation.steps())),
            Span::Both if generation.steps() > 0 => (1.0 / 3.0, Time::END),
            _ => (0.0, Time::END),
        };
        let part = |time: fn(u32) -> Time, pace: Pace, share: f64| {
            let hundredths = 100.0 * self.seconds * share;
            let count = (hundredths / LEAST_DELAY).floor().min(pace.steps().into());
            let at = move |frame: u32, total: f64| (f64::from(frame) * total / count).round();
            (0..count as u32).map(move |frame| {
                (
                    time(pace.step_at(f64::from(frame) / count)),
                    (at(frame + 1, hundredths) - at(frame, hundredths)) as u16,
                )
            })
        };
        let solving = part(Time::Solve, search, 1.0 - generation_share);
        part(Time::Generate, generation, generation_share).chain(solving).chain([(last, LAST_FRAME_DELAY)]).collect()
    }
}

pub(super) fn write_gif(out: &mut dyn Write, replay: &Replay, figure: &Figure, progress: &Progress) -> io::Result<()> {
    let frames = figure.animation.frames(&replay.race, &figure.panes(&replay.race.scenario));
    let uncounted = Progress::default();
    let render =
        |time: Time| Figure { time, ..figure.clone() }.sheet(replay, Kind::Gif, progress)?.pixels(1.0, &uncounted);
    progress.begin(frames.len());

    let last = frames.len() - 1;
    let samples = [0, last / 8, last / 2, last * 3 / 4, last].map(|frame| render(frames[frame].0));
    let samples: Vec<Pixels> = samples.into_iter().collect::<io::Result<_>>()?;
    let (width, height) = (samples[0].width as usize, samples[0].height as usize);
    let mut inks = Inks::commonest_in(samples);
    let mut encoder =
        gif::Encoder::new(out, width as u16, height as u16, inks.colours.as_flattened()).map_err(io::Error::other)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;

    let mut shown = vec![UNCHANGED; width * height];
    for (time, delay) in frames {
        progress.check_io()?;
        let mut changes = inks.indices(&render(time)?);
        for (new, old) in changes.iter_mut().zip(&mut shown) {
            if new == old { *new = UNCHANGED } else { *old = *new }
        }
        let frame = gif::Frame::from_indexed_pixels(width as u16, height as u16, changes, Some(UNCHANGED));
        encoder
            .write_frame(&gif::Frame { delay, dispose: gif::DisposalMethod::Keep, ..frame })
            .map_err(io::Error::other)?;
        progress.finish_part();
    }
    encoder.into_inner().map(drop).map_err(io::Error::other)
}

/// A GIF's palette. Taking the commonest colours keeps flat tiles exact, which a general quantiser would not.
struct Inks {
    colours: Vec<[u8; 3]>,
    nearest: HashMap<[u8; 3], u8>,
}

/// Runs of one colour, and their lengths.
fn runs(pixels: &Pixels) -> impl Iterator<Item = ([u8; 3], usize)> {
    pixels.rgba.as_chunks::<4>().0.chunk_by(|a, b| a == b).map(|run| ([run[0][0], run[0][1], run[0][2]], run.len()))
}

fn distance(a: [u8; 3], b: [u8; 3]) -> u32 {
    (0..3).map(|channel| u32::from(a[channel].abs_diff(b[channel])).pow(2)).sum()
}

impl Inks {
    fn commonest_in(samples: Vec<Pixels>) -> Self {
        let mut counts: HashMap<[u8; 3], usize> = HashMap::new();
        samples.iter().flat_map(runs).for_each(|(colour, length)| *counts.entry(colour).or_default() += length);
        let mut ranked: Vec<_> = counts.into_iter().collect();
        ranked.sort_by_key(|&(colour, count)| (std::cmp::Reverse(count), colour));
        let mut colours: Vec<[u8; 3]> = Vec::new();
        for (colour, _) in ranked {
            // Near twins would use up the palette before the rarer hues got a place.
            let least = colours.len() as u32 * 2;
            if colours.len() < usize::from(UNCHANGED) && colours.iter().all(|&taken| distance(taken, colour) > least) {
                colours.push(colour);
            }
        }
        colours.resize(256, colours[0]);
        Self { colours, nearest: HashMap::new() }
    }

    fn indices(&mut self, pixels: &Pixels) -> Vec<u8> {
        let mut indices = Vec::with_capacity(pixels.rgba.len() / 4);
        for (colour, length) in runs(pixels) {
            let nearest =
                || (0..UNCHANGED).min_by_key(|&index| distance(self.colours[usize::from(index)], colour)).unwrap_or(0);
            indices.extend(std::iter::repeat_n(*self.nearest.entry(colour).or_insert_with(nearest), length));
        }
        indices
    }
}
