//! H(i,j), H(i) and G(i,j) as heat maps, and the total link by link. Every entry leads to what it
//! counts.

use super::{files, length_form, with_length};
use crate::counts::plot::heat_scale;
use crate::model::address::{Address, Screen};
use crate::solver::use_job;
use crate::widgets::{
    Props, abridged, heading, ink_style, link, marked, note, prose, table, topic, verdicts,
};
use quarte::count::four::tables::{Case, Link, MAX_SQUARE_FILES, Relation, Tables, Tabulate};
use yew::prelude::*;

/// Longer entries are shown by colour alone, with the number on hovering.
const MAX_ENTRY_DIGITS: usize = 6;
/// A longer working shows its first and last lines.
const MAX_LINKS_SHOWN: usize = 40;

#[component]
pub fn HalfTourTables(props: &Props) -> Html {
    let address = with_length(props, 8);
    let job =
        use_job(address.allow_only(&["n"]).and(files(&address)).map(|files| Tabulate { files }));
    html! {
        <div class="sheet">
            {heading("The tables of half-tours", "Choose any entry to see what it counts. \
                $H(i, j)$ counts *half-tours* from file $i$ to file $j$, and $G(i, j)$ counts \
                *distinct* whole tours.")}
            {length_form(&address, Html::default())}
            {job.status()}
            if let Some(tables) = job.answer() { {contents(&tables)} }
        </div>
    }
}

fn gallery_of(tables: &Tables) -> Address {
    Screen::FourBrowse.with("n", tables.by_inner_end.len())
}

pub fn half_tour_map(tables: &Tables) -> Html {
    heat_map("$H(i, j)$", &tables.half_tours, &|i, j| {
        (format!("H({i},{j})"), gallery_of(tables).with("outer", i).with("inner", j))
    })
}

pub fn tour_map(tables: &Tables) -> Html {
    heat_map("$G(i, j)$", &tables.tours, &|i, j| {
        (format!("G({i},{j})"), gallery_of(tables).with("start", i).with("end", j))
    })
}

fn contents(tables: &Tables) -> Html {
    let n = tables.by_inner_end.len();
    let browse = gallery_of(tables);
    let symmetric = |name: &str, rows: &[Vec<String>]| {
        let holds = (0..n).all(|i| {
            (0..n).all(|j| rows[i][j] == rows[j][i] && rows[i][j] == rows[n - 1 - j][n - 1 - i])
        });
        (holds, format!("{name} is symmetric about both diagonals"))
    };
    let mut laws = Vec::new();
    if !tables.half_tours.is_empty() {
        laws.extend([symmetric("H(i,j)", &tables.half_tours), symmetric("G(i,j)", &tables.tours)]);
    }
    laws.push((
        tables.by_inner_end.iter().eq(tables.by_inner_end.iter().rev()),
        "H(i) = H(n + 1 − i)".into(),
    ));
    laws.extend(
        tables
            .relations
            .iter()
            .map(|relation| (relation.holds, equation(relation, &tables.half_tours))),
    );
    html! { <>
        if tables.half_tours.is_empty() {
            {note(format!("H(i,j) and G(i,j) are drawn up to n = {MAX_SQUARE_FILES}."))}
        } else {
            <div class="pair">
                {half_tour_map(tables)}{tour_map(tables)}
            </div>
        }
        {heat_map("$H(j)$", std::slice::from_ref(&tables.by_inner_end), &|_, j| {
            (format!("H({j})"), browse.with("inner", j))
        })}
        {topic("Symmetries and relations", html! { <>
            {prose("Taking the *dual* swaps $i$ and $j$, and the set looks the same from either \
                end of the board. The four relations come from the moves that are forced near a \
                corner. Each is checked here against the tables.")}
            {verdicts(laws)}
        </> })}
        {topic("The total, link by link", html! { <>
            {prose("Turn each tour so that its *link*, from file $i$ to file $i + 2$, lies as far \
                left as it can. The two halves are then chosen independently.")}
            {working(tables)}
            {sum(tables, "result")}
        </> })}
    </> }
}

