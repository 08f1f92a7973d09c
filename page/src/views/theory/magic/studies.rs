//! Two of Murray's constructions, each carried out by the solver and shown as its report.

use crate::solver::use_job;
use crate::widgets::report;
use crate::widgets::{fold, heading};
use quarte::magic::report::Report;
use quarte::magic::workshop::{BeverleyClass, Substitution};
use yew::prelude::*;

fn study(heading: Html, status: Html, report: Option<Html>) -> Html {
    html! { <div class="sheet">{heading}{status}{report.unwrap_or_default()}</div> }
}

#[component]
pub fn Beverley() -> Html {
    let job = use_job(Ok(BeverleyClass));
    let text = "Follow Murray as he finds every tour built like Beverley’s, by arranging just half \
                a board.";
    study(
        heading("The Beverley class", text),
        job.status(),
        job.answer().as_deref().map(report::sheet),
    )
}

#[component]
pub fn Semiregular() -> Html {
    let job = use_job(Ok(Substitution));
    let text = "See how three *regular* magic tours turn into three irregular ones, by an exchange \
                of cells.";
    // The conditions are folded, so that the tours come first.
    let report = job.answer().map(|report| {
        let [conditions, cases] = [&report.sections[..1], &report.sections[1..]]
            .map(|sections| report::sheet(&Report { sections: sections.into() }));
        html! { <>{fold("Murray’s two conditions", conditions)}{cases}</> }
    });
    study(heading("Semiregular tours", text), job.status(), report)
}
