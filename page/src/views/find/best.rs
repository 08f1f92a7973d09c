//! The tour with the fewest or the most of something.

use super::search::{Told, forget_stop, outcome, so_far, stage, use_address_of_stop};
use crate::model::address::{Address, Screen};
use crate::solver::use_job;
use crate::widgets::extremes::{Drawn, lit};
use crate::widgets::form::{self, Form};
use crate::widgets::travel::unless_refused;
use crate::widgets::{Props, examples, group, heading, how_it_works, link, ruled_out, typeset};
use quarte::command::records::{self, Best, EFFORT, FEWEST, MOST, UNTIL};
use quarte::command::{Command, find};
use quarte::diagram::Marks;
use quarte::error::Result;
use quarte::question::{Question, piece_in};
use quarte::records::best::{Answer, Request};
use quarte::records::published::Contest;
use quarte::tour::measure::{Slope, angles_of};
use quarte::tour::{Facts, Goal, Measure, Route};
use yew::prelude::*;

const EXAMPLE: &str = "board=8x8&closed&most=acute";
const EXAMPLES: [(&str, &str); 8] = [
    ("Fewest crossings", "board=8x8&closed&fewest=crossings"),
    ("Fewest turns", "board=8x8&closed&fewest=turns"),
    ("Most crossings", "board=8x8&closed&most=crossings"),
    ("Most right angles", "board=8x8&closed&most=right"),
    ("Fewest turns, 12×12", "board=12x12&closed&fewest=turns"),
    ("Fewest turns, 30×30", "board=30x30&closed&fewest=turns&effort=4"),
    ("Fewest crossings, quarter-turn", "board=10x10&closed&symmetry=quarter&fewest=crossings"),
    ("Giraffe, most straight", "board=10x10&piece=giraffe&closed&most=straight"),
];

fn request(address: &Address) -> Result<Request> {
    Best::spec().allow(&address.own_options(), &[])?;
    Best::from_options(address)
}

/// One field for both `fewest` and `most`. It offers what can be measured on the board, with the
/// angles of a leaper among flat squares, or else those of the tour shown.
fn goal_field(address: &Address, tours: Option<&Question>, shown: Option<&Route>) -> Html {
    let chosen = records::goal(address).ok();
    let has_known_angles = |Question { board, piece, .. }: &Question| {
        board.flat().is_some() && board.is_square_lattice() && piece.every_leap() == piece.leaps()
    };
    let angles = if tours.is_some_and(|tours| !has_known_angles(tours)) {
        Vec::from_iter(
            shown.and_then(Facts::of).iter().flat_map(|facts| facts.angles().into_keys()),
        )
    } else {
        piece_in(address).map(|piece| angles_of(&piece)).unwrap_or_default()
    };
    let angles = angles.into_iter().filter(|degrees| degrees % 90 != 0).map(Measure::Angle);
    let mut measures = Vec::from_iter(Measure::NAMED.iter().map(|named| named.0).chain(angles));
    if tours.is_some_and(|tours| !tours.board.is_planar()) {
        measures.retain(|&measure| measure != Measure::Crossings);
    }
    if let Some(Question { board, piece, .. }) = tours.filter(|tours| !has_known_angles(tours)) {
        measures.retain(|measure| measure.applies_to(board, piece));
    }
    if let Some(Question { board, piece, .. }) = tours {
        let slopes = Slope::all(piece).into_iter().map(Measure::Slope);
        measures.extend(slopes.filter(|measure| measure.applies_to(board, piece)));
    }
    let unlisted = chosen.map(|goal| goal.measure).filter(|measure| !measures.contains(measure));
    measures.extend(unlisted);
    let option = |goal: Goal| {
        let value = format!(
            "{}={}",
            if goal.is_most { MOST.name } else { FEWEST.name },
            goal.measure.name()
        );
        html! {
            <option key={value.clone()} {value} ~defaultSelected={chosen == Some(goal)}>
                {goal.to_string()}
            </option>
        }
    };
    let goals =
        measures.iter().flat_map(|&measure| [false, true].map(|is_most| Goal { measure, is_most }));
    html! {
        <label class="field wide">{"Goal"}
            <select name={form::PAIR}>{ for goals.map(option) }</select>
        </label>
    }
}

