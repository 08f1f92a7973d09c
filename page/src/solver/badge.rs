//! The size of the pool, in the masthead.

use super::client::{self, Pool};
use yew::prelude::*;

#[component]
pub fn PoolBadge() -> Html {
    let pool = use_state(Pool::default);
    let setter = pool.setter();
    use_effect_with((), move |()| client::start(Callback::from(move |pool| setter.set(pool))));
    let (threads, title) = match *pool {
        Pool::Starting => return html! { <p class="pool">{"Starting the solver…"}</p> },
        Pool::Unavailable => return html! { <p class="pool">{"No solver"}</p> },
        Pool::Threads(threads) => {
            (threads, "The solvers share their work among this many threads.")
        }
        Pool::Plain => (
            1,
            "This browser or host allows no shared memory. The answers are the same, but slower.",
        ),
    };
    html! {
        <p class="pool ready" {title}>
            <span data-testid="threads" data-value={threads.to_string()}>{threads}</span>
            {if threads == 1 { " thread" } else { " threads" }}
        </p>
    }
}
