//! A measure as weights on a problem's edges: so much for using one, and so much more for using two
//! together. An edge of a fold bears the weight of all the moves that it stands for.

use super::crossers::crossers;
use super::{Group, Moves, Problem};
use crate::board::Cell;
use crate::question::Value;
use crate::run::{Control, Outcome};
use crate::tour::Measure;
use crate::tour::measure::{Angle, afford_pairs};

/// Edges go by their labels. One that stands for no move weighs nothing.
pub struct Weights {
    own: Vec<u32>,
    /// Ascending. Each pair is listed under both its edges.
    partners: Vec<Vec<(u32, u32)>>,
}

impl Weights {
    pub fn new(
        measure: Measure,
        (moves, group, problem): (&Moves, &Group, &Problem),
        control: &Control,
    ) -> Outcome<Self> {
        let lines = Vec::from_iter(
            moves.edges.iter().map(|edge| edge.ends.map(|end| moves.cells[end as usize])),
        );
        let mut labels = vec![None; lines.len()];
        for label in problem.edges.iter().map(|edge| edge.label) {
            for place in moves.diagram(&[label], group).into_iter().flat_map(|m| moves.place(m)) {
                // The edge between a cell's halves is no move.
                labels[place] = (lines[place][0] != lines[place][1]).then_some(label);
            }
        }
        let mut weights = Self { own: vec![0; lines.len()], partners: vec![vec![]; lines.len()] };
        // Two cells make a circuit of one move, there and back.
        let is_retraced = moves.closed && moves.cells.len() == 2;
        for (&[from, to], label) in lines.iter().zip(&labels) {
            let mut own = u32::from(measure.counts_move(&moves.board, [from, to]));
            if is_retraced {
                let turn = Angle::at(&moves.board, [from, to, from]);
                own = 2 * (own + u32::from(turn.counts_for(measure)));
            }
            label.iter().for_each(|&label| weights.own[label as usize] += own);
        }
        each_pair(measure, moves, &lines, control, |first, second| {
            if let Some((first, second)) = labels[first].zip(labels[second]) {
                weights.add_pair(first, second);
            }
        })?;
        Ok(weights)
    }

    fn add_pair(&mut self, first: u32, second: u32) {
        if first == second {
            return self.own[first as usize] += 1;
        }
        for (own, other) in [(first, second), (second, first)] {
            let partners = &mut self.partners[own as usize];
            match partners.binary_search_by_key(&other, |partner| partner.0) {
                Ok(place) => partners[place].1 += 1,
                Err(place) => partners.insert(place, (other, 1)),
            }
        }
    }

    /// No edge with this label or a greater stands for a move.
    pub fn labels(&self) -> usize {
        self.own.len()
    }

    pub fn own(&self, label: u32) -> u32 {
        self.own.get(label as usize).copied().unwrap_or(0)
    }

    /// Each other edge that adds to the measure beside this one, with how much.
    pub fn partners(&self, label: u32) -> &[(u32, u32)] {
        self.partners.get(label as usize).map_or(&[], |partners| partners)
    }

    /// What these edges add to those that are marked as used. They are left unmarked.
    pub fn gain(&self, labels: &[u32], is_used: &mut [bool]) -> u32 {
        let moves = || labels.iter().filter(|&&label| (label as usize) < self.labels());
        let mut gain = 0;
        for &label in moves() {
            let shared =
                |&(other, weight): &(u32, u32)| weight * u32::from(is_used[other as usize]);
            gain += self.own(label) + self.partners(label).iter().map(shared).sum::<u32>();
            is_used[label as usize] = true;
        }
        moves().for_each(|&label| is_used[label as usize] = false);
        gain
    }

    /// The measure of a circuit.
    pub fn of(&self, labels: &[u32]) -> u32 {
        self.gain(labels, &mut vec![false; self.labels()])
    }
}

/// Visits the places of each two moves that make one of the measure's corners or crossings.
fn each_pair(
    measure: Measure,
    moves: &Moves,
    lines: &[[Cell; 2]],
    control: &Control,
    mut visit: impl FnMut(usize, usize),
) -> Outcome<()> {
    let board = &moves.board;
    if measure == Measure::Crossings {
        for (first, others) in crossers(lines, board, control)?.into_iter().enumerate() {
            let later = others.into_iter().map(|other| other as usize).filter(|&at| at > first);
            later.for_each(|second| visit(first, second));
        }
        return Ok(());
    }
    let mut spokes = vec![Vec::new(); board.size() as usize];
    for (place, &[from, to]) in lines.iter().enumerate().filter(|(_, line)| line[0] != line[1]) {
        spokes[from as usize].push((place, to));
        spokes[to as usize].push((place, from));
    }
    afford_pairs(spokes.iter().map(|spokes| (spokes.len() as u64).pow(2)).sum())?;
    for (corner, spokes) in (0..).zip(&spokes) {
        control.check()?;
        for (count, &(first, before)) in spokes.iter().enumerate() {
            for &(second, after) in &spokes[..count] {
                if Angle::at(board, [before, corner, after]).counts_for(measure) {
                    visit(first, second);
                }
            }
        }
    }
    Ok(())
}

/// The values that a question asks for, each with its weights on one problem.
pub struct Wanted(pub Vec<(Weights, u32)>);

impl Wanted {
    pub fn new(
        values: &[Value],
        fold: (&Moves, &Group, &Problem),
        control: &Control,
    ) -> Outcome<Self> {
        let weighed =
            |&(measure, value): &Value| Ok((Weights::new(measure, fold, control)?, value));
        values.iter().map(weighed).collect::<Outcome<_>>().map(Self)
    }

    /// Whether a circuit has them all.
    pub fn admits(&self, labels: &[u32]) -> bool {
        self.0.iter().all(|(weights, value)| weights.of(labels) == *value)
    }
}
