//! The board and the piece in a permalink. Version 1 holds boxes with no twist, and leapers.

use super::Version;
use super::bits::{Reader, Writer};
use crate::board::{Board, Leap, MAX_DIMENSIONS, Piece, Shape};

pub fn write_board(out: &mut Writer, board: &Board, version: Version) {
    let shape = board.shape();
    if version == Version::Two {
        out.number(match shape {
            Shape::Box => board.is_twisted().into(),
            Shape::Cross(_) => 2,
            Shape::Diamond(_) => 3,
            Shape::Rhombus(_) => 4,
            Shape::Triangle(_) => 5,
            Shape::Hexagon(_) => 6,
            Shape::Surface(_) => 7,
        });
    }
    shape.measures().iter().for_each(|measure| out.number(measure - 1));
    if shape == Shape::Box {
        let is_chess = *board == Board::chess();
        out.flag(is_chess);
        if is_chess {
            return;
        }
        out.number(board.sides().len() as u32 - 1);
        for (axis, side) in board.sides().iter().enumerate() {
            out.number(side - 1);
            out.flag(board.wraps_on(axis));
        }
    }
    let holes = board.taken_out();
    out.number(holes.len() as u32);
    let mut next = 0;
    for hole in holes {
        out.number(hole - next);
        next = hole + 1;
    }
}

pub fn read_board(input: &mut Reader, version: Version) -> Option<Board> {
    let kind = if version == Version::Two { input.number()? } else { 0 };
    let mut measure = || Some(input.number()? + 1);
    let shape = match kind {
        0 | 1 => Shape::Box,
        2 => Shape::Cross(measure()?),
        3 => Shape::Diamond(measure()?),
        4 => Shape::Rhombus([measure()?, measure()?]),
        5 => Shape::Triangle(measure()?),
        6 => Shape::Hexagon(measure()?),
        7 => Shape::Surface([measure()?, measure()?, measure()?]),
        _ => return None,
    };
    let board = if shape != Shape::Box {
        Board::shaped(shape).ok()?
    } else if input.flag()? {
        return (kind == 0).then(Board::chess);
    } else {
        read_box(input)?.with_twist(kind == 1).ok()?
    };
    let mut holes = Vec::new();
    let mut next = 0u32;
    for _ in 0..input.number()? {
        next = next.checked_add(input.number()? + 1)?;
        holes.push(next - 1);
    }
    board.with_holes(holes).ok()
}

fn read_box(input: &mut Reader) -> Option<Board> {
    let mut sides = Vec::new();
    let mut wraps = 0;
    for axis in 0..=input.number().filter(|&last| (last as usize) < MAX_DIMENSIONS)? {
        sides.push(input.number()? + 1);
        wraps |= u32::from(input.flag()?) << axis;
    }
    Board::new(sides).ok()?.with_wraps(wraps).ok()
}

pub fn write_piece(out: &mut Writer, piece: &Piece, version: Version) {
    out.flag(piece.is_euclidean());
    if version == Version::One {
        return write_leaps(out, piece.leaps(), 1);
    }
    out.flag(piece.whirls());
    out.flag(piece.by_turns().is_some());
    for piece in piece.by_turns().map_or(std::slice::from_ref(piece), |both| both) {
        for leaps in [piece.leaps(), piece.rides(), piece.upward()] {
            write_leaps(out, leaps, 0);
        }
    }
}

pub fn read_piece(input: &mut Reader, version: Version) -> Option<Piece> {
    let euclidean = input.flag()?;
    if version == Version::One {
        return Some(Piece::new(read_leaps(input, 1)?).ok()?.with_euclidean(euclidean));
    }
    let whirls = input.flag()?;
    let takes_turns = input.flag()?;
    let mut piece = read_compound(input)?;
    if takes_turns {
        piece = Piece::taking_turns([piece, read_compound(input)?]).ok()?;
    }
    Some(piece.with_euclidean(euclidean).with_whirling(whirls))
}

fn read_compound(input: &mut Reader) -> Option<Piece> {
    Piece::compound(read_leaps(input, 0)?, read_leaps(input, 0)?, read_leaps(input, 0)?).ok()
}

fn write_leaps(out: &mut Writer, leaps: &[Leap], fewest: u32) {
    out.number(leaps.len() as u32 - fewest);
    for &(a, b) in leaps {
        out.number(a);
        out.number(b - a);
    }
}

fn read_leaps(input: &mut Reader, fewest: u32) -> Option<Vec<Leap>> {
    let mut leaps = Vec::new();
    for _ in 0..input.number()? + fewest {
        let a = input.number()?;
        leaps.push((a, a + input.number()?));
    }
    Some(leaps)
}
