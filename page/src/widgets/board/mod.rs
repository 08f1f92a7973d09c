//! Boards on canvas: the large one that answers the pointer and the keyboard, and thumbnails.

mod camera;
mod interactive;
mod key;
mod piece;
mod plot;
pub mod screen;
mod thumbnail;

pub use interactive::{BoardView, Trace};
pub use key::moves_key;
pub use plot::{picture_switch, pictured, plot, use_viewpoint, with_picture};
pub use thumbnail::{Registry, Tray, figure, saved_figure, vignette};
