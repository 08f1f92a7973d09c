//! The line under the board, which names the lit cell and its moves.

use super::{BoardProps, BoardView};
use crate::widgets::ink_style;
use quarte::board::Cell;
use quarte::diagram::{Marks, Scene};
use yew::prelude::*;

/// What the marks write on a cell.
fn marked(marks: &Marks, cell: Cell) -> String {
    let find = |texts: &[(Cell, String)]| Some(texts.iter().find(|text| text.0 == cell)?.1.clone());
    if let Some(letter) = find(&marks.letters) {
        return find(&marks.corners)
            .map_or(letter.clone(), |number| format!("{letter}, number {number}"));
    }
    match (find(&marks.labels), find(&marks.notes)) {
        (Some(label), _) if marks.solid.contains(&cell) => format!("{label}, given"),
        (Some(label), _) => label,
        (None, Some(note)) => format!("blank, noted {note}"),
        (None, None) if marks.strokes.iter().any(|line| line.cells.contains(&cell)) => {
            "on the line".into()
        }
        (None, None) => "blank".into(),
    }
}

impl BoardView {
    pub(super) fn readout(&self, props: &BoardProps) -> Html {
        let view = props.view;
        let board = &self.scene.route.board;
        let text = self.lit().map(|cell| match self.scene.numbers[cell as usize] {
            _ if board.is_hole(cell) => format!("{} · a hole", board.name(cell)),
            _ if props.reads_marks => {
                format!("{} · {}", board.name(cell), marked(&props.marks, cell))
            }
            0 => format!("{} · not visited", board.name(cell)),
            number => format!("{} · move {number}", board.name(cell)),
        });
        let hint = match self.scene.route.cells[..] {
            _ if props.on_pick.is_some() => "Click or tap a cell to choose it.",
            [] => "Point at a cell, or tap it, for its name.",
            _ => "Point at a cell, or tap it, for its move.",
        };
        let [before, after] =
            self.lit().map_or([None; 2], |cell| self.scene.neighbours(cell, view));
        let end = |word: &str, cell: Option<Cell>, ink| {
            let name = board.name(cell?);
            Some(html! { <span class="inked" style={ink_style(ink)}>{word}{name}</span> })
        };
        html! {
            <p class="readout" aria-live="polite">
                <strong data-testid="cell">{text}</strong>
                {end("from ", before, Scene::INCOMING).unwrap_or_default()}
                {end("to ", after, Scene::OUTGOING).unwrap_or_default()}
                if self.lit().is_none() { <span class="note">{hint}</span> }
            </p>
        }
    }
}
