//! A count as a sum of counts of the tours that some group leaves unchanged.
//!
//! By Burnside's lemma, the distinct tours are as many as the mean number that a symmetry of the
//! board leaves unchanged. Those with either of two mirrors are those with each, less those with
//! both, and so on for more.

use crate::board::{Board, Cell, Orientation};
use crate::count::CountError;
use crate::error::{Result, refuse};
use crate::graph::{Fold, Group, Moves, Permutation};
use crate::question::{Question, Turn};
use rustc_hash::FxHashMap;

/// The most rotations and reflections of a box whose distinct tours are counted: those of 2^5.
pub const MAX_SYMMETRIES: usize = 3840;

/// Which of a question's diagrams are wanted.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Kind {
    pub symmetry: Option<Turn>,
    pub is_distinct: bool,
}

pub struct Terms {
    /// Each group, and how many times its tours are added.
    pub groups: Vec<(Group, i64)>,
    /// The symmetries under which tours count as one. The sum is divided by their number.
    pub alike: Vec<Permutation>,
    /// A wanted tour is left unchanged by one of these.
    pub alternatives: Vec<Group>,
    /// A half turn, and whether it must carry the tour along itself, or must not.
    half_turn: Option<(Permutation, bool)>,
}

impl Terms {
    pub fn new(
        question: &Question,
        moves: &Moves,
        Kind { symmetry, is_distinct }: Kind,
    ) -> Result<Self> {
        let size = moves.cells.len();
        let mut wanted = match symmetry {
            None => vec![Permutation::identity(size)],
            Some(Turn::Eulerian) if !moves.can_rotate() => Vec::new(),
            Some(turn) => moves.turns(turn),
        };
        wanted.dedup();
        let alternatives = Vec::from_iter(wanted.iter().map(|way| Group::generated(size, &[way])));
        let mut alike = vec![Permutation::identity(size)];
        if is_distinct {
            alike = symmetries(question, moves)?;
            let keeps_wanted = |way: &Permutation| {
                alternatives.iter().all(|group| alternatives.contains(&group.conjugate(way)))
            };
            alike.retain(keeps_wanted);
        }

        let of_subset = |subset: u32| {
            let chosen = (0..).zip(&wanted).filter(|(place, _)| subset >> place & 1 == 1);
            let sign = if subset.count_ones() % 2 == 1 { 1 } else { -1 };
            (Vec::from_iter(chosen.map(|(_, way)| way)), sign)
        };
        let generators = (1..1 << wanted.len()).map(of_subset);
        // Conjugate groups leave equally many tours unchanged, so only one of them is counted.
        let mut groups: Vec<(Group, i64)> = Vec::new();
        let mut places = FxHashMap::default();
        for (generators, sign) in generators {
            for way in &alike {
                let group = Group::generated(size, &[&generators[..], &[way]].concat());
                if !places.contains_key(&group) {
                    places.extend(alike.iter().map(|way| (group.conjugate(way), groups.len())));
                    groups.push((group.clone(), 0));
                }
                groups[places[&group]].1 += sign;
            }
        }
        groups.retain(|term| term.1 != 0);
        let rotates = symmetry.and_then(Turn::rotates).filter(|_| moves.can_rotate());
        let half_turn = wanted.first().cloned().zip(rotates);
        Ok(Self { groups, alike, alternatives, half_turn })
    }

    /// Whether the fold's tours are of the kind of half turn that is wanted.
    pub fn admits(&self, fold: &Fold) -> bool {
        let rotates = |turn| fold.rotations[1..].contains(turn);
        self.half_turn.as_ref().is_none_or(|(turn, wanted)| rotates(turn) == *wanted)
    }
}

/// The rotations and reflections of the board that leave the whole question as it is.
fn symmetries(question: &Question, moves: &Moves) -> Result<Vec<Permutation>> {
    let board = &moves.board;
    let mut all = if board.is_square_lattice() {
        of_box(moves)?
    } else {
        let ways =
            Orientation::all(board).map(|way| moves.permutation(|cell| way.cell(board, cell)));
        ways.flatten().collect()
    };
    // A circuit can start anywhere, so its ends leave no mark on its moves.
    let ends = Vec::from_iter(question.fixed_ends().map(|(_, cell)| moves.vertex(cell)));
    all.retain(|way| ends.iter().all(|&end| ends.contains(&way.of(end))));
    let all = all.into_iter().flat_map(|way| moves.either_way(way));
    let mut kept = Vec::from_iter(all.filter(|way| moves.is_kept_by(way)));
    kept.retain(|way| question.with.iter().all(|value| moves.keeps_measure(way, value.0)));
    kept.sort_unstable();
    kept.dedup();
    Ok(kept)
}

/// Those that keep its holes, in any number of dimensions.
fn of_box(moves: &Moves) -> Result<Vec<Permutation>> {
    let board = &moves.board;
    let mut ways: Vec<Vec<(usize, bool)>> = vec![Vec::new()];
    for axis in 0..board.sides().len() {
        ways = ways.iter().flat_map(|way| extensions(board, way, axis)).collect();
        if ways.len() > MAX_SYMMETRIES {
            refuse!(CountError::TooManySymmetries { board: Box::new(board.plain()) });
        }
    }
    let image = |way: &[(usize, bool)], cell: Cell| {
        let coords = board.coords(cell);
        way.iter().zip(board.sides()).fold(0, |image, (&(from, is_flipped), side)| {
            image * side + if is_flipped { side - 1 - coords[from] } else { coords[from] }
        })
    };
    Ok(ways.iter().filter_map(|way| moves.permutation(|cell| image(way, cell))).collect())
}

/// `way` names, for each side before `axis`, the side that takes its place and whether backwards.
fn extensions(board: &Board, way: &[(usize, bool)], axis: usize) -> Vec<Vec<(usize, bool)>> {
    let side = |axis: usize| (board.sides()[axis], board.wraps_on(axis));
    let is_free = |&from: &usize| side(from) == side(axis) && way.iter().all(|to| to.0 != from);
    let free = (0..board.sides().len()).filter(is_free);
    let choices = free.flat_map(|from| [(from, false), (from, true)]);
    // A side of one cell has nothing to exchange or reverse.
    let most = if side(axis).0 == 1 { 1 } else { usize::MAX };
    choices.take(most).map(|choice| [way, &[choice]].concat()).collect()
}
