//! `quarte count --approximate`.

use super::count::{print_aligned, with_advice};
use super::session::Session;
use crate::count::approximate::{Approximate, Approximation, Figure, Finding};
use crate::words::thousands;

pub fn print(task: &Approximate, all: &[Approximation], session: &mut Session) {
    if task.request.from.is_some() {
        let line = |Approximation { n, finding }: &Approximation| match finding {
            Finding::Exact { count, .. } => vec![n.to_string(), count.clone(), "exact".into()],
            Finding::Sampled(sampled) => columns(*n, sampled.tally.figure()),
        };
        print_aligned(all.iter().map(line).collect(), session);
        return session.remark("Those that are not exact are estimates, with their 95% intervals.");
    }
    match &all[0].finding {
        Finding::Exact { count, reason } => {
            session.print_line(count);
            session.remark(reason.as_ref().map_or("This count is exact.".into(), with_advice));
        }
        Finding::Sampled(sampled) => {
            let figure = sampled.tally.figure();
            let samples = thousands(sampled.samples());
            let bars =
                Vec::from_iter(sampled.tally.figures().map(|(value, bar)| columns(value, bar)));
            if bars.is_empty() {
                session.print_line(figure);
                session.remark(match (figure.margin(), figure.error) {
                    (_, Err(doubt)) => format!("An estimate from {samples} samples. {doubt}"),
                    (margin, _) => format!(
                        "An estimate from {samples} samples, with its 95% interval: {}.",
                        margin.unwrap_or_default()
                    ),
                });
            } else {
                print_aligned(bars, session);
                session.remark(format_args!(
                    "Estimates from {samples} samples, with their 95% intervals; in all, {figure}. \
                     Rarer values may be missing."
                ));
            }
        }
    }
}

fn columns(name: u32, figure: Figure) -> Vec<String> {
    vec![name.to_string(), format!("about {}", figure.rounded()), figure.span()]
}
