//! A route played move by move, as a GIF. Whoever can paint a [`Picture`] supplies the pixels.

use super::{Ink, MAX_ANIMATION_SIDE, Picture, Theme, Width, legible_view};
use crate::diagram::{FigureError, ImageFormat};
use crate::error::{Error, Result, refuse};
use crate::tour::{Route, View};
use gif::{Encoder, Frame, Repeat};
use rustc_hash::FxHashMap;

/// A longer route advances by several moves a frame.
const MAX_FRAMES: u32 = 128;
/// The index of a pixel that is as it was in the frame before.
const UNCHANGED: u8 = 255;

type Pixel = [u8; 4];

pub struct Animation {
    encoder: Encoder<Vec<u8>>,
    size: (u16, u16),
    palette: Vec<Pixel>,
    nearest: FxHashMap<Pixel, u8>,
    last: Vec<u8>,
    /// The steps still to come, last first.
    steps: Vec<u32>,
    pub frames: usize,
}

fn failed(error: gif::EncodingError) -> Error {
    FigureError::ImageNotWritten { format: ImageFormat::Gif, cause: error.to_string() }.into()
}

/// The view of the last frame, and its width, which is in pixels.
pub fn plan(route: &Route, view: View, width: Width, theme: Theme) -> Result<(View, Width)> {
    let view = legible_view(route, View { step: None, ..view }, width);
    let (width, height) = Picture::of(route, view, theme)?.pixels(width, MAX_ANIMATION_SIDE)?;
    if width.max(height) > MAX_ANIMATION_SIDE {
        refuse!(FigureError::AnimationTooLarge { width, height });
    }
    Ok((view, Width::Pixels(width)))
}

impl Animation {
    /// `whole` is the last frame, as RGBA. Its commonest colours become the palette, with those
    /// that only earlier frames show.
    pub fn new(
        route: &Route,
        (width, height): (u32, u32),
        whole: &[u8],
        theme: Theme,
    ) -> Result<Self> {
        let mut counts = FxHashMap::<Pixel, u32>::default();
        for ink in [Ink::LightCell, Ink::DarkCell, Ink::Path, Ink::Accent] {
            let [red, green, blue] = ink.rgb(theme);
            counts.insert([red, green, blue, 255], width * height);
        }
        whole.as_chunks().0.iter().for_each(|&pixel| *counts.entry(pixel).or_default() += 1);
        let mut colours: Vec<(u32, Pixel)> =
            counts.into_iter().map(|(pixel, count)| (u32::MAX - count, pixel)).collect();
        colours.sort_unstable();
        let palette: Vec<Pixel> =
            colours.into_iter().map(|colour| colour.1).take(UNCHANGED.into()).collect();
        let mut table: Vec<u8> = palette.iter().flat_map(|pixel| &pixel[..3]).copied().collect();
        table.resize(3 * 256, 0);
        let size = (width as u16, height as u16);
        let mut encoder = Encoder::new(Vec::new(), size.0, size.1, &table).map_err(failed)?;
        encoder.set_repeat(Repeat::Infinite).map_err(failed)?;
        let length = route.cells.len().max(1) as u32;
        let steps: Vec<u32> =
            (1..=length).rev().step_by(length.div_ceil(MAX_FRAMES) as usize).collect();
        Ok(Self {
            encoder,
            size,
            palette,
            nearest: FxHashMap::default(),
            last: Vec::new(),
            frames: steps.len(),
            steps,
        })
    }

    /// What to paint for [`Self::push`]; `None` when the animation is complete.
    pub fn next_picture(&self, route: &Route, view: View, theme: Theme) -> Option<Result<Picture>> {
        self.steps.last().map(|&step| Picture::of(route, View { step: Some(step), ..view }, theme))
    }

    pub fn push(&mut self, pixels: &[u8]) -> Result<()> {
        let palette = &self.palette;
        let closest = |pixel: &Pixel| {
            let distance = |colour: &Pixel| {
                colour.iter().zip(pixel).map(|(a, b)| u32::from(a.abs_diff(*b)).pow(2)).sum::<u32>()
            };
            (0..palette.len()).min_by_key(|&index| distance(&palette[index])).unwrap_or(0) as u8
        };
        let before = self.last.as_chunks::<4>().0;
        let index = |(i, pixel): (usize, &Pixel)| match before.get(i) {
            Some(old) if old == pixel => UNCHANGED,
            _ => *self.nearest.entry(*pixel).or_insert_with_key(closest),
        };
        let buffer = pixels.as_chunks().0.iter().enumerate().map(index).collect();
        self.steps.pop();
        // In hundredths of a second. The finished route stays a while.
        let delay =
            if self.steps.is_empty() { 300 } else { (1200 / self.frames).clamp(8, 40) as u16 };
        let (width, height) = self.size;
        self.last = pixels.into();
        let frame = Frame {
            width,
            height,
            delay,
            buffer,
            transparent: Some(UNCHANGED),
            ..Frame::default()
        };
        self.encoder.write_frame(&frame).map_err(failed)
    }

    pub fn finish(self) -> Result<Vec<u8>> {
        self.encoder.into_inner().map_err(|error| failed(error.into()))
    }
}
