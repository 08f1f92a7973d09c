//! What is folded away until it is wanted.

use crate::browser;
use web_sys::HtmlDetailsElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct FoldProps {
    pub summary: AttrValue,
    /// Only at first. A fold that opened by itself would move what is under the pointer.
    #[prop_or_default]
    pub starts_open: bool,
    /// If it has a name, it stays as it was left, in this tab.
    #[prop_or_default]
    pub name: Option<&'static str>,
    /// Shown before the children, and made only while the fold is open.
    #[prop_or_default]
    pub preview: Html,
    pub children: Html,
}

#[component]
pub fn Fold(FoldProps { summary, starts_open, name, preview, children }: &FoldProps) -> Html {
    let key = name.map(|name| format!("quarte-fold-{name}"));
    let was_open = || key.as_deref().and_then(browser::recall).is_some_and(|kept| kept == "true");
    let is_open = use_state_eq(|| *starts_open || was_open());
    let open = *is_open;
    let details = use_node_ref();
    let own = details.clone();
    // Yew also reports the toggles of any folds within.
    let ontoggle = move |_| {
        let now = own.cast::<HtmlDetailsElement>().is_some_and(|details| details.open());
        key.iter().for_each(|key| browser::remember(key, &now.to_string()));
        is_open.set(now);
    };
    html! {
        <details ref={details} class="fold" {open} {ontoggle}>
            <summary>{summary}</summary>
            <div>if open { {preview.clone()} }{children.clone()}</div>
        </details>
    }
}

pub fn fold(summary: &'static str, contents: Html) -> Html {
    html! { <details class="fold"><summary>{summary}</summary><div>{contents}</div></details> }
}
