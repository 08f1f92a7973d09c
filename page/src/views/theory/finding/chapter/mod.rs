//! The chapter on finding a tour by hand. Its words are here, and its figures beside them.

mod boards;
mod colours;
mod following;
mod shapes;
mod teaching;

use super::practice::{Exercise, RULES};
use crate::model::address::{Address, Screen};
use crate::widgets::Props;
use crate::widgets::chapter::{chapter, idea};
use yew::prelude::*;

#[component]
pub fn Chapter(Props { address }: &Props) -> Html {
    let here = || address.clone();
    let ideas = [
        idea(
            "The two colours",
            &[
                "A knight jumps in an L: two squares one way, then one to the side. A *tour* takes \
                 it to every square just once. Make a few jumps, and watch the colours: each jump \
                 lands on the other one.",
                "So the squares of a tour alternate, like the beads under the board. On 5×5 there \
                 are 13 blue squares and 12 gold, and a tour must begin and end on blue. Start \
                 again on gold, and you have lost before the first jump.",
            ],
            html! { <colours::Colours address={here()} /> },
            Some(("New to the knight? Take the first lessons", Screen::Lessons.into())),
        ),
        idea(
            "Which boards have a tour?",
            &[
                "Small boards are too cramped: on 3×3, no jump reaches the middle. Choose a size \
                 in the table, to see a tour of it or the reason that it has none.",
                "A tour is *closed* if one more jump leads home. That takes as many squares of one \
                 colour as of the other, so a board with two odd sides has none.",
                "Allen Schwenk showed in 1991 that few other boards fail: those whose shorter side \
                 is 1, 2 or 4, and 3×4, 3×6 and 3×8. Every other rectangle has a closed tour.",
            ],
            html! { <boards::Boards address={here()} /> },
            Some((
                "See more sizes, and other pieces",
                Screen::Sizes.with_query("piece=knight&largest=12"),
            )),
        ),
        idea(
            "Warnsdorff’s rule",
            &[
                "A square’s exits are the free squares one jump from it. A square with few exits \
                 is in danger of being cut off, so go there while you can. That is *Warnsdorff’s \
                 rule*, of 1823: always take the square with the fewest exits.",
                "Guess each move before you take a step. The knight sweeps the edge, and leaves \
                 the roomy middle for last. Then try the opposite rule.",
                "It is a good rule, but not a sure one, for it does not say what to do in a tie. \
                 This figure takes the first square, as you would read them. Start again on d5, \
                 and see it fail.",
            ],
            following::warnsdorff(address),
            Some(("Watch a computer search with it, and without", Screen::Watch.into())),
        ),
        idea(
            "Euler’s mending",
            &[
                "This knight is stuck, and has missed the ringed squares. Leonhard Euler showed in \
                 1759 that it need not start again.",
                "Tap a purple square: one that the knight has visited, and could jump to. The line \
                 joins it, and the part that came after it is run backwards. The same squares are \
                 covered, but the line has a new end.",
                "Keep turning the line until its end is one jump from a square that was missed. \
                 Take that square, and go on.",
            ],
            following::euler(address),
            Some(("Mend a route of your own", Screen::Draw.into())),
        ),
        idea(
            "Squares and diamonds",
            &[
                "Four jumps can bring a knight back to where it began. A 4×4 board splits into \
                 four such rings: two are shaped like a *diamond*, and two like a *square*.",
                "The chessboard is four of these boards, so each ring comes four times. Call those \
                 four a family. Point at a ring, or tap it, to see the jumps that join it to the \
                 rest of its family.",
            ],
            html! { <shapes::Shapes address={here()} /> },
            None,
        ),
        idea(
            "Roget’s method",
            &[
                "Peter Mark Roget, who made the Thesaurus, built tours from these shapes in 1840. \
                 Go round the shape that you are on. Jump to the same shape in another quarter, \
                 and go round that. When the family is done, change from diamonds to squares, or \
                 back, and do the next.",
                "Go round each shape in the direction that ends nearer the middle of the board, \
                 where there is a way on. With sixteen shapes to think of, and not 64 squares, you \
                 can learn to do it from any start.",
            ],
            following::roget(address),
            Some(("See it in the Atlas", Screen::Historic.with("tour", "roget-squares"))),
        ),
        idea(
            "Practice",
            &[
                "Now do it with no help. Choose any square, or have one chosen for you, and visit \
                 all 64 by whichever method you like.",
                RULES,
                "The board remembers your best from each start. Can you fill it with ticks?",
            ],
            html! { <Exercise address={here()} /> },
            Some(("Practise on a larger picture", Address::from(Screen::Practice))),
        ),
        teaching::plan(),
    ];
    let lead =
        "Learn to take a knight round the chessboard from any square. Play with each figure.";
    chapter(address, lead, ideas.into(), Screen::Four)
}
