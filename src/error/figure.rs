//! Figures that cannot be made. Sizes are in pixels.

use crate::board::Board;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum FigureError {
    FigureTooLarge {
        board: Board,
    },
    PlateTooLarge {
        diagrams: usize,
    },
    TooLargeToCompare {
        board: Board,
    },
    BoardsDiffer {
        first: Board,
        second: Board,
    },
    ImageTooHigh {
        height: u32,
    },
    AnimationTooLarge {
        width: u32,
        height: u32,
    },
    /// The browser would not paint it.
    CanvasTooLarge,
    /// `cause` is the encoder's own message.
    ImageNotWritten {
        format: ImageFormat,
        cause: String,
    },
}

impl crate::error::Refusal for FigureError {
    fn kind(&self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ImageFormat {
    Png,
    Gif,
}