/// Sentences to follow another.
fn what_is_lit(Drawn { route, marks, .. }: &Drawn, measure: Measure) -> String {
    let mut text = match measure {
        Measure::Slope(_) => " They are drawn heavily.".into(),
        _ if marks.dots.is_empty() => String::new(),
        Measure::Turns => " A dot marks each cell where the tour goes straight on.".into(),
        _ => format!(" A dot marks each {}.", measure.noun().0),
    };
    if route.board.flat().is_none() {
        text += " Angles are those in the box, not those in this picture of its layers.";
    }
    text
}

fn told(request: &Request, extreme: &quarte::records::Extreme, shown: &Drawn) -> Told {
    let is_plain = request.question.closed && request.question.has_only(&[]);
    let lit = what_is_lit(shown, request.goal.measure);
    Told {
        headline: request.headline(extreme),
        standing: request.standing(extreme) + &lit,
        among: request.question.in_words("tours"),
        contest: is_plain.then_some(Contest::Best(request.goal)),
    }
}

#[component]
pub fn BestTour(Props { address }: &Props) -> Html {
    let address = address.or(EXAMPLE);
    let request = request(&address);
    let job = use_job(request.clone());
    let answer = job.answer();
    let extreme = match answer.as_deref() {
        Some(Answer::Found(extreme)) => Some(extreme.clone()),
        _ => so_far(&job),
    };
    use_address_of_stop(
        &address,
        extreme.as_ref().filter(|_| job.was_cancelled()).map(|e| e.value),
    );
    let tours = request.as_ref().ok().map(|request| &request.question);
    let goal = goal_field(&address, tours, extreme.as_ref().map(|extreme| &extreme.route));
    // The longest path would be a whole tour, if it had to leave out what rules one out.
    let longest = address.carried_to(Screen::Longest);
    let extra = [find::SEED, EFFORT, UNTIL];
    let (result, stage) = match (&request, extreme) {
        (Ok(request), Some(extreme)) => {
            let ending = (!job.is_running()).then_some(extreme.ending);
            let shown = lit(extreme.route.clone(), request.goal.measure);
            let told = told(request, &extreme, &shown);
            (outcome(&job, &extreme, &told), stage(&address, shown, &told.headline, ending))
        }
        (Ok(Request { question: tours, .. }), None)
            if tours.board.size() <= quarte::records::best::MAX_CELLS =>
        {
            let empty =
                Route { board: tours.board.clone(), piece: tours.piece.clone(), cells: Vec::new() };
            let marks = match answer.as_deref() {
                Some(Answer::None(obstruction)) => ruled_out(obstruction),
                _ => Marks::default(),
            };
            (job.status(), stage(&address, Drawn::line(empty, marks), "The empty board", None))
        }
        _ => (job.status(), Html::default()),
    };
    html! {
        <div class="spread follows">
            <div class="heading" oninput={forget_stop}>
                {heading("The best tour", "Choose what a *tour* should have fewest or most of, and \
                    watch it improve.")}
                <Form address={address.clone()} submit="Find the best">
                    {goal}
                    {form::question(&address, &find::BOARD, "Symmetry, ends and effort", &extra)}
                </Form>
                {unless_refused(&address, result)}
                if let (Some(Answer::None(obstruction)), Some(tours)) = (answer.as_deref(), tours) {
                    <div class="outcome" role="status" data-testid="result" data-outcome="none">
                        <h2 class="no">{typeset(&format!("No {}", tours.in_words("tour")))}</h2>
                        <p>{typeset(&obstruction.to_string())}</p>
                        if longest.unhonoured().is_empty() {
                            <p>{link("", longest, "How near can one come?")}</p>
                        }
                    </div>
                }
            </div>
            {stage}
            <div class="panel">
                {group("Examples", examples(&address, &EXAMPLES))}
                {how_it_works("An angle is the one between a cell's two moves, and a turn is any \
                    angle but a straight one. A closed tour is measured with its closing move. \
                    Annealing improves the tour, while an exact search rules out better ones. The \
                    same link always gives the same tour.")}
            </div>
        </div>
    }
}
