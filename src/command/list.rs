//! `list`.

use super::count::{Count, MEMORY};
use super::find::{BOARD, SEED};
use super::{Command, File, Operand, Spec, family, json};
use crate::control::{Control, Outcome};
use crate::count::Request;
use crate::count::list::{self, End, Member, Pick};
use crate::error::count::CountError;
use crate::error::{Result, refuse};
use crate::options::{Input, Options, Parameter};
use crate::question::Verb;
use serde_json::{Value, json};
use std::ops::ControlFlow;

/// An answer that is held whole has at most this many cells in its tours.
const MOST_HELD_CELLS: u32 = 4_000_000;

pub const FROM: Parameter = Parameter::new(
    "from",
    Input::Number("K"),
    "Start with this tour, counting from 1 [default: 1]",
)
.labelled("From number", "1");

pub const LIMIT: Parameter = Parameter::new(
    "limit",
    Input::Number("N"),
    "Give at most this many tours [default: all, or one at random]",
)
.labelled("Tours a page", "24");

pub const RANDOM: Parameter =
    Parameter::new("random", Input::Flag, "Draw each tour at random, all with the same chance");

pub struct List {
    pub request: Request,
    pub pick: Pick,
    pub limit: Option<u32>,
}

impl List {
    /// Visits the tours, up to the limit.
    pub fn each(
        &self,
        mut visit: impl FnMut(Member) -> ControlFlow<()>,
        control: &Control,
    ) -> Outcome<End> {
        let is_random = matches!(self.pick, Pick::Random(_));
        let limit = self.limit.or(is_random.then_some(1)).map(u64::from);
        let mut visited = 0;
        let mut counted = |member| {
            visit(member)?;
            visited += 1;
            if Some(visited) == limit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        list::list(&self.request, &self.pick, &mut counted, control)
    }
}

pub fn member_json(Member { number, tour }: &Member) -> String {
    json::with_route(&json!({ "number": number, "closed": tour.is_closed() }), tour)
}

/// The fields beside `tours`.
pub fn end_json(end: &End) -> Value {
    let mut object = json!({ "count": end.total });
    if let Some(reason) = &end.reason {
        object["reason"] = reason.to_string().into();
        object["kind"] = reason.kind().into();
    }
    object
}

impl Command for List {
    type Answer = (Vec<Member>, End);

    fn spec() -> Spec {
        Spec {
            name: "list",
            about: "List the tours that count counts: in a fixed order, by number or at random",
            operand: Operand::Value(BOARD),
            verb: Some(Verb::Count),
            parameters: [vec![FROM, LIMIT, RANDOM, SEED, MEMORY], family::flags()].concat(),
        }
    }

    fn new(options: &Options, _: File) -> Result<Self> {
        options.at_most_one(&[FROM, RANDOM])?;
        if options.has(&SEED) {
            options.required(RANDOM.name, options.has(&RANDOM).then_some(()))?;
        }
        let pick = match options.has(&RANDOM) {
            true => Pick::Random(options.seed()?),
            false => Pick::From(options.get(FROM.name).unwrap_or("1").into()),
        };
        let limit = options.number(LIMIT.name, u32::MAX)?;
        Ok(Self { request: Count::request(options)?, pick, limit })
    }

    fn run(&self, control: &Control) -> Outcome<Self::Answer> {
        let most = (MOST_HELD_CELLS / self.request.question.board.size()).max(1);
        let mut members = Vec::new();
        let keep = |member| {
            members.push(member);
            if members.len() > most as usize {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        let end = self.each(keep, control)?;
        if members.len() > most as usize {
            refuse!(CountError::TooManyToList { most });
        }
        Ok((members, end))
    }

    fn json(&self, (members, end): &Self::Answer) -> String {
        json::with_list(&end_json(end), "tours", members.iter().map(member_json))
    }
}
