//! The page: Yew components over a [`model`], and over `quarte`'s diagrams and jobs.

mod browser;
mod canvas;
mod counts;
mod model;
mod router;
mod solver;
mod views;
mod widgets;

/// Starts the masthead and Explore.
pub fn app() {
    mount::<router::App>("explore");
    browser::history::listen();
}

/// Starts the other views and the solver.
pub fn views() {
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
