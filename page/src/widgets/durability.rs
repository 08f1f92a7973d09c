//! Asks the browser not to clear what the visitor has stored, and warns until it has agreed.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use yew::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Throws where the page is served without TLS.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"], js_name = persist)]
    fn ask_to_persist() -> Result<Promise, JsValue>;
}

/// Says whether the browser has agreed. Firefox puts the question to the visitor.
pub async fn ask() -> bool {
    let answer = async { ask_to_persist()?.await }.await;
    answer.is_ok_and(|answer| answer.is_truthy())
}

#[derive(Properties, PartialEq)]
pub struct DurabilityProps {
    pub what: &'static str,
}

/// Firefox puts the question to the visitor, so this is shown only once there is something to keep.
#[component]
pub fn Durability(DurabilityProps { what }: &DurabilityProps) -> Html {
    let is_granted = use_state(|| false);
    let grant = is_granted.setter();
    use_effect_with((), |()| {
        yew::platform::spawn_local(async move { grant.set(ask().await) });
    });
    html! {
        <p class="note" data-testid="durability" data-value={is_granted.to_string()}>
            if *is_granted {
                {format!("This browser has agreed to keep {what} until you clear its data.")}
            } else {
                <strong>{"Export a copy. "}</strong>
                {format!("This browser has not promised to keep {what}: it may clear a site’s \
                    data to make room, and Safari does so after a week without a visit.")}
            }
        </p>
    }
}
