//! The page: Yew components over a [`model`], and over `quarte`'s diagrams and jobs.

mod browser;
mod canvas;
mod counts;
mod model;
mod router;
mod solver;
mod views;
mod widgets;

/// The first tour needs none of these.
const VIEW_STYLES: &str = concat!(
    include_str!("../../static/approximate.css"),
    include_str!("../../static/four.css"),
    include_str!("../../static/histogram.css"),
    include_str!("../../static/magic.css"),
    include_str!("../../static/leapers.css"),
    include_str!("../../static/picker.css"),
    include_str!("../../static/puzzles.css"),
);

/// Starts the masthead and Explore.
pub fn app() {
    mount::<router::App>("explore");
    browser::history::listen();
}

/// Starts the other views and the solver.
pub fn views() {
    if let Some(styles) = gloo::utils::document().get_element_by_id("view-styles") {
        styles.set_text_content(Some(VIEW_STYLES));
    }
    mount::<router::Views>("views");
    mount::<solver::PoolBadge>("pool");
    browser::history::listen();
    views::yours::listen();
}

fn mount<C: yew::BaseComponent<Properties = ()>>(id: &str) {
    std::panic::set_hook(Box::new(|info| wasm_bindgen::throw_str(&info.to_string())));
    if let Some(root) = gloo::utils::document().get_element_by_id(id) {
        root.set_text_content(None);
        yew::Renderer::<C>::with_root(root).render();
    }
}
