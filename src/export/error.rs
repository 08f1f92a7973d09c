//! Forms in which a route cannot be written.

use crate::board::Board;
use crate::error::Refusal;
use crate::tour::{MAX_SOLID_CELLS, MAX_SOLID_SIDE};
use crate::words::thousands;
use std::fmt;

#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ExportError {
    NoWords { board: Board },
    NoQuartes { board: Board },
    TwoPictures,
    NoPlot { board: Board },
    NoSolid { board: Board },
    NoImagesHere,
    NoPixelsOnPaper,
    NoMillimetresInAnimation,
    NotForAPuzzle { option: String },
    PuzzleHasNoLine,
    NoOneAnswer { has_several: bool },
}

impl Refusal for ExportError {
    fn kind(&self) -> &'static str {
        self.into()
    }
}

impl fmt::Display for ExportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoWords { board } => {
                write!(
                    f,
                    "only a board 2^k has binary words, not {}: try --to moves",
                    board.title()
                )
            }
            Self::NoQuartes { board } => write!(
                f,
                "quartes are drawn for the knight on flat boards of 4×4 blocks, up to 4,096 cells, \
                 and not for this route on {}",
                board.title()
            ),
            Self::TwoPictures => {
                f.write_str("solid, projection and strip are different pictures: choose one")
            }
            Self::NoSolid { board } => write!(
                f,
                "a solid needs a route on a box with no joins, or its surface, of up to {} cells, \
                 or on a rectangle with joins, of up to {MAX_SOLID_SIDE} a side: not on {}",
                thousands(MAX_SOLID_CELLS),
                board.description()
            ),
            Self::NoPlot { board } => {
                write!(
                    f,
                    "projection and strip need a route in three or more dimensions, not on {}",
                    board.title()
                )
            }
            Self::NoImagesHere => f.write_str(
                "png, gif and pdf are made only by the page and the command line: ask for svg",
            ),
            Self::NoPixelsOnPaper => {
                f.write_str("pdf and tikz have no pixels: give the width in millimetres, as 120mm")
            }
            Self::NoMillimetresInAnimation => {
                f.write_str("a gif has no size on paper: give the width in pixels, as 800")
            }
            Self::NotForAPuzzle { option } => {
                write!(f, "this is a puzzle, and {option} is only for tours")
            }
            Self::PuzzleHasNoLine => {
                f.write_str("a puzzle has no line for a plotter without its answer: ask for both")
            }
            Self::NoOneAnswer { has_several } => write!(
                f,
                "this puzzle has {}, so there is no one answer to draw",
                if *has_several { "several solutions" } else { "no solution" }
            ),
        }
    }
}
