//! The chapter on hypercubes. Its words are here, and its figures beside them.

mod figures;

use crate::model::address::{Address, Screen};
use crate::widgets::Props;
use crate::widgets::chapter::{chapter, idea};
use figures::{Backtracked, Doubled, GrayCode, Searched};
use yew::prelude::*;

#[component]
pub fn Chapter(Props { address }: &Props) -> Html {
    let here = || address.clone();
    let tool = |label, screen: Screen| Some((label, Address::from(screen)));
    let searched = |series| html! { <Searched address={here()} {series} /> };
    let ideas = [
        idea(
            "A board two cells wide",
            &[
                "A 2×2 board has four cells. Put two of them one behind the other, and you have a \
                 cube of eight. Keep doubling, and after $k$ dimensions you have the *hypercube* \
                 2^k. Each of its cells is named by a word of $k$ digits, all 0 or 1.",
                "The simplest piece, the wazir, steps to a neighbouring cell: it switches one \
                 digit. Here is its *tour*. Drag the picture to turn it.",
            ],
            searched(figures::CUBES),
            None,
        ),
        idea(
            "The Euclidean move",
            &[
                "A knight goes two cells one way and one the other, so on this board it cannot \
                 move at all. But its jump has a length, √5, and five steps at right angles to \
                 each other cover that same length.",
                "Under the *Euclidean* rule a *leaper* may make any jump of its own length. If it \
                 usually goes $a$ cells one way and $b$ the other, on a hypercube it switches $d = \
                 a² + b²$ digits. The figure lays out 2^6 as grids within grids, and marks in \
                 orange the cells one move away from 000000.",
            ],
            figures::reach(address),
            None,
        ),
        idea(
            "Odd and even",
            &[
                "Call a cell odd or even, by the number of 1s in its word. Switching one digit \
                 turns an odd cell into an even one, and an even into an odd.",
                "So if $d$ is even, the piece always lands on the kind of cell that it left, and \
                 half the board is out of its reach. That rules out the ferz, which leaps (1, 1), \
                 and the dabbaba, (0, 2).",
                "Only a piece with an odd $d$ can make a tour: the wazir with 1, the knight with \
                 5, the threeleaper (0, 3) with 9, the zebra (2, 3) with 13, and so on.",
            ],
            searched(figures::PARITIES),
            None,
        ),
        idea(
            "The least dimension",
            &[
                "With fewer than $d$ digits, the piece has no move. With exactly $d$, its one move \
                 switches them all, and it can only go to and fro between opposite corners.",
                "So a piece that switches several digits needs at least $d + 1$ dimensions. For \
                 the knight that is six, and six are enough.",
            ],
            searched(figures::DIMENSIONS),
            Some((
                "Try any piece on any cube",
                Screen::Find.with_query("board=2^6&euclidean&closed"),
            )),
        ),
        idea(
            "Backtracking",
            &[
                "Gabriele Di Pietro and Marco Ripà looked for *closed* tours with a program by \
                 Aldo Roberto Pessolano. It starts from the word of all 0s, always takes the first \
                 move to a free cell, and backs up when there is none.",
                "This strip shows the last part of such a tour, by the knight. Each column is a \
                 cell, with its 1s filled in. The next few tours differ from it only near the end.",
            ],
            html! { <Backtracked address={here()} /> },
            tool("Run their search", Screen::Backtrack),
        ),
        idea(
            "Doubling",
            &[
                "The next hypercube is two copies of this one. So a closed tour of 2^k can be made \
                 into one of the next: copy it, reflect the copy so that each cell is a move from \
                 its twin, and run it backwards. The two then join at both ends.",
                "One tour is therefore enough to settle every higher dimension. Step through the \
                 stages, in which the colours run from the first move to the last.",
            ],
            html! { <Doubled address={here()} /> },
            tool("Double any tour", Screen::Double),
        ),
        idea(
            "Gray codes",
            &[
                "Doubling from the very start gives a tour with a simple rule. Choose $k$ moves, \
                 none of which can be made out of the others. Play the first at every other turn, \
                 the second at every fourth, the third at every eighth, and so on.",
                "For the wazir this is a *Gray code*. Such moves exist whenever $d$ is odd and \
                 $k > d$, so there is then always a closed tour, with no search at all.",
            ],
            html! { <GrayCode address={here()} /> },
            tool("Look up any cell, in up to 64 dimensions", Screen::Cube),
        ),
        idea(
            "The two open cases",
            &[
                "Di Pietro and Ripà found tours of the threeleaper from 11 dimensions up, and of \
                 the zebra from 15. Their paper left open the least that could work: 10 and 14.",
                "Both have tours, as the Gray codes show. They settled this themselves, when they \
                 later published the general condition (arXiv 2409.03073).",
            ],
            searched(figures::OPEN_CASES),
            None,
        ),
    ];
    let lead = "Send a knight round a board that is only two cells wide, and find out how many \
                dimensions it needs. You can change every figure.";
    chapter(address, lead, ideas.into(), Screen::Historic)
}
