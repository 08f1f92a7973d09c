//! Moves that leave a flat picture by one edge and come back by another.

use super::layout::Layout;
use super::{Point, between, distance, net};
use crate::board::surface::Surface;
use crate::board::{Cell, Piece, Shape};
use crate::tour::Route;

/// Points that are nearer than this are the same.
const HAIR: f64 = 1e-6;

/// The pieces of a line through `cells`. Where edges are joined, each is straight and of one move.
pub fn pieces(route: &Route, layout: &Layout, cells: &[Cell]) -> Vec<Vec<Point>> {
    let mut pieces = Vec::new();
    let moves = cells.windows(2).map(|ends| [ends[0], ends[1]]);
    if let Shape::Surface(sides) = route.board.shape() {
        moves.for_each(|ends| pieces.extend(on_the_net(Surface(sides), ends)));
    } else if route.board.flat().is_some() && route.board.wraps() != 0 {
        for ends in moves {
            over_the_joins(route, layout, ends.map(|cell| layout.centre(cell)), &mut pieces);
        }
    } else {
        pieces.push(cells.iter().map(|&cell| layout.centre(cell)).collect());
    }
    pieces
}

fn on_the_net(surface: Surface, ends: [Cell; 2]) -> Vec<Vec<Point>> {
    let mut pieces: Vec<Vec<Point>> = Vec::new();
    for (face, leg) in net::legs(surface, ends) {
        let [from, to] = leg.map(|spot| net::unfolded(surface, face, spot));
        match pieces.last_mut().filter(|piece| distance(piece[1], from) < HAIR) {
            Some(piece) => piece[1] = to,
            None => pieces.push(vec![from, to]),
        }
    }
    pieces
}

/// Whether it has a move of so many files and ranks.
fn has_move(piece: &Piece, (x, y): Point) -> bool {
    let (short, long) = (x.abs().min(y.abs()) as u32, x.abs().max(y.abs()) as u32);
    let is_ride = |&(a, b): &(u32, u32)| long % b == 0 && short == long / b * a;
    [piece.leaps(), piece.upward()].iter().any(|leaps| leaps.contains(&(short, long)))
        || piece.rides().iter().any(is_ride)
        || piece.by_turns().into_iter().flatten().any(|piece| has_move(piece, (x, y)))
}

/// The board is thought of as tiling the plane. The move goes to the nearest copy of its end that
/// the piece could reach there, or else to the nearest of all.
fn over_the_joins(
    Route { board, piece, .. }: &Route,
    &Layout { width, height, .. }: &Layout,
    [from, to]: [Point; 2],
    pieces: &mut Vec<Vec<Point>>,
) {
    let laps = |axis| if board.wraps_on(axis) { &[0.0, -1.0, 1.0][..] } else { &[0.0] };
    let upright = |y: f64, lap: f64| if board.is_twisted() && lap != 0.0 { height - y } else { y };
    let mut nearest = ((true, f64::INFINITY), to);
    for &across in laps(1) {
        for &down in laps(0) {
            let copy = (to.0 + across * width, upright(to.1, across) + down * height);
            let rank = (!has_move(piece, (copy.0 - from.0, copy.1 - from.1)), distance(from, copy));
            if rank < nearest.0 {
                nearest = (rank, copy);
            }
        }
    }
    let to = nearest.1;
    // How far along the move it meets each edge.
    let meets = |start: f64, end: f64, side: f64| {
        if end == start { 1.0 } else { (end.max(0.0).min(side) - start) / (end - start) }
    };
    let across = meets(from.0, to.0, width);
    let down = meets(from.1, to.1, height);
    for span in [0.0, across.min(down), across.max(down), 1.0].windows(2) {
        if span[1] - span[0] > HAIR {
            let middle = between(from, to, span[0].midpoint(span[1]));
            let laps = ((middle.0 / width).floor(), (middle.1 / height).floor());
            let back = |(x, y): Point| (x - laps.0 * width, upright(y - laps.1 * height, laps.0));
            pieces.push([span[0], span[1]].map(|share| back(between(from, to, share))).into());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Board, Join};

    fn cut(board: Board, names: &str) -> Vec<Vec<Point>> {
        let cells = board.parse_squares(names).unwrap();
        let route = Route { board, piece: Piece::knight(), cells };
        pieces(&route, &Layout::new(&route.board), &route.cells)
    }

    #[test]
    fn a_move_over_the_edge_is_cut_there() {
        let joined = |join| Board::chess().joined(join).unwrap();
        assert_eq!(
            cut(joined(Join::Files), "h8 b7 c5"),
            [[(7.5, 0.5), (8.0, 0.75)], [(0.0, 0.75), (1.5, 1.5)], [(1.5, 1.5), (2.5, 3.5)]]
        );
        assert_eq!(cut(joined(Join::Both), "h1 b8").len(), 3);
        assert_eq!(
            cut(joined(Join::Mobius), "h8 b2"),
            [[(7.5, 0.5), (8.0, 0.75)], [(0.0, 7.25), (1.5, 6.5)]]
        );
    }

    #[test]
    fn every_move_on_a_twisted_board_is_as_long_as_a_knights() {
        for join in [Join::Mobius, Join::Klein] {
            let board = Board::rectangle(4, 3).unwrap().joined(join).unwrap();
            let mut targets = Vec::new();
            for from in board.cells() {
                Piece::knight().moves_from(&board, from, &mut targets);
                for &to in &targets {
                    let pieces = cut(board.clone(), &[from, to].map(|it| board.name(it)).join(" "));
                    let length: f64 = pieces.iter().map(|ends| distance(ends[0], ends[1])).sum();
                    assert!((length * length - 5.0).abs() < HAIR, "{join:?} {from} {to}");
                }
            }
        }
    }

    #[test]
    fn a_move_leaves_a_net_by_a_cut_and_comes_back_at_the_same_place_of_its_twin() {
        let board: Board = "surface:2x3x4".parse().unwrap();
        let (layout, cuts) = (Layout::new(&board), net::cuts(Surface([2, 3, 4])));
        let are_glued = |out: Point, back: Point| {
            let sides = cuts.iter().flat_map(|&[one, other]| [[one, other], [other, one]]);
            sides.into_iter().any(|[one, other]| {
                let share = distance(one[0], out) / distance(one[0], one[1]);
                distance(between(one[0], one[1], share), out) < HAIR
                    && distance(between(other[0], other[1], share), back) < HAIR
            })
        };
        for (from, to) in board.cells().flat_map(|from| board.cells().map(move |to| (from, to))) {
            let pieces = on_the_net(Surface([2, 3, 4]), [from, to]);
            assert_eq!(pieces[0][0], layout.centre(from));
            assert!(distance(pieces[pieces.len() - 1][1], layout.centre(to)) < HAIR);
            assert!(pieces.windows(2).all(|two| are_glued(two[0][1], two[1][0])), "{from} {to}");
        }
    }
}
