//! The catalogue as a gallery: what each tour can be filtered by, and Jelliss's summary tables,
//! recomputed.

use super::Index;
use super::chains::{self, Chains};
use super::index::{code, has, irregular_quartes, quad_classes};
use super::sums::Axis;
use crate::magic::report::{Drawing, Figure, Report, Section, Table};
use crate::magic::{Entry, QuarteKind, matrix};
use crate::run::{Control, Outcome};
use crate::tour::{Route, Tour};
use crate::words::counted;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// The number of geometric magic tours of the chessboard, settled by Meyrignac and Stertenbrink in
/// 2003.
pub const PUBLISHED: u32 = 108;

const FACETS: [&str; 6] = ["Class", "Ends", "Quartes", "Matrix", "Quad", "Chains"];

/// Describe every tour of the stored catalogue.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Catalogue;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Survey {
    pub cards: Vec<Card>,
    pub facets: Vec<String>,
    /// How many tours there are in all.
    pub published: u32,
    pub summary: Report,
}

/// One geometric tour, in its first arithmetic form.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub route: Route,
    pub caption: String,
    /// For each facet, the values that this tour has. Within a facet, shorter values sort before
    /// longer ones and then alphabetically.
    pub tags: Vec<Vec<String>>,
}

struct Facts<'a> {
    number: usize,
    entry: &'a Entry,
    tour: &'a Tour,
    irregular: usize,
    matrices: BTreeSet<usize>,
    /// The best analysis.
    chains: Option<Chains>,
    /// Whether any analysis is.
    is_contiguous: bool,
}

pub fn survey(_: &Catalogue, control: &Control) -> Outcome<Survey> {
    let index = Index::get();
    let mut all = Vec::new();
    for (number, entry) in (1..).zip(&index.entries) {
        control.check()?;
        let tour = &entry.forms[0];
        let [ranks, files] = Axis::BOTH.map(|axis| chains::find(tour, axis, control));
        let analyses: Vec<Chains> = ranks?.best.into_iter().chain(files?.best).collect();
        let is_contiguous = analyses.iter().any(|chains| !chains.is_apart);
        let chains = analyses.into_iter().min();
        let matrices = entry.forms.iter().filter_map(|form| index.matrix_of(form)).collect();
        all.push(Facts {
            number,
            entry,
            tour,
            irregular: irregular_quartes(tour),
            matrices,
            chains,
            is_contiguous,
        });
    }
    Ok(Survey {
        cards: all.iter().map(card).collect(),
        facets: FACETS.map(String::from).to_vec(),
        published: PUBLISHED,
        summary: Report {
            sections: vec![
                by_class(&all),
                by_quartes(&all),
                by_chains(&all),
                by_matrix(&all, index),
            ],
        },
    })
}

fn card(facts: &Facts) -> Card {
    let Facts { number, entry, tour, irregular, matrices, chains, is_contiguous } = facts;
    let mut quartes = match irregular {
        0 => vec!["regular".to_owned(), regular_type(tour).to_owned()],
        _ => vec!["irregular".to_owned(), format!("{irregular} irregular")],
    };
    quartes.extend(has(tour, QuarteKind::Semiregular).then(|| "with semiregular".to_owned()));
    let mut pairs =
        vec![chains.as_ref().map_or("none".to_owned(), |chains| counted(chains.count, "pair"))];
    pairs.extend(is_contiguous.then(|| "contiguous".to_owned()));
    let quads: BTreeSet<u8> = entry.forms.iter().flat_map(|form| quad_classes(form)).collect();
    let name = code(entry).unwrap_or_else(|| format!("class {}", entry.class));
    let forms = if entry.forms.len() > 1 {
        format!(" · {} forms", entry.forms.len())
    } else {
        String::new()
    };
    Card {
        route: Route::clone(tour),
        caption: format!("No. {number} · {name}{forms}"),
        tags: vec![
            vec![entry.class.clone()],
            vec![if tour.is_closed() { "closed" } else { "open" }.to_owned()],
            quartes,
            matrices.iter().map(usize::to_string).collect(),
            quads.iter().map(u8::to_string).collect(),
            pairs,
        ],
    }
}

fn regular_type(tour: &Tour) -> &'static str {
    if has(tour, QuarteKind::Beverley) { "with beverley" } else { "squares and diamonds" }
}

type Group<'a> = Vec<&'a Facts<'a>>;

fn grouped<'a, K: Ord>(
    all: impl IntoIterator<Item = &'a Facts<'a>>,
    key: impl Fn(&Facts) -> K,
) -> BTreeMap<K, Group<'a>> {
    let mut groups = BTreeMap::<K, Group>::new();
    all.into_iter().for_each(|facts| groups.entry(key(facts)).or_default().push(facts));
    groups
}

