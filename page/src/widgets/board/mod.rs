//! Boards on canvas: the large one that answers the pointer and the keyboard, and thumbnails.

mod camera;
mod interactive;
mod piece;
mod plot;
pub mod screen;
mod thumbnail;

pub use interactive::{BoardView, Trace};
pub use plot::{picture_in, picture_switch, plot, use_viewpoint};
pub use thumbnail::{Registry, Tray, figure, saved_figure, vignette};
