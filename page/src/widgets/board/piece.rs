//! The piece that moves along a tour in playback. The style sheet makes it glide, or not.

use quarte::board::Piece;
use quarte::diagram::{Point, decimal};
use yew::prelude::*;

/// Outlines in a box of 32 by 32.
const KNIGHT: &str = "M8 29h18v-3.5h-1.5C25.5 16 23.5 7.5 15.5 5.8L14.5 2.5 12 6\
                      C9 8.5 6.5 13 5 16.5L6.2 19l3.3-.3 2-2q2.2-.2 3.7-1.5\
                      C15 19.5 10 21 9.5 25.5H8Z";
const ANY_OTHER: &str = "M16 4 27 16 16 28 5 16Z";
/// In CSS pixels, so that it can be followed on a large board.
const LEAST_SIZE: f64 = 20.0;

/// `centre` is in CSS pixels from the corner of the board's figure, and `scale` those to a cell.
pub fn piece(piece: &Piece, centre: Point, scale: f64) -> Html {
    let size = (0.9 * scale).max(LEAST_SIZE);
    let [x, y, size] = [centre.0 - size / 2.0, centre.1 - size / 2.0, size].map(decimal);
    let style = format!("translate:{x}px {y}px;width:{size}px");
    html! {
        <svg class="piece" data-testid="piece" viewBox="0 0 32 32" aria-hidden="true" {style}>
            <path d={if piece.is_knight() { KNIGHT } else { ANY_OTHER }} />
        </svg>
    }
}
