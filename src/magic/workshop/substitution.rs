//! The semiregular substitution, first seen in Bouvier's tour of 1876, under Murray's two
//! conditions.
//!
//! Beverley quartes come in pairs, each the other's image under a half turn of the quadrant.
//! Exchanging their middle cells keeps the tour and the sums in one direction. A mirror-image pair
//! in the next quadrant restores the others.

use crate::board::{Cell, Symmetry};
use crate::magic::analysis::{Index, code, irregular_quartes};
use crate::magic::forms::{class, geometric_form};
use crate::magic::report::{Drawing, Figure, Report, Section};
use crate::magic::{Entry, QuarteKind, Sums};
use crate::run::{Control, Outcome};
use crate::tour::{Route, Tour};
use crate::words::counted;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// Apply the substitution to every regular magic tour that allows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Substitution;

/// The places x, from 0, of a pair of beverley quartes and then of their mirror images.
type Site = [usize; 4];

pub fn substitution(_: &Substitution, control: &Control) -> Outcome<Report> {
    let mut placed = 0;
    let mut allowed = 0;
    let mut diagrams = BTreeSet::new();
    let mut cases = Vec::new();
    let regular = Index::get()
        .entries
        .iter()
        .enumerate()
        .filter(|(_, entry)| irregular_quartes(&entry.forms[0]) == 0);
    for (place, entry) in regular.clone() {
        control.check()?;
        let mut sites: Vec<_> = entry
            .forms
            .iter()
            .flat_map(|tour| sites(tour).into_iter().map(move |site| (tour, site)))
            .collect();
        placed += usize::from(!sites.is_empty());
        sites.retain(|(_, [m, n, m_image, n_image])| m + m_image == 15 && n + n_image == 15);
        allowed += usize::from(!sites.is_empty());
        for (before, site) in sites {
            let after = Tour::from_solver(substituted(before, site))?;
            if diagrams.insert(geometric_form(&after).cells) {
                cases.push(case(place, before, after, site));
            }
        }
    }
    let mut section = Section::new(
        "The semiregular substitution",
        "Two beverley quartes that exchange their middle cells become *semiregular*. Murray gives \
         two conditions under which the tour stays magic. First, one half of the board holds two \
         such pairs, mirror images in its shorter median, on half-blocks parallel to that median. \
         Second, with the quartes counted from 0, each one's number and its image's add up to 15.",
    );
    for text in [
        format!(
            "Of {}, {placed} meet the first condition",
            counted(regular.count(), "regular tour")
        ),
        format!(
            "{allowed} of those meet the second, and give {}",
            counted(cases.len(), "new tour")
        ),
    ] {
        section.note(text, Drawing::default());
    }
    Ok(Report { sections: [section].into_iter().chain(cases).collect() })
}

/// Where the tour meets the first condition.
fn sites(tour: &Tour) -> Vec<Site> {
    let quartes = tour.cells.as_chunks::<4>().0;
    let place = |cells: [Cell; 4]| {
        let backwards = [cells[3], cells[2], cells[1], cells[0]];
        quartes.iter().position(|&quarte| quarte == cells || quarte == backwards)
    };
    let site = |m: usize| {
        let turned = |cell: Cell| cell ^ (3 * 8 + 3);
        let n = place(quartes[m].map(turned))?;
        let is_upright = quartes[m][0] % 8 == quartes[n][3] % 8;
        let mirror = if is_upright { Symmetry::MIRROR } else { Symmetry::FLIP };
        let image = |x: usize| place(quartes[x].map(|cell| mirror.cell(&tour.board, cell)));
        Some([m, n, image(m)?, image(n)?]).filter(|site| site.iter().all(|&x| m <= x))
    };
    (0..quartes.len())
        .filter(|&m| QuarteKind::of(quartes[m], 8) == QuarteKind::Beverley)
        .filter_map(site)
        .collect()
}

fn substituted(tour: &Tour, site: Site) -> Route {
    let mut route = Route::clone(tour);
    for &[m, n] in site.as_chunks().0 {
        (1..=2).for_each(|middle| route.cells.swap(4 * m + middle, 4 * n + middle));
    }
    route
}

fn case(place: usize, before: &Tour, after: Tour, site: Site) -> Section {
    let [m, n, m_image, n_image] = site;
    let entry = Entry { class: class(&after), forms: vec![after] };
    let after = &entry.forms[0];
    let name = code(&entry).unwrap_or_else(|| format!("a tour of class {}", entry.class));
    let mut section = Section::new(&format!("From no. {} to {name}", place + 1), "");
    let swaps = site
        .as_chunks()
        .0
        .iter()
        .flat_map(|&[m, n]| [2, 3].map(|i| format!("{}↔{}", 4 * m + i, 4 * n + i)));
    for text in [
        format!(
            "Beverley quartes {m} and {n} mirror {m_image} and {n_image} in one half of the board"
        ),
        format!("{m} + {m_image} = {n} + {n_image} = 15"),
    ] {
        section.judge(true, text, Drawing::default());
    }
    let is_magic = Sums::of(after).is_some_and(|sums| sums.is_magic());
    let verdict = if is_magic { "keeps it magic" } else { "does not keep it magic" };
    let text = format!("Exchanging {} {verdict}", swaps.collect::<Vec<_>>().join(", "));
    section.judge(is_magic, text, Drawing::default()).opens = Some(Route::clone(after));
    let captions = [format!("Before: no. {}", place + 1), format!("After: {name}")];
    for ((tour, kind), caption) in
        [(before, QuarteKind::Beverley), (after, QuarteKind::Semiregular)].into_iter().zip(captions)
    {
        let drawing = Drawing::of_chains(site.map(|x| (&tour.cells[4 * x..4 * x + 4], kind as u8)));
        section.figures.push(Figure { route: Route::clone(tour), drawing, caption });
    }
    section
}
