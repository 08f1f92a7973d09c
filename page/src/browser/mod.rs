//! The browser's services.

mod clipboard;
mod database;
mod events;
mod files;
mod focus;
pub mod history;
pub mod motion;
pub mod pasting;
pub mod press;
pub mod scroll;
pub mod sharing;
mod storage;

pub use clipboard::copy;
pub use database::Database;
pub use events::{announce, is_typing, on_shortcut, pass_over_second_click};
pub use files::{all_contents, download, print};
pub use storage::{keep, kept, recall, remember};
