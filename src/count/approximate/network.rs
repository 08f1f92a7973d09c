//! A problem with its forced edges already made, and what its other edges are likely to do.

use super::belief::{Sums, message};
use crate::graph::{Edge, Problem, Vertex, link};
use crate::run::{Control, Outcome};

/// Beliefs are passed over the whole graph until so many messages have been sent, within these
/// numbers of rounds.
const MESSAGES_TO_SETTLE: usize = 20_000_000;
const ROUNDS_TO_SETTLE: (usize, usize) = (4, 300);

/// An open edge, as one of its ends sees it.
#[derive(Clone, Copy)]
pub struct Link {
    pub edge: u32,
    /// Which of the edge's ends this is.
    pub side: u8,
    pub other: Vertex,
}

pub struct Network {
    /// Those that are not forced.
    pub edges: Vec<Edge>,
    pub links: Vec<Vec<Link>>,
    /// The edges that each vertex still needs.
    pub needs: Vec<u8>,
    /// The other end of each vertex's forced path; itself if it has none.
    pub mates: Vec<Vertex>,
    /// The labels of the forced edges.
    pub forced: Vec<u32>,
    /// Whether an odd number of the edges that are chosen must be odd, if that matters.
    pub wants_odd: Option<bool>,
    /// For each edge, the message to each of its ends before anything is chosen.
    pub priors: Vec<[f32; 2]>,
}

impl Network {
    /// The problem must be reduced. `None` if it is plain that it has no circuit.
    pub fn new(problem: &Problem, control: &Control) -> Outcome<Option<Self>> {
        let Some(problem) = with_coloured_ends(problem) else { return Ok(None) };
        let (forced, edges): (Vec<Edge>, _) = problem.edges.iter().partition(|edge| edge.is_forced);
        let mut needs = vec![2; problem.vertices as usize];
        let mut mates = Vec::from_iter(0..problem.vertices);
        for edge in &forced {
            let [a, b] = edge.ends.map(|end| mates[end as usize]);
            (mates[a as usize], mates[b as usize]) = (b, a);
            edge.ends.iter().for_each(|&end| needs[end as usize] -= 1);
        }
        let mut links = vec![Vec::new(); needs.len()];
        for (edge, &Edge { ends, .. }) in (0..).zip(&edges) {
            for side in 0..2 {
                links[ends[side] as usize].push(Link {
                    edge,
                    side: side as u8,
                    other: ends[1 - side],
                });
            }
        }
        let is_odd = forced.iter().filter(|edge| edge.is_odd).count() % 2 == 1;
        let mut network = Self {
            priors: vec![[1.0; 2]; edges.len()],
            edges,
            links,
            needs,
            mates,
            forced: forced.iter().map(|edge| edge.label).collect(),
            wants_odd: problem.wants_odd.then_some(!is_odd),
        };
        network.settle(control)?;
        Ok(Some(network))
    }

    /// The edges that a circuit has besides the forced ones.
    pub fn lacking(&self) -> u32 {
        (self.needs.len() - self.forced.len()) as u32
    }

    fn settle(&mut self, control: &Control) -> Outcome<()> {
        let Self { links, needs, priors, .. } = self;
        let (fewest, most) = ROUNDS_TO_SETTLE;
        for _ in 0..(MESSAGES_TO_SETTLE / (1 + 2 * priors.len())).clamp(fewest, most) {
            for (links, &need) in links.iter().zip(&*needs) {
                control.check()?;
                let heard = links.iter().map(|link| priors[link.edge as usize][link.side as usize]);
                let sums = heard.fold(Sums::default(), Sums::with);
                for link in links {
                    let (prior, side) = (&mut priors[link.edge as usize], link.side as usize);
                    let new = message(need.into(), sums, prior[side], links.len());
                    // Half a step at a time, or the messages would swing to and fro.
                    prior[1 - side] = (prior[1 - side] * new).sqrt();
                }
            }
        }
        Ok(())
    }
}

/// The same circuits, with the hub joined only to the colours on which a path can end. If there
/// is one end on each, the hub is split in two. Beliefs are local, and would not see this.
fn with_coloured_ends(problem: &Problem) -> Option<Problem> {
    let colours = problem.colours();
    let mut problem = problem.clone();
    let Some(hub) = problem.hub().filter(|_| colours[0] != 0) else { return Some(problem) };
    let end_colour =
        |edge: &Edge| edge.ends.contains(&hub).then(|| colours[edge.other(hub) as usize]);
    let excess: i32 = colours.iter().map(|&colour| i32::from(colour)).sum();
    if excess == 0 {
        for edge in problem.edges.iter_mut().filter(|edge| end_colour(edge) == Some(1)) {
            edge.ends = [edge.other(hub), hub + 1];
        }
        problem.edges.push(link([hub, hub + 1], true));
        problem.vertices += 1;
    } else {
        let is_wrong = |edge: &Edge| end_colour(edge).is_some_and(|end| i32::from(end) != excess);
        if problem.edges.iter().any(|edge| edge.is_forced && is_wrong(edge)) {
            return None;
        }
        problem.edges.retain(|edge| !is_wrong(edge));
    }
    problem.reduced()
}
