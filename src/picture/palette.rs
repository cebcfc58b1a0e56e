//! Colours. The states of a tile differ in lightness, so they survive greyscale and colour blindness.

use super::print::LEAST_FOR_PATTERNS;
use crate::race::{SHADES, Standing};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rgb(pub [u8; 3]);

const fn hex(code: u32) -> Rgb {
    Rgb([(code >> 16) as u8, (code >> 8) as u8, code as u8])
}

impl Rgb {
    /// From this colour at 0 to `other` at 255.
    pub fn mix(self, other: Self, share: u8) -> Self {
        let blend = |a: u8, b: u8| (u16::from(a) * u16::from(255 - share) + u16::from(b) * u16::from(share)) / 255;
        let (from, to) = (self.0, other.0);
        Self([blend(from[0], to[0]) as u8, blend(from[1], to[1]) as u8, blend(from[2], to[2]) as u8])
    }

    /// Near-black or white, whichever reads better on this colour.
    pub fn readable_ink(self) -> Self {
        let [red, green, blue] = self.0.map(u32::from);
        if 3 * red + 6 * green + blue > 1300 { hex(0x111111) } else { hex(0xffffff) }
    }

    /// The colour at `share`, from 0 to 1, along a ramp.
    pub fn along(ramp: &[Self], share: f32) -> Self {
        let place = share.clamp(0.0, 0.9999) * (ramp.len() - 1) as f32;
        ramp[place as usize].mix(ramp[place as usize + 1], ((place - place as usize as f32) * 255.0) as u8)
    }
}

impl std::fmt::Display for Rgb {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    /// Whether the colours of tiles stand for patterns.
    pub is_print: bool,
    /// Behind text, and behind the cards that hold it.
    pub paper: Rgb,
    pub desk: Rgb,
    pub ink: Rgb,
    pub soft_ink: Rgb,
    pub rule: Rgb,
    pub accent: Rgb,
    /// Backgrounds for good news, and for what needs attention.
    pub calm: Rgb,
    pub alert: Rgb,

    pub floor: Rgb,
    pub wall: Rgb,
    pub mud: Rgb,
    pub expanded: Rgb,
    pub expanded_mud: Rgb,
    pub frontier: Rgb,
    /// Looked at by a jump, and no more.
    pub scanned: Rgb,
    /// The side of a bidirectional search that grows from the goal.
    pub goal_expanded: Rgb,
    pub goal_frontier: Rgb,
    pub path: Rgb,
    /// What expanded tiles deepen to when zoomed out, where walls would grey them.
    pub flood: Rgb,
    /// From early to late.
    pub heat: [Rgb; 4],
    pub sets: [Rgb; SHADES],
    /// A to D in plots.
    pub panes: [Rgb; 4],
}

impl Palette {
    pub const LIGHT: Self = Self {
        is_print: false,
        paper: hex(0xffffff),
        desk: hex(0xedf0f6),
        ink: hex(0x1a2333),
        soft_ink: hex(0x556277),
        rule: hex(0xc5cddb),
        accent: hex(0x1d4ed8),
        calm: hex(0xdbeafe),
        alert: hex(0xfdebc4),
        floor: hex(0xffffff),
        wall: hex(0x253042),
        mud: hex(0xab8762),
        expanded: hex(0xbad8f7),
        expanded_mud: hex(0x6a7792),
        frontier: hex(0xf2a71b),
        scanned: hex(0xe6e0f8),
        goal_expanded: hex(0x86cf9c),
        goal_frontier: hex(0x9256d9),
        path: hex(0xab0d4d),
        flood: hex(0x66b2ff),
        heat: [hex(0xe4f7cf), hex(0x93d9bb), hex(0x56aed6), hex(0x6c74d8)],
        sets: [
            hex(0x82b4ff),
            hex(0xffd84d),
            hex(0xff8a80),
            hex(0x7fd66b),
            hex(0xc79bff),
            hex(0x5fe0dc),
            hex(0xffa94d),
            hex(0xffc2ec),
            hex(0xb3a98f),
        ],
        panes: [hex(0xe69f00), hex(0x56b4e9), hex(0x1d4ed8), hex(0xb00f50)],
    };

