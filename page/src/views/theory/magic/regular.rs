//! The search for the regular magic tours, and its gallery.

use crate::counts::finds::finds;
use crate::solver::use_job;
use crate::widgets::{heading, legend};
use quarte::job::RegularMagic;
use quarte::magic::QuarteKind;
use yew::prelude::*;

#[component]
pub fn Regular() -> Html {
    let job = use_job(Ok(RegularMagic));
    html! {
        <div class="sheet">
            {heading("The regular magic tours", "Watch Murray’s method find every magic tour whose \
                *quartes* are all *regular*. They are sorted by *class*, and a form is one magic \
                numbering of a tour.")}
            {legend(
                QuarteKind::ALL[..3].iter().map(|kind| (kind.ink(), kind.name().into())).collect(),
            )}
            {finds(&job, "result")}
        </div>
    }
}
