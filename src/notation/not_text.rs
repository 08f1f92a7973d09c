//! The files that people give in place of text.

use serde::{Deserialize, Serialize};
use std::fmt;

/// What a file is, when it is not text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NotText {
    SpreadsheetOrArchive,
    Gzip,
    PictureOrPdf,
    /// With no byte-order mark to say so.
    UnmarkedUtf16,
}

impl fmt::Display for NotText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::SpreadsheetOrArchive => "this is a spreadsheet or an archive, not text",
            Self::Gzip => "this file is compressed with gzip",
            Self::PictureOrPdf => "this is a picture or a PDF, not text",
            Self::UnmarkedUtf16 => "this seems to be UTF-16 without a byte-order mark",
        })
    }
}
