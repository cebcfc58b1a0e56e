//! Sorts a picture's pixels into its two main colours, the greys between them, and the hues of marks.

use image::{DynamicImage, GenericImageView};

use super::cs50;
use crate::error::{Error, bail};
use crate::grid::{Area, Pos, Size};

/// Colours this far apart are different inks.
pub const DISTINCT: u32 = 100;
/// A pixel this far from every blend of the main colours is a mark.
const OFF_THE_BLEND: u32 = 70;
/// A vivid colour's channels differ by more than this.
const VIVID: u8 = 80;
/// Those of white, grey and black differ by less than this.
const NEUTRAL: u8 = 20;

pub type Colour = [u8; 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Light,
    Dark,
    /// Blends that are nearer to the one or the other.
    LightGrey,
    DarkGrey,
    /// All but light. It counts only as a grid line.
    Faint,
    Red,
    Yellow,
    Green,
    Cyan,
    Blue,
    Magenta,
}

const NAMED: [(&str, Colour); 12] = [
    ("red", [255, 0, 0]),
    ("yellow", [255, 255, 0]),
    ("green", [0, 200, 0]),
    ("cyan", [0, 255, 255]),
    ("blue", [0, 0, 255]),
    ("magenta", [255, 0, 255]),
    ("black", [0; 3]),
    ("grey", [128; 3]),
    ("white", [255; 3]),
    ("purple", [90, 0, 110]),
    ("navy", [0, 40, 110]),
    ("brown", [130, 75, 25]),
];

impl Ink {
    pub const ALL: [Self; 11] = [
        Self::Light,
        Self::Dark,
        Self::LightGrey,
        Self::DarkGrey,
        Self::Faint,
        Self::Red,
        Self::Yellow,
        Self::Green,
        Self::Cyan,
        Self::Blue,
        Self::Magenta,
    ];

    pub fn is_dark(self) -> bool {
        matches!(self, Self::Dark | Self::DarkGrey)
    }

    /// Whether it is anything but the paper.
    pub fn is_drawn(self) -> bool {
        !matches!(self, Self::Light | Self::Faint | Self::LightGrey)
    }

    pub fn is_grey(self) -> bool {
        matches!(self, Self::LightGrey | Self::DarkGrey)
    }

    pub fn without_faint(self) -> Self {
        if self == Self::Faint { Self::Light } else { self }
    }

    /// Green is usually the start, and red the goal.
    pub fn end_rank(self) -> Option<i8> {
        [None, None, None, None, None, Some(6), Some(2), Some(-8), Some(-3), Some(-5), Some(4)][self as usize]
    }
}

pub fn distance(a: Colour, b: Colour) -> u32 {
    (0..3).map(|channel| u32::from(a[channel].abs_diff(b[channel])).pow(2)).sum::<u32>().isqrt()
}

fn chroma([red, green, blue]: Colour) -> u8 {
    red.max(green).max(blue) - red.min(green).min(blue)
}

fn is_vivid(colour: Colour) -> bool {
    chroma(colour) > VIVID
}

pub fn parse_colour(name: &str) -> Option<Colour> {
    let code =
        name.strip_prefix('#').filter(|code| code.len() == 6).and_then(|code| u32::from_str_radix(code, 16).ok());
    code.map(|code| [(code >> 16) as u8, (code >> 8) as u8, code as u8])
        .or_else(|| NAMED.iter().find(|named| named.0 == name).map(|named| named.1))
}

#[derive(Clone)]
pub struct Inks {
    pub width: usize,
    pub height: usize,
    /// In reading order.
    pub pixels: Vec<Ink>,
    /// Whether its light colour is that of the paper.
    pub may_have_margins: bool,
    /// The hue that marks the start, if any does.
    pub start: Ink,
    dark: Colour,
    light: Colour,
    /// White, grey or black beside two strong colours has no hue, and is sorted with red. This is what it is.
    red: Colour,
}

