//! A plan for a lesson that uses the chapter.

use crate::model::address::{Address, Screen};
use crate::widgets::{link, marked, prose};
use yew::prelude::*;

/// Its minutes, what the class does, a question to ask, and the answer.
const STAGES: [(u32, &str, &str, &str); 6] = [
    (
        10,
        "Play the first lessons, up to 5×5.",
        "How many jumps has a knight from a corner of the chessboard, and from the middle?",
        "Two, and eight. So a tour that passes through a corner must use both of its jumps.",
    ),
    (
        8,
        "Collect the starts that worked on 5×5, and then show figure 1.",
        "Take two opposite corners off 6×6. Is there a tour of what is left?",
        "No. They have the same colour, which leaves 16 squares of it and 18 of the other.",
    ),
    (
        5,
        "Guess each entry of the table in figure 2, and then choose it.",
        "Can a tour of 7×7 be closed?",
        "No. Its 49th square has the colour of its first, and no jump joins two of one colour.",
    ),
    (
        7,
        "Vote on each move in figure 3. Then mend the stuck route in figure 4.",
        "Why does turning the line never lose a square?",
        "It changes only one jump. The squares after that jump are all kept, in reverse order.",
    ),
    (
        8,
        "Colour the four rings on a 4×4 grid, as in figure 5. Then follow figure 6.",
        "Can a knight jump from a blue diamond to an orange one?",
        "No. From a diamond it reaches only its own family, or a square. So the two shapes take turns.",
    ),
    (
        7,
        "Practise, all from the same square, and compare mistakes.",
        "Someone has a closed tour. How can it help a friend who must start elsewhere?",
        "It is a loop, so the friend can join it at any square, and follow it round.",
    ),
];

pub fn plan() -> Html {
    let stage = |&(minutes, activity, question, answer): &(u32, &str, &str, &str)| {
        html! {
            <li>
                <span class="date">{minutes}{" min"}</span>
                <div>
                    <p class="prose">{marked(activity)}{" "}<em>{marked(question)}</em></p>
                    <details class="fold"><summary>{"Answer"}</summary><div>{prose(answer)}</div></details>
                </div>
            </li>
        }
    };
    let minutes: u32 = STAGES.iter().map(|stage| stage.0).sum();
    html! {
        <section class="teaching" data-testid="teaching">
            <h2>{format!("For a teacher: a lesson of {minutes} minutes")}</h2>
            {prose("No chess is needed, and no accounts. Pupils can use phones, or squared paper \
                and a pencil. The page’s address keeps every figure as you leave it, so you can \
                set them up beforehand, or send a position to the class.")}
            <ol>{ for STAGES.iter().map(stage) }</ol>
            <div class="buttons">
                {link("button", Screen::Lessons.with("board", "3x3"), "The first lesson")}
                {link("button", Screen::Practice.with("start", "d4"), "Practice from d4")}
                {link("button", Address::from(Screen::Worksheet), "Puzzles to print")}
            </div>
        </section>
    }
}
