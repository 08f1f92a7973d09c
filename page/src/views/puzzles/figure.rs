//! A puzzle as a figure: its files, its embed code, and its way onto a worksheet.

use super::worksheet;
use crate::model::PageError;
use crate::model::address::Screen;
use crate::solver::use_job;
use crate::widgets::export::{Preview, embed_code, use_saver, use_settings};
use crate::widgets::{self, CopyButton, Fold, problem, toggle};
use quarte::error::Result;
use quarte::export::{only_answer, puzzle_picture};
use quarte::notation::link::puzzle::decode;
use quarte::puzzle::Genre;
use quarte::puzzle::solve::Request;
use quarte::question::Question;
use std::rc::Rc;
use yew::prelude::*;

/// In pixels, of a frame with room for the board and its buttons.
const EMBEDDED_HEIGHT: u32 = 680;

#[derive(Properties, PartialEq)]
pub struct ExportProps {
    /// The puzzle's link.
    pub link: String,
}

#[component]
pub fn Export(ExportProps { link }: &ExportProps) -> Html {
    // Made only while the fold is open, so that it costs a game nothing.
    let preview = html! { <Contents link={link.clone()} /> };
    html! { <Fold summary="Print or export" {preview}>{Html::default()}</Fold> }
}

fn stem(puzzle: &Question, is_answered: bool) -> String {
    let what = if is_answered { "answer" } else { "puzzle" };
    let game = match Genre::of(puzzle) {
        Genre::Knight => puzzle.piece.to_string(),
        genre => genre.name().into(),
    };
    format!("{game}-{}-{what}", puzzle.board).replace(['^', ','], "-")
}

#[component]
fn Contents(ExportProps { link }: &ExportProps) -> Html {
    let puzzle: Rc<Result<Question>> = use_memo(link.clone(), |link| decode(link));
    let answered = use_state(|| false);
    let is_answered = *answered;
    let wanted = Result::clone(&puzzle).ok().filter(|_| is_answered);
    let job = use_job(wanted.map(Request::new).ok_or(PageError::NotReady.into()));
    let solved = job.answer().filter(|_| is_answered);
    let controls = use_settings();
    let mut settings = controls.now();
    settings.is_bare &= is_answered;
    let draw = use_callback(
        (puzzle.clone(), solved.clone(), settings.clone()),
        |(), (puzzle, solved, settings)| {
            let answer = solved.as_ref().map(|solved| only_answer(&solved.tours)).transpose()?;
            puzzle_picture(&Result::clone(puzzle)?, answer, settings.theme(), settings.is_bare)
        },
    );
    let saver = use_saver(draw.clone());
    let puzzle = match &*puzzle {
        Ok(puzzle) => puzzle,
        Err(error) => return problem(&error.to_string()),
    };
    let fault = solved.as_ref().and_then(|solved| only_answer(&solved.tours).err());
    let is_ready = !is_answered || solved.is_some() && fault.is_none();
    let fragment = Screen::Play.with("link", link).to_string();
    html! { <>
        <div class="buttons">
            {widgets::link("button", worksheet::with_another(link), "Add to a worksheet")}
            <CopyButton label="Copy embed code"
                text={move |()| embed_code(&fragment, "A puzzle", EMBEDDED_HEIGHT)} />
        </div>
        <div class="buttons">{saver.buttons(is_ready, &stem(puzzle, is_answered), &draw, &settings)}</div>
        {saver.status()}
        if is_answered { {job.status()} }
        if let Some(fault) = fault { {problem(&fault.to_string())} }
        <Preview draw={draw.clone()} />
        <div class="buttons">
            {toggle("With its answer", is_answered, Callback::from(move |_| answered.set(!is_answered)))}
            {controls.black("Print style")}
            if is_answered { {controls.plotter()} }
            {controls.width()}
        </div>
    </> }
}
