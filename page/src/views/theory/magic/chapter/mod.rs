//! The chapter on magic tours. Its words are here, and its figures beside them.

mod boards;
mod figures;

use crate::model::address::{Address, Screen};
use crate::widgets::Props;
use crate::widgets::chapter::{chapter, idea};
use boards::{Braided, Oblong};
use figures::{Catalogue, Chains, Formula, Quad, Strip, Substituted};
use yew::prelude::*;

#[component]
pub fn Chapter(Props { address }: &Props) -> Html {
    let here = || address.clone();
    let tool = |label, screen: Screen| Some((label, Address::from(screen)));
    let ideas = [
        idea(
            "Beverley’s tour",
            &[
                "Number the cells of a *tour* in the order that the knight visits them. On the \
                 chessboard the numbers add up to 2,080, so an average row, or *rank*, has 260. \
                 So has an average column, or *file*.",
                "In 1848 William Beverley published a tour in which every rank and every file has \
                 exactly 260. Such a tour is *magic*. So are Jaenisch’s and one that a computer \
                 found in 2003, but not al-Adli’s. Beverley never said how he found his, but H. J. \
                 R. Murray later worked out a way.",
            ],
            figures::sums(address),
            tool("Analyse a tour of your own", Screen::Analyse),
        ),
        idea(
            "Quartes",
            &[
                "Murray cut the tour into sixteen chains of four cells: numbers 1 to 4, then 5 to \
                 8, and so on. Each chain is a *quarte*.",
                "A quarte is *regular* if it stays in one quarter of the board, and takes one cell \
                 from each of that quarter’s ranks and files. Only three shapes can do that: the \
                 *square*, the *diamond* and the *beverley*. All of Beverley’s quartes are \
                 regular.",
            ],
            figures::quartes(address),
            None,
        ),
        idea(
            "$X$ and $N$",
            &[
                "Write each number as $4x + n$. Here $x$, from 0 to 15, counts the quartes already \
                 finished, and $n$, from 1 to 4, is the place within this one. Add up the $x$’s \
                 along a line to get *X*, and the $n$’s to get *N*. The line’s sum is $4X + N$.",
                "Murray proved that a tour of regular quartes is magic exactly when $X = 60$ and \
                 $N = 20$ on every line. That splits one hard problem into two easier ones: $N$ \
                 depends only on where the quartes lie, and $X$ only on their order.",
            ],
            figures::x_and_n(address),
            None,
        ),
        idea(
            "Quads and matrices",
            &[
                "Begin by making $N$ equal 20. Four regular quartes that fill a quarter of the \
                 board make a *quad*. Its $n$’s add up to 10 on an average line, and the caption \
                 shows how far each line is above or below that.",
                "Put four quads together so that those errors cancel, and every line has $N = 20$. \
                 The result is a *matrix*: sixteen quartes, not yet joined up.",
            ],
            html! { <Quad address={here()} /> },
            tool("Build a matrix", Screen::Quads),
        ),
        idea(
            "Murray’s test: join the quartes",
            &[
                "Label the quartes of a matrix from 1 to 16, and mark the last cell of each, as in \
                 3′. Under each label, list the quartes that start a knight’s move from its end.",
                "Now follow that table from quarte to quarte until all sixteen are used. The list \
                 of labels is a tour, and Murray calls it a formula. These are his three examples.",
            ],
            html! { <Formula address={here()} /> },
            None,
        ),
        idea(
            "Murray’s test: two sums",
            &[
                "Lay a strip numbered 0 to 15 along the formula, to give each quarte its $x$. A \
                 regular quarte meets every rank in its half of the board once. So all four upper \
                 ranks have the same $X$: the sum of the $x$’s of the upper quartes. In the same \
                 way, the four left files share one $X$.",
                "If both sums are 60, the other halves have 60 too, and every line adds up to $4 × \
                 60 + 20 = 260$. A *closed* tour can start at any quarte, so slide the strip and \
                 try again. Can you make the first example magic?",
            ],
            html! { <Strip address={here()} /> },
            tool("Test any matrix", Screen::Procedure),
        ),
        idea(
            "Contraparallel chains",
            &[
                "There is another way to see why the sums come out equal. Two chains are \
                 *contraparallel* if they cross the same files in opposite orders. As the numbers \
                 on one rise, those on the other fall, so each facing pair has the same sum.",
                "Beverley’s tour is just two such pairs of chains, which run side by side. Nearly \
                 every magic tour can be divided like this, often in several ways.",
            ],
            html! { <Chains address={here()} /> },
            tool("Every tour built like Beverley’s", Screen::Beverley),
        ),
        idea(
            "Substitution",
            &[
                "Not every magic tour is regular. Some pairs of *beverley* quartes lie side by \
                 side, so that they can exchange their middle cells and still be chains of \
                 knight’s moves. The tour’s sums in one direction then stay as they were.",
                "The other direction is upset, but the same exchange in the mirror-image quarter \
                 can put it right. Murray gave the conditions, and just three regular tours meet \
                 them.",
            ],
            html! { <Substituted address={here()} /> },
            tool("The conditions, checked", Screen::Semiregular),
        ),
        idea(
            "How many are there?",
            &[
                "Listing every matrix and testing each one finds all the regular magic tours, in \
                 a moment. Wider searches find those with irregular quartes.",
                "Only trying everything can show that there are no more. A search by Meyrignac and \
                 Stertenbrink did that in 2003: their published total is 108 *distinct* tours, \
                 none with magic diagonals. Quarte’s census has proved the same afresh, and you \
                 can repeat any part of it, alone or with friends.",
            ],
            html! { <Catalogue address={here()} /> },
            tool("Run the census", Screen::Census),
        ),
        idea(
            "Larger boards: lengthen the braid",
            &[
                "Cut the board into 2×2 blocks. Four knights can step from one block to the next \
                 together, and their tracks make a braid. If two strands run forwards and two \
                 backwards, they are contraparallel, and each pair keeps one sum however long \
                 the braid grows.",
                "So take a magic tour of the chessboard that has a braid on its edge, cut the four \
                 strands, and lead them through new blocks and back. Every line stays magic. That \
                 gives a magic tour of 12×12, 16×16 and every larger board whose sides are \
                 multiples of 4. From 16×16 up, the braid has room to be steered until the \
                 diagonals are magic too. On 12×12 that takes Murray’s method.",
            ],
            html! { <Braided address={here()} /> },
            Some(("Build one of 1000×1000", Screen::MagicFind.with("board", "1000x1000"))),
        ),
        idea(
            "Which boards have one?",
            &[
                "G. P. Jelliss showed that a magic knight’s tour needs both sides even, and one of \
                 them a multiple of 4. So 9×9 and 10×10 have none. Boards such as 8×10 are not \
                 ruled out, but no braid from the chessboard reaches them.",
                "A search can still follow the idea. It lays the tour’s four quarters side by \
                 side, a cell at a time, and keeps the layouts whose lines are nearest to balance. \
                 Look for the few places where the four colours part company.",
            ],
            html! { <Oblong address={here()} /> },
            tool("Find a magic tour of any board", Screen::MagicFind),
        ),
    ];
    let lead = "See how a knight’s tour can also be a magic square, and try Murray’s way of \
                finding one. You can change every figure.";
    chapter(address, lead, ideas.into(), Screen::CubeChapter)
}
