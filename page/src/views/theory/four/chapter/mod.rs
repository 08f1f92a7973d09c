//! The chapter on four ranks. Its words are here, and its figures beside them.

mod figures;

use super::{files, with_length};
use crate::model::address::Screen;
use crate::widgets::Props;
use crate::widgets::chapter::{chapter, idea};
use figures::{Braids, Cards, Dual, Grids, HalfTours, Halves, Opening, Shades, Totals, Variety};
use std::ops::RangeInclusive;
use yew::prelude::*;

/// The lengths at which the later figures can be read. Each of these boards has a tour.
const ILLUSTRATED: RangeInclusive<u32> = 5..=12;

#[component]
pub fn Chapter(props: &Props) -> Html {
    let address = with_length(props, 8);
    let n = files(&address).ok().filter(|files| ILLUSTRATED.contains(files)).unwrap_or(8);
    let here = || address.clone();
    let ideas = [
        idea(
            "A board four cells deep",
            &[
                "A *tour* visits every cell of a board once. Take a board with four rows, or \
                 *ranks*, and any number $n$ of columns, or *files*. Call its top and bottom ranks \
                 *outer*, and the two between them *inner*.",
                "Look at a few tours. Each one starts and ends on an outer rank. And none is \
                 *closed*: its last cell is never a knight’s move from its first.",
            ],
            html! { <Opening address={here()} /> },
            None,
        ),
        idea(
            "Why no tour is closed",
            &[
                "From an outer cell a knight can only reach an inner one. There are as many outer \
                 cells as inner ones, so a closed tour would have to take them in turn: outer, \
                 inner, outer, inner.",
                "But a knight also changes colour at every move. So all the outer cells of that \
                 tour would have one colour. Yet each outer rank holds both. This argument is \
                 attributed to Louis Pósa.",
            ],
            html! { <Shades address={here()} {n} /> },
            None,
        ),
        idea(
            "Two halves and a link",
            &[
                "Draw every move that touches an outer cell, and you get two networks that never \
                 meet. Each covers a zigzag of dominoes, called a *domino set*. Only a move \
                 between two inner cells leads from one set to the other.",
                "A tour has $4n − 1$ moves. Each of the $2n$ outer cells needs two, or only one if \
                 the tour ends there. No move joins two of them, so they use at least $4n − 2$. \
                 That leaves just one move for crossing.",
                "The tour must therefore start on an outer cell, cover one set in a *half-tour*, \
                 cross by that one *link*, and cover the other set. C. Flye Sainte-Marie showed \
                 this in 1877.",
            ],
            html! { <Halves address={here()} {n} /> },
            None,
        ),
        idea(
            "Counting the halves",
            &[
                "The two sets are mirror images, so it is enough to count the half-tours of one. \
                 Each runs from an outer cell to an inner one. Number the files from the left, so \
                 that a is 1, and write $H(i)$ for how many half-tours have their inner end on \
                 file $i$.",
                "On 4×4 every half-tour has its inner end on the first file or the last. Those are \
                 three apart, and a link joins files that are two apart. So 4×4 has no tour at \
                 all.",
            ],
            html! { <HalfTours address={here()} {n} /> },
            Some(("Browse every tour by its number", address.carried_to(Screen::FourBrowse))),
        ),
        idea(
            "Each half has a dual",
            &[
                "A domino set has one outer and one inner cell in each file, and a half-tour takes \
                 the two kinds in turn. So its list of files is enough to describe it.",
                "Read that list backwards, starting again on an outer cell, and you have another \
                 half-tour: its *dual*.",
            ],
            html! { <Dual address={here()} {n} /> },
            None,
        ),
        idea(
            "The tables $H$ and $G$",
            &[
                "Sort the half-tours by both ends. $H(i, j)$ counts those from the outer cell of \
                 file $i$ to the inner cell of file $j$. A dual swaps the two files, so the table \
                 is its own mirror image in the diagonal. Each column adds up to $H(j)$.",
                "$G(i, j)$ does the same for whole tours: it counts the *distinct* ones from file \
                 $i$ of one set to file $j$ of the other. Turned or reflected, one tour can be in \
                 four entries, so these do not add up to the total. Choose any entry to see what \
                 it counts.",
            ],
            html! { <Grids address={here()} {n} /> },
            Some(("The tables at any length", address.carried_to(Screen::FourTables))),
        ),
        idea(
            "The total",
            &[
                "A link joins file $i$ to file $i + 2$. Any half-tour that ends on the one can be \
                 joined to any half-tour of the other set that ends on the other. So that link \
                 gives $H(i) × H(i + 2)$ tours, and adding over the links gives them all.",
                "Turning or reflecting the board makes no new tour, so only the links from the \
                 left of the board to its middle are listed. For 4×8, Sainte-Marie’s published \
                 total is 7,772.",
            ],
            html! { <Totals address={here()} {n} /> },
            Some(("Count up to 4×1,000,000", Screen::Count.with("board", "4x1..30"))),
        ),
        idea(
            "Symmetry",
            &[
                "A *symmetric* tour of 4×n looks the same after a half-turn. Its second half is \
                 then its first half upside down, and its link passes through the very centre of \
                 the board.",
                "The link spans three files, so that centre lies on the second of them. The board \
                 therefore needs a middle file, and $n$ must be odd. A mirror never works: the \
                 link would have to cross it at a right angle.",
            ],
            html! { <Variety address={here()} kind={figures::SYMMETRIC} /> },
            None,
        ),
        idea(
            "Braids",
            &[
                "Along two neighbouring ranks or files, a knight’s moves plait into a *braid*. \
                 An *edge-hugging* tour keeps to the braid round the edge for all but one move, or \
                 all but three if $n$ is even.",
                "A braid at one end also lets a tour grow. Add two files, and replace each of the \
                 four moves of that braid by a detour of three moves. The longer tour ends in a \
                 braid again, so this can go on for ever.",
            ],
            html! { <Braids address={here()} {n} /> },
            Some((
                "The constructions, step by step",
                props.address.carried_to(Screen::FourConstructions),
            )),
        ),
        idea(
            "Squares and diamonds",
            &[
                "In a 4×4 block, four knight’s moves can make a ring, in the shape of a *square* \
                 or a *diamond*. Two of each fill the block.",
                "When $n$ is a multiple of 4, a tour may take these rings one after another, three \
                 sides of each. Such chains of four cells return in the next chapter.",
            ],
            html! { <Variety address={here()} kind={figures::SQUARES_AND_DIAMONDS} /> },
            None,
        ),
        idea(
            "A pack of cards",
            &[
                "The 4×13 board has 52 cells. Can you lay out a pack on it so that a knight visits \
                 each suit in turn, from ace to king, and every file holds four cards of one \
                 value?",
                "The first two suits must be one half-tour, and the last two the other. Here are \
                 all the ways, as your browser finds them.",
            ],
            html! { <Cards address={here()} /> },
            Some(("Lay out the pack yourself", props.address.carried_to(Screen::FourCards))),
        ),
    ];
    let lead = "See why no tour of a board four cells deep can close, and count them all without \
                listing one. You can change every figure.";
    chapter(&props.address, lead, ideas.into(), Screen::MagicChapter)
}