    pub const DARK: Self = Self {
        paper: hex(0x1b2230),
        desk: hex(0x11161f),
        ink: hex(0xe9eef7),
        soft_ink: hex(0xa3b0c4),
        rule: hex(0x414d63),
        accent: hex(0x7aabff),
        calm: hex(0x24406e),
        alert: hex(0x594416),
        floor: hex(0x343f54),
        wall: hex(0x080b11),
        mud: hex(0x7a5225),
        expanded: hex(0x3b79c2),
        expanded_mud: hex(0x9a9484),
        frontier: hex(0xffd35c),
        scanned: hex(0x544f80),
        goal_expanded: hex(0x2f9e68),
        goal_frontier: hex(0xe2ccff),
        path: hex(0xff94bd),
        flood: hex(0x4d9bf0),
        heat: [hex(0x5a4fb8), hex(0x3b86c2), hex(0x45b39a), hex(0xb7e58a)],
        panes: [hex(0xffc247), hex(0x8fe0f0), hex(0x5b8def), hex(0xff6fa5)],
        ..Self::LIGHT
    };

    /// Black on white. The greys show only where tiles are too small for patterns.
    pub const PRINT: Self = Self {
        is_print: true,
        paper: hex(0xffffff),
        desk: hex(0xffffff),
        ink: hex(0x000000),
        soft_ink: hex(0x000000),
        rule: hex(0x999999),
        accent: hex(0x000000),
        calm: hex(0xffffff),
        alert: hex(0xffffff),
        floor: hex(0xffffff),
        wall: hex(0x5a5a5a),
        mud: hex(0xe6e6e6),
        expanded: hex(0xcacaca),
        expanded_mud: hex(0xadadad),
        frontier: hex(0x9b9b9b),
        scanned: hex(0xececec),
        goal_expanded: hex(0xaaaaaa),
        goal_frontier: hex(0x2e2e2e),
        path: hex(0x000000),
        flood: hex(0xb0b0b0),
        heat: [hex(0xf0f0f0), hex(0xd8d8d8), hex(0xc0c0c0), hex(0xa4a4a4)],
        sets: [
            hex(0xd0d0d0),
            hex(0xa0a0a0),
            hex(0xe8e8e8),
            hex(0xb8b8b8),
            hex(0x888888),
            hex(0xdcdcdc),
            hex(0xacacac),
            hex(0xc4c4c4),
            hex(0x949494),
        ],
        panes: [hex(0xbbbbbb), hex(0x888888), hex(0x555555), hex(0x000000)],
    };

    /// As it applies to tiles of this size. Tiny ones blend with the walls, which would wash a pale colour out.
    pub fn at_tile_size(&self, pixels: f32) -> Self {
        if self.is_print && pixels >= LEAST_FOR_PATTERNS {
            // Terrain has its numbers, so that each state keeps to the one colour that its pattern goes by.
            return Self { mud: self.floor, ..*self };
        }
        Self { is_print: false, expanded: if pixels < 3.0 { self.flood } else { self.expanded }, ..*self }
    }

    /// An expanded tile, deeper for each doubling of the times that it was entered.
    pub fn entered(&self, times: u32) -> Rgb {
        let times = if self.is_print { 1 } else { times };
        self.expanded.mix(
            self.accent,
            [0, 45, 65, 82, 98, 112, 125, 137, 148, 158, 168, 178, 188][times.max(1).ilog2().min(12) as usize],
        )
    }

    /// Of a loop that is taken out of a walk.
    pub fn erased(&self) -> Rgb {
        self.wall.mix(self.frontier, 80)
    }

    /// The background of a pane's badge.
    pub fn badge(&self, standing: Standing) -> Rgb {
        if standing.is_optimal() { self.calm } else { self.alert }
    }
}
