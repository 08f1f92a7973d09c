//! A rectangle bent until its joined edges meet.

use crate::board::{Board, Join};
use crate::diagram::Point;
use crate::diagram::net::Spot;
use std::f64::consts::{PI, TAU};

/// The thickest and thinnest tube of a torus, as shares of its ring's radius.
const TUBE: (f64, f64) = (0.15, 0.45);
/// The broadest Möbius strip, likewise.
const BROADEST_STRIP: f64 = 1.1;
/// A ring is first seen from so many radians higher than a box, so that its hole shows.
const RING_TILT: f64 = 0.45;

/// Places on it are given as shares of the way round it, and across it.
#[derive(Clone, Copy)]
pub struct Bent {
    join: Join,
    /// Whether it is the board's ranks, and not its files, that are counted round it.
    is_on_side: bool,
    /// In cells.
    pub round: f64,
    pub across: f64,
}

impl Bent {
    pub fn of(board: &Board) -> Option<Self> {
        let ((ranks, files), join) = (board.flat()?, board.join()?);
        let is_on_side = join == Join::Ranks || join == Join::Both && ranks > files;
        let (round, across) = if is_on_side { (ranks, files) } else { (files, ranks) };
        Some(Self { join, is_on_side, round: round.into(), across: across.into() })
    }

    /// Whether it has no edge.
    pub fn is_closed(self) -> bool {
        matches!(self.join, Join::Both | Join::Klein)
    }

    pub fn is_straight_across(self) -> bool {
        matches!(self.join, Join::Files | Join::Ranks)
    }

    pub fn tilt(self) -> f64 {
        if matches!(self.join, Join::Both | Join::Mobius) { RING_TILT } else { 0.0 }
    }

    /// From a point of the flat picture.
    pub fn shares(self, (x, y): Point) -> Point {
        let (round, across) = if self.is_on_side { (y, self.across - x) } else { (x, y) };
        (round / self.round, across / self.across)
    }

    /// The way back.
    pub fn flat(self, shares: Point) -> Point {
        let (round, across) = (shares.0 * self.round, shares.1 * self.across);
        if self.is_on_side { (self.across - across, round) } else { (round, across) }
    }

    /// A share may be a little below 0 or above 1, and the surface then goes on over its join. It
    /// is scaled so that a cell has about the area of a square of side 1.
    pub fn spot(self, (round, across): Point) -> Spot {
        let turn = TAU * round;
        let on_ring = |radius: f64, down: f64| [-radius * turn.cos(), down, -radius * turn.sin()];
        let cells = self.round * self.across;
        let (spot, area) = match self.join {
            Join::Files | Join::Ranks => {
                return on_ring(self.round / TAU, (across - 0.5) * self.across);
            }
            Join::Both => {
                let tube = (self.across / self.round).clamp(TUBE.0, TUBE.1);
                let twist = TAU * (across - 0.5);
                (on_ring(1.0 + tube * twist.cos(), tube * twist.sin()), TAU * TAU * tube)
            }
            Join::Mobius => {
                let breadth = (TAU * self.across / self.round).min(BROADEST_STRIP);
                let (out, twist) = ((across - 0.5) * breadth, turn / 2.0);
                (on_ring(1.0 + out * twist.sin(), out * twist.cos()), TAU * breadth)
            }
            Join::Klein => (bottle(round, across), BOTTLE_AREA),
        };
        spot.map(|length| length * (cells / area).sqrt())
    }
}

/// Roughly.
const BOTTLE_AREA: f64 = 50.0;

/// G. Franzoni's Klein bottle (2012): a tube that swells and narrows along half a dumbbell curve.
fn bottle(round: f64, across: f64) -> Spot {
    const LENGTH: f64 = 5.0;
    const BEND: f64 = 3.0;
    const NECK: f64 = 0.8;
    const SWELL: f64 = 0.08;
    let is_beyond = !(0.0..=1.0).contains(&round);
    let (t, across) = if is_beyond { (round - round.floor(), -across) } else { (round, across) };
    // It slows down at the mouth, where the tube turns inside out.
    let t = PI * (1.0 - (PI * t).cos()) / 2.0;
    let (sin, cos) = (t.sin(), t.cos());
    let tangent = (LENGTH * cos, BEND * sin * (2.0 * cos * cos - sin * sin));
    let speed = (tangent.0.powi(2) + tangent.1.powi(2)).sqrt();
    let tube = NECK - SWELL * (2.0 * t - PI) * (4.0 * t * (PI - t)).max(0.0).sqrt();
    let out = tube * (TAU * across).sin() / speed;
    let along = LENGTH * (sin - 0.55) - out * tangent.1;
    [tube * (TAU * across).cos(), BEND * sin * sin * cos + out * tangent.0, along]
}
