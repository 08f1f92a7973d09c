//! Ways of building tours, from Jelliss's notes, and his card puzzle.

use super::automaton::Automaton;
use super::browse::{Collection, Ranking, below, check_length};
use super::halves::{HalfTour, is_outer};
use super::why_none;
use crate::board::{Board, Cell, Piece, Symmetry};
use crate::count::{CountError, Family};
use crate::error::refuse;
use crate::run::{Control, Outcome};
use crate::tour::{Route, Tour};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Construction {
    /// A random tour with a braid at its right end, lengthened by two files so many times. The
    /// answer is the last lengthening: the shorter tour on the longer board, and then the route
    /// after each of four replacements.
    Extend { files: u32, times: u32, seed: u32 },
    /// The two symmetric tours that circle the centre of an odd board.
    Circle { files: u32 },
    /// For each 4×8 tour of a family that allows it, the closed 8×8 tour made of it and its
    /// half-turn.
    Join(Family),
    /// Every numbering of 4×13 in which the numbers in each file are 13 apart, like cards of one
    /// rank.
    Cards,
}

pub fn construct(construction: &Construction, control: &Control) -> Outcome<Vec<Route>> {
    match *construction {
        Construction::Extend { files, times, seed } => extend(files, times, seed, control),
        Construction::Circle { files } => circle(files),
        Construction::Join(family) => join(family, control),
        Construction::Cards => cards(),
    }
}

fn extend(files: u32, times: u32, seed: u32, control: &Control) -> Outcome<Vec<Route>> {
    check_length(files.saturating_add(times.saturating_mul(2)))?;
    let automaton = Automaton::new(Family::Diagrams.restriction());
    let mut tours = Ranking::new(&automaton, files, Collection::Family(Family::Diagrams), control)?;
    if let Some(reason) = why_none(files, Family::Diagrams) {
        refuse!(CountError::NoTourToExtend { files, reason });
    }
    // Every board with a tour has one with a braid: 4×3 and 4×6 do, and extension keeps it.
    let mut random = ChaCha8Rng::seed_from_u64(seed.into());
    let mut stages = Vec::new();
    while stages.is_empty() {
        stages = lengthen(&tours.member(below(&tours.total, &mut random), control)?)?;
    }
    for _ in 1..times {
        control.check()?;
        stages = lengthen(&stages[4])?;
    }
    Tour::from_solver(stages[4].clone())?;
    Ok(stages)
}

/// Each of the four moves between the last two files is one side of a square or diamond of the 4×4
/// block that ends the longer board, and gives way to the other three. No stages if one of the four
/// is missing.
fn lengthen(tour: &Route) -> Outcome<Vec<Route>> {
    let files = tour.board.size() / 4;
    let longer = files + 2;
    let cells = tour.cells.iter().map(|cell| cell / files * longer + cell % files).collect();
    let mut stages =
        vec![Route { board: Board::rectangle(4, longer)?, piece: Piece::knight(), cells }];
    let two_files_on = |cell: Cell| ((cell / longer) ^ 1) * longer + cell % longer + 2;
    for row in 0..4 {
        let side = [row * longer + files - 2, (row ^ 2) * longer + files - 1];
        let mut route = stages[row as usize].clone();
        let Some(place) =
            route.cells.windows(2).position(|step| step == side || step == [side[1], side[0]])
        else {
            return Ok(Vec::new());
        };
        let detour = [route.cells[place], route.cells[place + 1]].map(two_files_on);
        route.cells.splice(place + 1..place + 1, detour);
        stages.push(route);
    }
    Ok(stages)
}

/// On an odd board the braid goes out along the even files and back along the odd ones, and twice
/// round takes in a whole domino set. Each way round, cut beside the middle file, is half of a
/// symmetric tour.
fn circle(files: u32) -> Outcome<Vec<Route>> {
    check_length(files)?;
    if let Some(reason) = why_none(files, Family::Symmetric) {
        refuse!(CountError::NoSymmetricTour { files, reason });
    }
    let ring: Vec<u32> = (0..files).step_by(2).chain((1..files).step_by(2).rev()).collect();
    let tour = |ring: Vec<u32>| {
        let from_the_link = ring.iter().copied().cycle().skip_while(|&file| file != files / 2 - 1);
        let half = HalfTour(from_the_link.take(2 * ring.len()).collect()).dual();
        Ok(Tour::from_solver(half.linked_to(&half.mirrored()))?.into_route())
    };
    [ring.iter().rev().copied().collect(), ring].into_iter().map(tour).collect()
}

fn join(family: Family, control: &Control) -> Outcome<Vec<Route>> {
    let automaton = Automaton::new(family.restriction());
    let mut tours = Ranking::new(&automaton, 8, Collection::Family(family), control)?;
    let mut joined = Vec::new();
    for index in 0..u32::try_from(&tours.total).unwrap_or(0) {
        let tour = tours.member(index.into(), control)?;
        // It lies in the lower half, with its ends on its own top rank if they are to reach the
        // upper half.
        let tour = if tour.cells[0] < 8 { tour } else { tour.transformed(Symmetry::FLIP) };
        let cells = tour
            .cells
            .iter()
            .map(|cell| cell + 32)
            .chain(tour.cells.iter().map(|cell| 31 - cell))
            .collect();
        joined.extend(
            Tour::new(Route { board: Board::chess(), piece: Piece::knight(), cells })
                .map(Tour::into_route),
        );
    }
    Ok(joined)
}

fn cards() -> Outcome<Vec<Route>> {
    const RANKS_OF_CARDS: usize = 13;
    fn deal(route: &mut Route, solutions: &mut Vec<Route>) {
        let dealt = route.cells.len();
        let file = |cell: Cell| cell as usize % RANKS_OF_CARDS;
        if dealt == 4 * RANKS_OF_CARDS {
            return solutions.push(route.clone());
        }
        let mut targets = Vec::new();
        route.piece.moves_from(&route.board, route.cells[dealt - 1], &mut targets);
        // Every tour takes outer and inner cells in turn, but for the link between its halves.
        let is_link = dealt == 2 * RANKS_OF_CARDS;
        let is_outer = |cell| is_outer(RANKS_OF_CARDS as u32, cell);
        targets.retain(|&target| is_link != (is_outer(target) || is_outer(route.cells[dealt - 1])));
        targets.retain(|&target| match dealt.checked_sub(RANKS_OF_CARDS) {
            Some(same_rank) => {
                file(route.cells[same_rank]) == file(target) && !route.cells.contains(&target)
            }
            None => route.cells.iter().all(|&cell| file(cell) != file(target)),
        });
        for target in targets {
            route.cells.push(target);
            deal(route, solutions);
            route.cells.pop();
        }
    }
    let board = Board::rectangle(4, RANKS_OF_CARDS as u32)?;
    let mut solutions = Vec::new();
    for start in board.cells().filter(|&cell| is_outer(RANKS_OF_CARDS as u32, cell)) {
        deal(
            &mut Route { board: board.clone(), piece: Piece::knight(), cells: vec![start] },
            &mut solutions,
        );
    }
    solutions.into_iter().map(|route| Ok(Tour::from_solver(route)?.into_route())).collect()
}