/// `entry` gives the name and the address of what row i, column j counts, from 1.
fn heat_map(
    title: &str,
    rows: &[Vec<String>],
    entry: &dyn Fn(usize, usize) -> (String, Address),
) -> Html {
    let heat = heat_scale(rows.iter().flatten());
    let fits = rows.iter().flatten().all(|count| count.len() <= MAX_ENTRY_DIGITS);
    let cell = |i: usize, j: usize, count: &String| {
        let Some(ink) = heat(count) else { return html! { <td>{"0"}</td> } };
        let (name, href) = entry(i, j);
        let style = ink_style(ink);
        let title = format!("{name} = {}", abridged(count, 30));
        html! {
            <td class="inked" {style}>
                <a href={href.to_string()} aria-label={title.clone()} {title}>
                    {fits.then_some(count)}
                </a>
            </td>
        }
    };
    let label = |index: usize| (fits || index == 1 || index.is_multiple_of(5)).then_some(index);
    html! {
        <div class="scrolls">
            <table class={classes!("heat", (!fits).then_some("dense"))}>
                <caption>{marked(title)}</caption>
                <tr><td />{ for (1..=rows[0].len()).map(|j| html! {
                    <th scope="col">{label(j)}</th>
                }) }</tr>
                { for (1..).zip(rows).map(|(i, row)| html! {
                    <tr>
                        <th scope="row">{label(i).filter(|_| rows.len() > 1)}</th>
                            { for (1..).zip(row).map(|(j, count)| cell(i, j, count)) }
                    </tr>
                }) }
            </table>
        </div>
    }
}

/// "H(2,4) = H(1,2) − H(2,3): 5 = 8 − 3".
fn equation(relation: &Relation, h: &[Vec<String>]) -> String {
    let spell = |term: &dyn Fn(u32, u32) -> String| {
        relation
            .entries
            .iter()
            .zip(["", " = ", " − "])
            .map(|(&(i, j), sign)| sign.to_owned() + &term(i, j))
            .collect::<String>()
    };
    format!(
        "{}: {}",
        spell(&|i, j| format!("H({i},{j})")),
        spell(&|i, j| abridged(&h[i as usize - 1][j as usize - 1], 15))
    )
}

/// The distinct tours with each link, from the entries of H as the tables show them.
pub fn working(tables: &Tables) -> Html {
    let short = |digits: &str| abridged(digits, 12);
    let browse = gallery_of(tables);
    let line = |(i, Link { case, tours }): (usize, &Link)| {
        let j = i + 2;
        let [first, second] = [i, j].map(|file| short(&tables.by_inner_end[file - 1]));
        let (rule, working) = match case {
            Case::Plain => (format!("H({i}) × H({j})"), format!("{first} × {second}")),
            Case::AcrossMiddle => {
                (format!("H({i}) × (H({i}) + 1) / 2"), format!("{first} × ({first} + 1) / 2"))
            }
        };
        let tours = link("", browse.with("link", i), &short(tours));
        vec![format!("{i}–{j}").into(), rule.into(), working.into(), tours]
    };
    let count = tables.links.len();
    let ends = MAX_LINKS_SHOWN / 2;
    let mut lines: Vec<_> = (1..)
        .zip(&tables.links)
        .filter(|&(i, _)| i <= ends || i + ends > count)
        .map(line)
        .collect();
    if count > MAX_LINKS_SHOWN {
        lines.insert(ends, vec!["⋮".into()]);
    }
    html! { <>
        {table("The total, link by link", &["Link", "Rule", "Working", "Tours"], lines)}
        if tables.by_inner_end.len() % 2 == 1 {
            {note("The link across the middle takes both halves from one list, so each pair \
                counts once.")}
        }
    </> }
}

pub fn sum(tables: &Tables, test_id: &'static str) -> Html {
    let [distinct, symmetric, diagrams] =
        [&tables.distinct, &tables.symmetric, &tables.diagrams].map(|count| abridged(count, 12));
    let (how_many, less) = match &*symmetric {
        "0" => ("none", String::new()),
        some => (some, format!(" − 2 × {some}")),
    };
    html! {
        <p class="count" data-testid={test_id} data-value={tables.distinct.clone()}>
            <strong>{&distinct}</strong>
            {format!(" distinct tours, {how_many} of them symmetric. ")}
            <small>
                {format!("Turned and reflected, they make 4 × {distinct}{less} = {diagrams} \
                    diagrams.")}
            </small>
        </p>
    }
}
