//! A tour as an animated GIF.

use crate::widgets::export::image;
use quarte::diagram::animation::{self, Animation};
use quarte::diagram::{MAX_IMAGE_SIDE, Picture, Theme, Width};
use quarte::error::Result;
use quarte::tour::{Route, View};
use std::time::Duration;

/// A frame at a time, so that the page stays alive. `proceed` is told the share done, and may call
/// it off.
pub async fn gif(
    route: &Route,
    view: View,
    theme: Theme,
    width: Width,
    proceed: impl Fn(usize, usize) -> bool,
) -> Result<Option<Vec<u8>>> {
    // It has no size on paper.
    let width = if matches!(width, Width::Millimetres(_)) { Width::Suited } else { width };
    let (view, width) = animation::plan(route, view, width, theme)?;
    let whole = Picture::of(route, view, theme)?;
    let size = whole.pixels(width, MAX_IMAGE_SIDE)?;
    let mut animation = Animation::new(route, size, &image::pixels(&whole, width)?, theme)?;
    let mut done = 0;
    while let Some(picture) = animation.next_picture(route, view, theme) {
        if !proceed(done, animation.frames) {
            return Ok(None);
        }
        yew::platform::time::sleep(Duration::ZERO).await;
        animation.push(&image::pixels(&picture?, width)?)?;
        done += 1;
    }
    animation.finish().map(Some)
}
