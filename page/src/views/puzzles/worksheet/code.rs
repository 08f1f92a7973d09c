//! The QR code that opens a puzzle in Play.

use crate::browser::history;
use crate::browser::press::Press;
use crate::model::address::Screen;
use quarte::error::Result;
use quarte::notation::link::puzzle as link;
use quarte::question::Question;
use std::fmt::Write;
use yew::prelude::*;

/// The clear squares on each side, which a reader needs.
const QUIET: usize = 4;
/// The side of a square in tenths of a millimetre: about the least that a phone reads from an office
/// printer's page.
const SQUARE: usize = 4;

/// `None` until it is wanted, and has come.
#[hook]
pub fn use_press(is_wanted: bool) -> Option<Result<Press>> {
    let press = use_state(|| None);
    let setter = press.setter();
    use_effect_with(is_wanted, move |&is_wanted| {
        if is_wanted {
            yew::platform::spawn_local(async move { setter.set(Some(Press::load().await)) });
        }
    });
    Option::clone(&press).filter(|_| is_wanted)
}

/// Whether the page's address means nothing to another device.
pub fn is_local() -> bool {
    let host = gloo::utils::window().location().hostname().unwrap_or_default();
    matches!(&*host, "localhost" | "127.0.0.1" | "[::1]")
}

#[derive(Properties, PartialEq)]
pub struct CodeProps {
    pub press: Press,
    pub puzzle: Question,
    /// The most that its side may be, in millimetres.
    pub room: usize,
}

/// A stroke along each run of dark squares.
fn strokes(squares: &[u8], side: usize) -> String {
    let mut path = String::new();
    for (y, row) in (QUIET..).zip(squares.chunks(side)) {
        let mut x = QUIET;
        for run in row.chunk_by(u8::eq) {
            if run[0] == 1 {
                _ = write!(path, "M{x} {y}h{0}v1h-{0}z", run.len());
            }
            x += run.len();
        }
    }
    path
}

#[component]
pub fn Code(CodeProps { press, puzzle, room }: &CodeProps) -> Html {
    let page = history::whole_address();
    let page = page.split(['?', '#']).next().unwrap_or_default();
    let squares = press.qr(&format!("{page}{}", Screen::Play.with("link", link::encode(puzzle))));
    let whole = |squares: &[u8]| squares.len().isqrt() + 2 * QUIET;
    let Some(squares) = squares.filter(|squares| whole(squares) * SQUARE <= 10 * room) else {
        return html! { <p class="no-code">{"Too large for a QR code here"}</p> };
    };
    let side = whole(&squares);
    html! {
        <div class="code" style={format!("--tenths:{}", side * SQUARE)}>
            <svg viewBox={format!("0 0 {side} {side}")} role="img" data-testid="code"
                aria-label="A QR code that opens this puzzle" shape-rendering="crispEdges">
                <path d={strokes(&squares, side - 2 * QUIET)} />
            </svg>
            {"Scan to play"}
        </div>
    }
}
