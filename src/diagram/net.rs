//! A box's surface: how a move passes from face to face, and where that is on the net.

use super::Point;
use crate::board::Cell;
use crate::board::surface::Surface;

/// From the centre of the box, in cells: towards the front, downwards, and to the right.
pub type Spot = [f64; 3];

#[derive(Clone, Copy, PartialEq)]
pub struct Face {
    /// The side of the box that it is at right angles to.
    pub axis: usize,
    /// 1 or −1.
    pub sign: f64,
}

/// The part of a move that lies on one face.
pub type Leg = (Face, [Spot; 2]);

/// The middle of a square, and its face.
pub fn spot(surface: Surface, cell: Cell) -> (Spot, Face) {
    let point = surface.point(cell);
    let axis = surface.normal(point);
    (point.map(|halves| f64::from(halves) / 2.0), Face { axis, sign: point[axis].signum().into() })
}

/// A line that is straight when the faces it crosses are unfolded.
pub fn legs(surface: Surface, ends: [Cell; 2]) -> Vec<Leg> {
    let [(from, first), (to, last)] = ends.map(|cell| spot(surface, cell));
    if first == last {
        return vec![(first, [from, to])];
    }
    let reach = |face: Face| face.sign * f64::from(surface.0[face.axis]) / 2.0;
    let onto = |mut spot: Spot, face: Face| {
        spot[face.axis] = reach(face);
        spot
    };
    // The faces to cross, with a way over them that meets each edge at a right angle.
    let (faces, mut corners) = if first.axis == last.axis {
        let detour = |face: Face| (2.0 * reach(face) - from[face.axis] - to[face.axis]).abs();
        let [one, other] = [1, 2].map(|later| {
            let axis = (first.axis + later) % 3;
            Face { axis, sign: 1f64.copysign(from[axis] + to[axis]) }
        });
        let side = if detour(one) <= detour(other) { one } else { other };
        (vec![first, side, last], vec![from, onto(from, side), onto(to, side), to])
    } else {
        (vec![first, last], vec![from, onto(from, last), to])
    };
    // Along the edges, it advances evenly.
    let along = 3 - first.axis - faces[1].axis;
    let mut distances = vec![0.0];
    for pair in corners.windows(2) {
        let across = [first.axis, faces[1].axis].map(|axis| (pair[1][axis] - pair[0][axis]).abs());
        distances.push(distances[distances.len() - 1] + across[0] + across[1]);
    }
    for (corner, distance) in corners.iter_mut().zip(&distances) {
        corner[along] = from[along] + (to[along] - from[along]) * distance / distances[faces.len()];
    }
    faces
        .into_iter()
        .zip(corners.windows(2))
        .map(|(face, pair)| (face, [pair[0], pair[1]]))
        .collect()
}

/// Where a spot of a face is on the net.
pub fn unfolded(surface: Surface, face: Face, [front, down, across]: Spot) -> Point {
    let [layers, ranks, files] = surface.0.map(f64::from);
    let middle = (layers + files / 2.0, layers + ranks / 2.0);
    let behind = layers / 2.0 - front;
    let (x, y) = match face.axis {
        0 if face.sign > 0.0 => (across, down),
        0 => (layers + files - across, down),
        1 => (across, down + face.sign * behind),
        _ => (across + face.sign * behind, down),
    };
    (middle.0 + x, middle.1 + y)
}

/// The seven edges of the box that are cut, each at its two places on the net. Their starts meet.
pub fn cuts(surface: Surface) -> Vec<[[Point; 2]; 2]> {
    let [layers, ranks, files] = surface.0.map(f64::from);
    let (left, right) = (layers, layers + files);
    let (back, end) = (right + layers, 2.0 * right);
    let (top, bottom) = (layers, layers + ranks);
    let mut cuts = Vec::new();
    for (band, flap) in [(top, 0.0), (bottom, bottom + layers)] {
        cuts.push([[(left, band), (left, flap)], [(left, band), (0.0, band)]]);
        cuts.push([[(right, flap), (left, flap)], [(back, band), (end, band)]]);
        cuts.push([[(right, band), (right, flap)], [(right, band), (back, band)]]);
    }
    cuts.push([0.0, end].map(|x| [(x, bottom), (x, top)]));
    cuts
}