/// Colours are counted in bins of five bits a channel.
fn bin_of(colour: Colour) -> usize {
    colour.into_iter().fold(0, |bin, channel| bin << 5 | usize::from(channel >> 3))
}

fn colour_of(bin: usize) -> Colour {
    [10, 5, 0].map(|shift| ((bin >> shift & 31) * 255 / 31) as u8)
}

impl Inks {
    pub fn of(image: &DynamicImage) -> Result<Self, Error> {
        // What is clear shows the white paper.
        let bins = || {
            image.pixels().map(|(x, _, image::Rgba([red, green, blue, alpha]))| {
                crate::progress::pause_at(x as usize);
                bin_of(
                    [red, green, blue].map(|channel| 255 - ((255 - u32::from(channel)) * u32::from(alpha) / 255) as u8),
                )
            })
        };
        let mut counts = vec![0_usize; 1 << 15];
        bins().for_each(|bin| counts[bin] += 1);
        // A thick solution may cover more than thin walls do, and soft edges more than their middles.
        let weight = |bin: usize| counts[bin] as u64 * if is_vivid(colour_of(bin)) { 1 } else { 8 };
        let first = (0..counts.len()).max_by_key(|&bin| weight(bin)).map_or([255; 3], colour_of);
        let contrast = |bin: usize| u64::from(distance(colour_of(bin), first));
        let others = (0..counts.len()).filter(|&bin| counts[bin] > 0 && contrast(bin) > u64::from(OFF_THE_BLEND));
        let Some(second) = others.max_by_key(|&bin| weight(bin) * contrast(bin).pow(2)).map(colour_of) else {
            bail!("the picture is all one colour, so it has no walls");
        };
        let lightness = |[red, green, blue]: Colour| 3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue);
        let is_cs50 = cs50::recognises(|colour| counts[bin_of(colour)], counts.iter().sum());
        let (dark, light) = match lightness(first) < lightness(second) {
            _ if is_cs50 => (cs50::WALL, cs50::FLOORS[0]),
            true => (first, second),
            false => (second, first),
        };
        // Wide grid lines may cover more than the paper between them.
        let is_paper = |bin: &usize| {
            2 * counts[*bin] > counts[bin_of(light)] && ink_of(light, dark, colour_of(*bin)) == Ink::Faint
        };
        let light = (0..counts.len()).find(is_paper).filter(|_| !is_cs50).map_or(light, colour_of);

