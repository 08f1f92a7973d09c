//! Forms in which a route cannot be written.

use crate::board::Board;
use crate::error::Refusal;
use std::fmt;

#[derive(Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ExportError {
    NoWords { board: Board },
    NoQuartes { board: Board },
    TwoPictures,
    NoPlot { board: Board },
    NoImagesHere,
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
                f.write_str("projection and strip are different pictures: choose one")
            }
            Self::NoPlot { board } => {
                write!(
                    f,
                    "projection and strip need a route in three or more dimensions, not on {}",
                    board.title()
                )
            }
            Self::NoImagesHere => f.write_str(
                "png and gif are made only by the page and the command line: ask for svg",
            ),
        }
    }
}
