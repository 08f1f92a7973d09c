//! The solver's word to a player.

use super::grid::{CAUSE, OPEN};
use crate::model::game::{Game, Move};
use crate::widgets::{button_if, counted, once, verdicts};
use quarte::diagram::{Ink, Marks, Stroke};
use quarte::puzzle::advice::{Advice, Hint};
use quarte::puzzle::checkpoints::Snag;
use yew::prelude::*;

const WRONG: Ink = Ink::Wash(1);

#[derive(Clone, Copy, PartialEq)]
pub enum Asked {
    Hint,
    Mistakes,
}

/// The step to take, the turns that are wrong, and the cells that those would strand.
fn marks_on_line(Hint { cell, anchors, others, wrong_turns, .. }: &Hint) -> Marks {
    let mut marks = Marks { rings: vec![(*cell, Ink::Accent)], ..Marks::default() };
    marks.strokes.extend(anchors.iter().map(|head| Stroke::broken(&[head.0, *cell], Ink::Accent)));
    for turn in wrong_turns {
        if let Snag::Strands(stranded) = turn.snag {
            marks.washes.push((stranded, CAUSE));
        }
    }
    let wrong = wrong_turns.iter().map(|turn| turn.cell).chain(others.iter().copied());
    marks.washes.extend(wrong.map(|cell| (cell, WRONG)));
    marks.washes.push((*cell, OPEN));
    marks
}

/// Shows on the board what the words are about.
pub fn marks(asked: Asked, advice: &Advice, game: &Game) -> Option<Marks> {
    match (asked, advice) {
        (_, Advice::Astray { sound, .. }) if game.is_a_line() => {
            game.writing.entries.get(*sound).map(|first| Marks::faults(&[first.0]))
        }
        (Asked::Hint, Advice::Next(hint)) if game.is_a_line() => Some(marks_on_line(hint)),
        (_, Advice::Astray { mistakes, .. }) => Some(Marks::faults(mistakes)),
        (Asked::Hint, Advice::Next(Hint { cell, number, anchors, others, .. })) => {
            let causes = anchors.iter().map(|anchor| anchor.0).chain(others.iter().copied());
            let beside = anchors.iter().filter(|anchor| anchor.1.abs_diff(*number) == 1);
            Some(Marks {
                washes: causes.map(|cause| (cause, CAUSE)).collect(),
                rings: vec![(*cell, Ink::Accent)],
                strokes: beside.map(|from| Stroke::broken(&[from.0, *cell], Ink::Accent)).collect(),
                labels: vec![(*cell, format!("{number}?"))],
                ..Marks::default()
            })
        }
        _ => None,
    }
}

pub fn words(asked: Asked, advice: &Advice, game: &Game, play: &Callback<Move>) -> Html {
    let offer = |label, action| {
        let play = play.clone();
        button_if(true, label, once(move || play.emit(action)))
    };
    let entries = &game.writing.entries;
    let (is_good, text, action) = match advice {
        Advice::Next(hint) if asked == Asked::Hint => {
            let write = offer(
                if game.is_a_line() { "Go there" } else { "Write it in" },
                Move::Write((hint.cell, hint.number)),
            );
            (true, hint.describe(&game.puzzle), Some(write))
        }
        Advice::Next(_) | Advice::Finished => (true, "No mistakes so far.".into(), None),
        Advice::Hopeless => (false, "This puzzle has no solution.".into(), None),
        Advice::Astray { sound, .. } if game.is_a_line() => {
            let cell = game.puzzle.board.name(entries[*sound].0);
            let steps = counted(entries.len() - sound, "step");
            let text = format!("The line goes astray on {cell}: go back {steps}, to before it.");
            (false, text, Some(offer("Go back", Move::KeepFirst(*sound))))
        }
        Advice::Astray { sound, mistakes } => {
            let (cell, number) = entries[*sound];
            let text = format!(
                "{} wrong. The first was {number} on {}: go back {}, to before it.",
                match mistakes.len() {
                    1 => "One number is".into(),
                    many => format!("{many} numbers are"),
                },
                game.puzzle.board.name(cell),
                counted(entries.len() - sound, "step")
            );
            (false, text, Some(offer("Go back", Move::KeepFirst(*sound))))
        }
    };
    html! {
        <div class="buttons" data-testid="hint">
            {verdicts(vec![(is_good, text)])}
            {action.unwrap_or_default()}
        </div>
    }
}
