//! Small texts in the browser's storage, where it allows that.

use gloo::utils::window;

/// Keeps work in progress across a reload of this tab, if storage allows. A value too large to keep
/// removes the old one.
pub fn remember(key: &str, value: &str) {
    if let Ok(Some(storage)) = window().session_storage() {
        _ = storage.set_item(key, value).or_else(|_| storage.remove_item(key));
    }
}

/// Keeps a small text until it is replaced, and says whether storage allowed that.
pub fn keep(key: &str, value: &str) -> bool {
    matches!(window().local_storage(), Ok(Some(storage)) if storage.set_item(key, value).is_ok())
}

pub fn kept(key: &str) -> Option<String> {
    window().local_storage().ok()??.get_item(key).ok()?
}

pub fn recall(key: &str) -> Option<String> {
    window().session_storage().ok()??.get_item(key).ok()?
}
