//! Pictures that cannot be drawn.

use crate::board::Board;
use crate::diagram::tikz::ExceedsTexMemory;
use crate::diagram::{
    MAX_ANIMATION_SIDE, MAX_FIGURE_CELLS, MAX_IMAGE_SIDE, MAX_LINE_CELLS, MAX_MILLIMETRES, letters,
};
use crate::error::Refusal;
use crate::words::{quote, thousands};
use serde::{Deserialize, Serialize};
use std::fmt;

const OTHER_WAYS: &str = "ask for svg, or save it from the page, which has the browser’s fonts";

#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum FigureError {
    FigureTooLarge {
        board: Board,
    },
    PlateTooLarge {
        diagrams: usize,
    },
    ImageTooHigh {
        height: u32,
    },
    AnimationTooLarge {
        width: u32,
        height: u32,
    },
    LineTooLarge {
        board: Board,
    },
    BadWidth {
        text: String,
    },
    WidthOutOfRange,
    FigureTooHigh {
        millimetres: u32,
    },
    LettersNotInFont {
        letters: Vec<char>,
    },
    /// Its letters join, or run from right to left.
    TextNotShaped {
        text: String,
    },
    /// The page's module for PDF and QR codes.
    PressNotLoaded,
    /// The browser would not paint it.
    CanvasTooLarge,
    /// `cause` is the encoder's own message.
    ImageNotWritten {
        format: ImageFormat,
        cause: String,
    },
}

impl Refusal for FigureError {
    fn kind(&self) -> &'static str {
        self.into()
    }
}

impl fmt::Display for FigureError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::FigureTooLarge { board } => write!(
                f,
                "the {} board is over the limit of {} cells for a figure; \
                 the bare line for a plotter may have {}",
                board.title(),
                thousands(MAX_FIGURE_CELLS),
                thousands(MAX_LINE_CELLS)
            ),
            Self::LineTooLarge { board } => write!(
                f,
                "the {} board is over the limit of {} cells for a bare line",
                board.title(),
                thousands(MAX_LINE_CELLS)
            ),
            Self::BadWidth { text } => write!(
                f,
                "{} is not a width: give pixels, as 800, or millimetres, as 85.5mm",
                quote(text)
            ),
            Self::WidthOutOfRange => {
                write!(f, "the width must be from 1 to {} mm", thousands(MAX_MILLIMETRES))
            }
            Self::FigureTooHigh { millimetres } => write!(
                f,
                "the figure would be {} mm high, over the limit of {}",
                thousands(millimetres),
                thousands(MAX_MILLIMETRES)
            ),
            Self::LettersNotInFont { letters } => {
                write!(f, "the command’s font lacks {}: {OTHER_WAYS}", letters::named(letters))
            }
            Self::TextNotShaped { text } => {
                write!(f, "the command cannot set {} from right to left: {OTHER_WAYS}", quote(text))
            }
            Self::PressNotLoaded => f.write_str(
                "the part of Quarte that makes PDFs and QR codes could not be loaded. \
                 Check the connection, then reload",
            ),
            Self::PlateTooLarge { diagrams } => write!(
                f,
                "these {} diagrams are over the limit of {} cells for a plate: choose fewer",
                thousands(diagrams),
                thousands(MAX_FIGURE_CELLS)
            ),
            Self::ImageTooHigh { height } => write!(
                f,
                "the image would be {} pixels high, over the limit of {}",
                thousands(height),
                thousands(MAX_IMAGE_SIDE)
            ),
            Self::AnimationTooLarge { width, height } => write!(
                f,
                "an animation may be at most {MAX_ANIMATION_SIDE} pixels a side, \
                 not {width}×{height}"
            ),
            Self::CanvasTooLarge => f.write_str(
                "the browser could not paint a picture that large; choose a smaller width",
            ),
            Self::ImageNotWritten { format: ImageFormat::Png, cause } => {
                write!(f, "the PNG could not be written: {cause}")
            }
            Self::ImageNotWritten { format: ImageFormat::Gif, cause } => {
                write!(f, "the GIF could not be written: {cause}")
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ImageFormat {
    Png,
    Gif,
}

/// In ASCII, since it is also a comment in the figure's file.
impl fmt::Display for ExceedsTexMemory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "this figure needs about {}% of the memory that pdfLaTeX has to spare: \
             compile it with LuaLaTeX, or show fewer layers",
            self.percent
        )
    }
}