/// The tours' classes, such as "00 ×2, 05a, 27 ×3".
fn classes(group: &Group) -> String {
    let name = |facts: &Facts| code(facts.entry).unwrap_or_else(|| facts.entry.class.clone());
    let times = |(name, same): (String, Group)| {
        if same.len() > 1 { format!("{name} ×{}", same.len()) } else { name }
    };
    grouped(group.iter().copied(), name).into_iter().map(times).collect::<Vec<_>>().join(", ")
}

fn by_class(all: &[Facts]) -> Section {
    let mut section = Section::new(
        "By class",
        "A tour's *class* is the offset between its ends. Class 12 is therefore closed, and so is \
         class 00, whose tours are magic in more than one *arithmetic form*: a numbering, up to \
         symmetry and reversal.",
    );
    let row = |(name, group): (String, Group)| {
        let forms: usize = group.iter().map(|facts| facts.entry.forms.len()).sum();
        let regular = group.iter().filter(|facts| facts.irregular == 0).count();
        vec![name, group.len().to_string(), forms.to_string(), regular.to_string()]
    };
    let totals =
        grouped(all, |facts| if facts.tour.is_closed() { "Closed" } else { "Open" }.to_owned());
    let groups = grouped(all, |facts| facts.entry.class.clone()).into_iter().chain(totals);
    let rows = groups.chain([("All".to_owned(), all.iter().collect())]).map(row).collect();
    section.tables.push(Table::new(
        "Tours by class",
        &["Class", "Tours", "Forms", "Regular tours"],
        rows,
    ));
    section
}

fn by_quartes(all: &[Facts]) -> Section {
    let mut section = Section::new(
        "By irregular quartes",
        "A *quarte* is one of the chains 1–4, 5–8, and so on. It is *irregular* unless it takes \
         one cell from each rank and file of a quadrant. Semiregular quartes count as irregular.",
    );
    let row = |(count, group): (usize, Group)| {
        vec![count.to_string(), group.len().to_string(), classes(&group)]
    };
    let rows = grouped(all, |facts| facts.irregular).into_iter().map(row).collect();
    section.tables.push(Table::new(
        "Tours by number of irregular quartes",
        &["Irregular", "Tours", "Classes"],
        rows,
    ));
    section
}

fn by_chains(all: &[Facts]) -> Section {
    let mut section = Section::new(
        "By contraparallel chains",
        "Two chains are *contraparallel* if they cross the same files, or the same ranks, in \
         opposite orders. Each tour stands under the analysis of its first form that has fewest \
         pairs. Jelliss's table does not always choose that one, so the two differ.",
    );
    let key = |facts: &Facts| {
        (facts.chains.is_none(), facts.chains.as_ref().map(|best| (best.count, best.longest)))
    };
    let row = |group: Group| {
        let (pairs, longest) = match &group[0].chains {
            Some(best) => (best.count.to_string(), best.longest.0.to_string()),
            None => ("none".to_owned(), "–".to_owned()),
        };
        vec![pairs, longest, group.len().to_string(), classes(&group)]
    };
    let head = ["Pairs", "Quartes in the longest chain", "Tours", "Classes"];
    section.tables.push(Table::new(
        "Tours by chains",
        &head,
        grouped(all, key).into_values().map(row).collect(),
    ));
    section
}

fn by_matrix(all: &[Facts], index: &Index) -> Section {
    let mut section = Section::new(
        "Regular tours by matrix",
        "A tour's *matrix* is its quartes without the links between them, and a *quad* is the \
         four quartes of one quadrant. Matrices and quads are counted up to symmetry, and their \
         numbers are this catalogue's own.",
    );
    let regular = || all.iter().filter(|facts| facts.irregular == 0);
    for (name, group) in grouped(regular(), |facts| regular_type(facts.tour)) {
        section.note(format!("{}: {name}", counted(group.len(), "tour")), Drawing::default());
    }
    let mut rows = Vec::new();
    for (number, group) in
        grouped(regular(), |facts| index.matrix_of(facts.tour).unwrap_or_default())
    {
        let tour = group[0].tour;
        let quads = quad_classes(tour).iter().map(u8::to_string).collect::<Vec<_>>().join(", ");
        let kind = regular_type(tour).to_owned();
        rows.push(vec![number.to_string(), kind, quads, group.len().to_string(), classes(&group)]);
        let caption = format!("Matrix {number}: {}", counted(group.len(), "tour"));
        section.figures.push(Figure {
            route: tour.with_cells(Vec::new()),
            drawing: matrix::drawing(tour),
            caption,
        });
    }
    let text =
        format!("{} matrices, made of {} different quads", rows.len(), index.quads_used().len());
    section.note(text, Drawing::default());
    section.tables.push(Table::new(
        "Regular tours by matrix",
        &["Matrix", "Type", "Quads", "Tours", "Classes"],
        rows,
    ));
    section
}
