//! How large a figure is: in pixels on a screen, or in millimetres on paper.

use super::{FigureError, Picture};
use crate::board::parse_positive;
use crate::error::{Result, refuse};

/// Of an image, in pixels.
pub const USUAL_WIDTH: u32 = 800;
/// The longest side of a PNG, in pixels.
pub const MAX_IMAGE_SIDE: u32 = 8000;
/// The longest side of a GIF, which has up to 128 frames to paint.
pub const MAX_ANIMATION_SIDE: u32 = 2000;
/// The longest side on paper. A PDF's page may be 5,080 mm, and a length in TeX a little more.
pub const MAX_MILLIMETRES: u32 = 5000;

pub const MILLIMETRES_TO_AN_INCH: f64 = 25.4;
/// Of an image whose width is in millimetres, unless it would then have too many pixels.
const DOTS_TO_AN_INCH: f64 = 300.0;
/// What can be read in so many pixels on a screen can be read in a millimetre on paper.
const PIXELS_TO_A_MILLIMETRE: f64 = 5.0;
/// On paper a cell has so many millimetres, unless the figure would then not fit [`PRINTED_PAGE`].
const USUAL_CELL: f64 = 10.0;
/// The width and height in millimetres that both A4 and Letter have room for.
pub const PRINTED_PAGE: (f64, f64) = (180.0, 250.0);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Width {
    #[default]
    Suited,
    Pixels(u32),
    Millimetres(f64),
}

impl Width {
    /// Nothing, `800` or `85.5mm`.
    pub fn parse(text: &str) -> Result<Self> {
        let text = text.trim();
        if text.is_empty() {
            return Ok(Self::Suited);
        }
        let bad = || FigureError::BadWidth { text: text.into() };
        let Some(number) = text.strip_suffix("mm") else {
            if text.ends_with(char::is_alphabetic) {
                refuse!(bad());
            }
            return parse_positive(text, "the width", MAX_IMAGE_SIDE).map(Self::Pixels);
        };
        let millimetres = decimal_fraction(number.trim()).ok_or_else(bad)?;
        Self::millimetres(millimetres)
    }

    pub fn millimetres(millimetres: f64) -> Result<Self> {
        if !(1.0..=f64::from(MAX_MILLIMETRES)).contains(&millimetres) {
            refuse!(FigureError::WidthOutOfRange);
        }
        Ok(Self::Millimetres(millimetres))
    }

    /// The pixels on a screen that would show as much detail.
    pub(super) fn detail(self) -> f64 {
        match self {
            Self::Suited => USUAL_WIDTH.into(),
            Self::Pixels(pixels) => pixels.into(),
            Self::Millimetres(millimetres) => millimetres * PIXELS_TO_A_MILLIMETRE,
        }
    }
}

/// Done on integers, which keeps the parsing of floats out of the page.
fn decimal_fraction(text: &str) -> Option<f64> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let digits: u64 = format!("{whole}{fraction}").parse().ok()?;
    Some(digits as f64 / 10u64.checked_pow(fraction.len() as u32)? as f64)
}

impl Picture {
    /// The size of an image of it. A width that suits is [`USUAL_WIDTH`], or less if the image
    /// would then be higher than `highest`.
    pub fn pixels(&self, width: Width, highest: u32) -> Result<(u32, u32)> {
        let fitting = (f64::from(highest) * self.bounds.width / self.bounds.height) as u32;
        let width = match width {
            Width::Suited => fitting.clamp(1, USUAL_WIDTH),
            Width::Pixels(pixels) => pixels,
            Width::Millimetres(millimetres) => {
                let dots = (millimetres / MILLIMETRES_TO_AN_INCH * DOTS_TO_AN_INCH).round();
                (dots as u32).min(fitting).clamp(1, MAX_IMAGE_SIDE)
            }
        };
        let height = self.height_at(width.into()).round().max(1.0) as u32;
        if height > MAX_IMAGE_SIDE {
            refuse!(FigureError::ImageTooHigh { height });
        }
        Ok((width, height))
    }

    /// Its width and height on paper, where pixels mean nothing.
    pub fn millimetres(&self, width: Width) -> Result<(f64, f64)> {
        let width = match width {
            Width::Millimetres(millimetres) => millimetres,
            Width::Suited | Width::Pixels(_) => {
                let fitting = PRINTED_PAGE.1 * self.bounds.width / self.bounds.height;
                (USUAL_CELL * self.bounds.width).min(PRINTED_PAGE.0).min(fitting)
            }
        };
        let height = self.height_at(width);
        if height > MAX_MILLIMETRES.into() {
            refuse!(FigureError::FigureTooHigh { millimetres: height.ceil() as u32 });
        }
        Ok((width, height))
    }

    fn height_at(&self, width: f64) -> f64 {
        width * self.bounds.height / self.bounds.width
    }
}

/// Writes in a PNG how many pixels it has to a metre, if its width is in millimetres.
pub fn with_resolution(mut png: Vec<u8>, pixels: u32, width: Width) -> Vec<u8> {
    /// The signature and the header, which every PNG starts with.
    const HEAD: usize = 33;
    const METRE: u8 = 1;
    const CRC: crc::Crc<u32, crc::NoTable> =
        crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC);
    let Width::Millimetres(millimetres) = width else { return png };
    let density = ((f64::from(pixels) * 1000.0 / millimetres).round() as u32).to_be_bytes();
    let data = [&density[..], &density, &[METRE]].concat();
    let named = [b"pHYs", &data[..]].concat();
    let length = (data.len() as u32).to_be_bytes();
    let rest = png.split_off(HEAD.min(png.len()));
    [&png[..], &length, &named, &CRC.checksum(&named).to_be_bytes(), &rest].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_width_is_in_pixels_or_millimetres() {
        assert_eq!(Width::parse(" "), Ok(Width::Suited));
        assert_eq!(Width::parse("1,200"), Ok(Width::Pixels(1200)));
        assert_eq!(Width::parse("85.5 mm"), Ok(Width::Millimetres(85.5)));
        for text in ["12cm", "mm", "-3mm", "1.2.3mm", "85,5mm", "1.00000000000000000000001mm"] {
            assert_eq!(Width::parse(text).unwrap_err().kind(), "bad-width", "{text}");
        }
        for text in ["0mm", "0.5mm", "5000.1mm"] {
            assert_eq!(Width::parse(text).unwrap_err().kind(), "width-out-of-range", "{text}");
        }
    }
}
