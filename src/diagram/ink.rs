//! Colours, by what they are for.
//!
//! The series follow Okabe and Ito's palette for colour-blind readers. The ramp changes steadily in
//! lightness, so it reads without hue.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ink {
    Paper,
    LightCell,
    DarkCell,
    /// The third colour that hexagons need.
    DarkerCell,
    /// The faint lines between cells.
    Grid,
    Text,
    Muted,
    Path,
    /// The start of a tour, and the move out of a cell.
    Accent,
    /// A magic sum.
    Good,
    /// One of eight colours that stay distinct; higher numbers repeat them.
    Series(u8),
    /// A pale [`Ink::Series`], to fill cells with.
    Wash(u8),
    /// A place on the ramp, from the first move to the last.
    Heat(u8),
    /// The face of a solid, from lit to in shadow.
    Shade(u8),
    /// The lines between the cells of a solid.
    Seam,
    /// The [`Ink::Path`], fading into the distance.
    Far(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    Light,
    Dark,
    /// Black, white and greys, for paper.
    Print,
}

impl Ink {
    pub fn rgb(self, theme: Theme) -> [u8; 3] {
        const SERIES: [[u32; 8]; 2] = [
            [0x0067a5, 0xcc4f00, 0x008a64, 0xb0558d, 0xb98200, 0x3d9bd1, 0x5b4aa8, 0x5c5a55],
            [0x5fb3ec, 0xff8f4d, 0x35c79b, 0xe79cc7, 0xf0c24b, 0xa5dcfa, 0xa99bf5, 0xb9b6ad],
        ];
        const RAMP: [[u32; 5]; 2] = [
            [0xfff4b8, 0xb9e3a5, 0x62c1b4, 0x4e92cf, 0x6f5cba],
            [0x251d4d, 0x244a86, 0x17747f, 0x41904f, 0xa79b2b],
        ];
        if theme == Theme::Print {
            return [self.grey(); 3];
        }
        let side = theme as usize;
        let bytes = |hex: u32| [(hex >> 16) as u8, (hex >> 8) as u8, hex as u8];
        let themed = |light, dark| bytes([light, dark][side]);
        let mix = |from: [u8; 3], to: [u8; 3], share: u32| {
            [0, 1, 2].map(|i| {
                ((u32::from(from[i]) * (64 - share) + u32::from(to[i]) * share) / 64) as u8
            })
        };
        match self {
            Self::Paper => themed(0xfffdf8, 0x191c22),
            Self::LightCell => themed(0xfaf5e9, 0x272c35),
            Self::DarkCell => themed(0xece3cf, 0x1f232b),
            Self::DarkerCell => themed(0xddd0b3, 0x313743),
            Self::Grid => themed(0xe2d9c3, 0x343a46),
            Self::Text => themed(0x22252b, 0xece8de),
            Self::Muted => themed(0x6b6659, 0x9fa3ab),
            Self::Path => themed(0x2b3d5c, 0xbccbe6),
            Self::Accent => themed(0xb8401c, 0xff9466),
            Self::Good => themed(0x0b6e54, 0x5fd3ad),
            Self::Series(i) => bytes(SERIES[side][usize::from(i) % 8]),
            Self::Wash(i) => mix(Self::Paper.rgb(theme), Self::Series(i).rgb(theme), 15),
            Self::Shade(t) => {
                mix(themed(0xf9f2e0, 0x3d4553), themed(0xd3c5a4, 0x20242c), (t / 4).into())
            }
            Self::Seam => themed(0xbfb190, 0x566072),
            Self::Far(t) => mix(Self::Path.rgb(theme), Self::LightCell.rgb(theme), (t / 4).into()),
            Self::Heat(t) => {
                let stop = usize::from(t / 64);
                mix(bytes(RAMP[side][stop]), bytes(RAMP[side][stop + 1]), u32::from(t % 64))
            }
        }
    }

    fn grey(self) -> u8 {
        match self {
            Self::Paper | Self::LightCell => 255,
            Self::DarkCell => 238,
            Self::DarkerCell => 222,
            Self::Grid => 215,
            Self::Text | Self::Path | Self::Accent | Self::Good => 0,
            Self::Muted => 90,
            Self::Series(i) => [0, 150, 85, 195][usize::from(i) % 4],
            Self::Wash(i) => [205, 240, 222][usize::from(i) % 3],
            Self::Heat(t) => 255 - t / 2,
            Self::Shade(t) => 248 - t / 5,
            Self::Seam => 170,
            Self::Far(t) => t,
        }
    }

    /// Six hexadecimal digits.
    pub fn hex(self, theme: Theme) -> String {
        let [red, green, blue] = self.rgb(theme);
        format!("{:06X}", u32::from_be_bytes([0, red, green, blue]))
    }

    /// The ramp's colour for move `number` of `total`.
    pub fn heat(number: u32, total: usize) -> Self {
        Self::Heat((u64::from(number - 1) * 255 / (total.max(2) as u64 - 1)) as u8)
    }
}