        let mut inks: Vec<Ink> = (0..counts.len()).map(|bin| ink_of(colour_of(bin), dark, light)).collect();
        cs50::FLOORS.iter().filter(|_| is_cs50).for_each(|&floor| inks[bin_of(floor)] = Ink::Light);
        let red = (0..counts.len()).filter(|&bin| inks[bin] == Ink::Red).max_by_key(|&bin| counts[bin]).map(colour_of);
        Ok(Self {
            red: red.filter(|&colour| chroma(colour) < NEUTRAL).unwrap_or(NAMED[0].1),
            width: image.width() as usize,
            height: image.height() as usize,
            pixels: bins().map(|bin| inks[bin]).collect(),
            may_have_margins: true,
            start: if is_cs50 { Ink::Red } else { Ink::Green },
            dark,
            light,
        })
    }

    pub fn area(&self) -> Area {
        Size::new(self.width as u32, self.height as u32).area()
    }

    pub fn at(&self, Pos { x, y }: Pos) -> Ink {
        self.pixels[y as usize * self.width + x as usize]
    }

    /// Whether the outermost pixels of this part are drawn on, but for a few gaps.
    pub fn has_frame_at(&self, part: Area) -> bool {
        let ring = part.ring();
        ring.iter().filter(|&&pos| !self.at(pos).is_drawn()).count() <= ring.len() / 8
    }

    /// With the roles of dark and light exchanged, for a drawing on dark paper.
    pub fn inverted(&self) -> Self {
        let other = |&ink: &Ink| match ink {
            Ink::Light | Ink::Faint => Ink::Dark,
            Ink::Dark => Ink::Light,
            Ink::LightGrey => Ink::DarkGrey,
            Ink::DarkGrey => Ink::LightGrey,
            hue => hue,
        };
        Self { pixels: self.pixels.iter().map(other).collect(), dark: self.light, light: self.dark, ..*self }
    }

    /// A part of it, with so many dark pixels more on the left, right, top and bottom.
    pub fn with_border(&self, part: Area, [left, right, top, bottom]: [usize; 4]) -> Self {
        let own_width = part.width() as usize;
        let (width, height) = (left + own_width + right, top + part.height() as usize + bottom);
        let mut pixels = vec![Ink::Dark; width * height];
        let own_rows = self.pixels.chunks(self.width).take(part.bottom as usize).skip(part.top as usize);
        for (row, own) in pixels.chunks_mut(width).skip(top).zip(own_rows) {
            row[left..][..own_width].copy_from_slice(&own[part.left as usize..][..own_width]);
        }
        Self { width, height, pixels, ..*self }
    }

    /// Walls are dark on pale paper, or black on anything. Of two strong colours, either may be the wall.
    pub fn is_dark_the_wall(&self) -> bool {
        !is_vivid(self.light) || distance(self.dark, [0; 3]) < OFF_THE_BLEND
    }

    pub fn colour(&self, ink: Ink) -> Colour {
        match ink {
            Ink::Light | Ink::Faint => self.light,
            Ink::Dark => self.dark,
            Ink::LightGrey | Ink::DarkGrey => [0, 1, 2].map(|channel| self.dark[channel].midpoint(self.light[channel])),
            Ink::Red => self.red,
            hue => NAMED[hue as usize - Ink::Red as usize].1,
        }
    }

    /// A word, or the code where the nearest word would also fit another ink.
    pub fn name(&self, ink: Ink) -> String {
        let word =
            |ink: Ink| NAMED.iter().min_by_key(|named| distance(named.1, self.colour(ink))).map_or("", |named| named.0);
        let [red, green, blue] = self.colour(ink);
        let is_taken = [Ink::Dark, Ink::Light].into_iter().any(|main| main != ink && word(main) == word(ink));
        if is_taken { format!("#{red:02x}{green:02x}{blue:02x}") } else { word(ink).into() }
    }
}

fn ink_of(colour: Colour, dark: Colour, light: Colour) -> Ink {
    let from_dark = |colour: Colour| [0, 1, 2].map(|channel| f32::from(colour[channel]) - f32::from(dark[channel]));
    let dot = |a: [f32; 3], b: [f32; 3]| (0..3).map(|channel| a[channel] * b[channel]).sum::<f32>();
    let (offset, span) = (from_dark(colour), from_dark(light));
    let share = dot(offset, span) / dot(span, span);
    // A vivid colour is no blend even where it lies in line with the two.
    let nearest = if is_vivid(colour) { share.clamp(0.0, 1.0) } else { share };
    let aside = [0, 1, 2].map(|channel| offset[channel] - nearest * span[channel]);
    if dot(aside, aside) > OFF_THE_BLEND.pow(2) as f32 {
        // Where each hue ends on the colour wheel, in degrees. Sea green is green.
        const ENDS: [f32; 6] = [30.0, 90.0, 165.0, 210.0, 270.0, 330.0];
        let [red, green, blue] = colour.map(f32::from);
        let angle = (3_f32.sqrt() * (green - blue)).atan2(2.0 * red - green - blue);
        let hue = ENDS.iter().position(|&end| angle.to_degrees().rem_euclid(360.0) < end).unwrap_or(0);
        return Ink::ALL[Ink::Red as usize + hue];
    }
    match share {
        ..0.3 => Ink::Dark,
        ..0.5 => Ink::DarkGrey,
        ..0.7 => Ink::LightGrey,
        ..0.95 => Ink::Faint,
        _ => Ink::Light,
    }
}
