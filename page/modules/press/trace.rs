//! The edges of the ink in an image, by marching squares.

use quarte::diagram::outline::Place;
use std::collections::BTreeMap;

/// An edge runs where the opacity passes this.
const HALF: f32 = 127.5;
/// How far a contour may stray from the edge to save corners, in pixels.
const TOLERANCE: f32 = 0.2;

/// Two neighbouring pixels, as the indices of the inked one and the clear one.
type Crossing = (usize, usize);

/// Closed polygons, in pixels from the top left corner. A hole runs the other way round from the
/// ink about it. Ink on the image's border is passed over.
pub fn contours(opacities: &[u8], width: usize) -> Vec<Vec<Place>> {
    let height = opacities.len() / width;
    let is_inked = |at: usize| {
        f32::from(opacities[at]) > HALF
            && (1..width - 1).contains(&(at % width))
            && (1..height - 1).contains(&(at / width))
    };
    // In each square of four pixels, the edge goes from where the ink starts to where it next stops.
    let mut following = BTreeMap::<Crossing, Crossing>::new();
    for at in (0..height - 1).flat_map(|y| y * width..(y + 1) * width - 1) {
        let corners = [at, at + 1, at + width + 1, at + width];
        let inked = corners.map(is_inked);
        for start in (0..4).filter(|&side| !inked[side] && inked[(side + 1) % 4]) {
            let stop =
                (start + 2..start + 4).find(|corner| !inked[corner % 4]).unwrap_or(start + 4);
            let crossing = |inked: usize, clear: usize| (corners[inked % 4], corners[clear % 4]);
            following.insert(crossing(start + 1, start), crossing(stop - 1, stop));
        }
    }
    let place = |(inked, clear): Crossing| {
        let [high, low] = [inked, clear].map(|at| f32::from(opacities[at]));
        let share = (high - HALF) / (high - low.min(HALF));
        let between =
            |from: usize, to: usize| 0.5 + from as f32 + share * (to as f32 - from as f32);
        (between(inked % width, clear % width), between(inked / width, clear / width))
    };
    let mut contours = Vec::new();
    while let Some((first, mut next)) = following.pop_first() {
        let mut edge = vec![place(first), place(next)];
        while let Some(after) = following.remove(&next) {
            edge.push(place(after));
            next = after;
        }
        let mut corners = Vec::new();
        simplify(&edge[..=edge.len() / 2], &mut corners);
        simplify(&edge[edge.len() / 2..], &mut corners);
        contours.push(corners);
    }
    contours
}

/// Adds the corners that are needed, but for the last, by Douglas and Peucker's method.
fn simplify(line: &[Place], corners: &mut Vec<Place>) {
    let (first, last) = (line[0], line[line.len() - 1]);
    let (across, down) = (last.0 - first.0, last.1 - first.1);
    let area =
        |at: &usize| (across * (line[*at].1 - first.1) - down * (line[*at].0 - first.0)).abs();
    let furthest = (1..line.len() - 1).max_by(|a, b| area(a).total_cmp(&area(b)));
    match furthest.filter(|at| area(at) > TOLERANCE * across.hypot(down)) {
        Some(at) => {
            simplify(&line[..=at], corners);
            simplify(&line[at..], corners);
        }
        None => corners.push(first),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::f32::consts::PI;

    #[test]
    fn a_ring_is_two_circles_that_run_opposite_ways() {
        const SIDE: usize = 100;
        let opacity = |at: usize| {
            let distance = ((at % SIDE) as f32 - 49.5).hypot((at / SIDE) as f32 - 49.5);
            (255.0 * (10.5 - (distance - 30.0).abs()).clamp(0.0, 1.0)) as u8
        };
        let found = contours(&Vec::from_iter((0..SIDE * SIDE).map(opacity)), SIDE);
        let area = |corners: &Vec<Place>| {
            let sides = corners.iter().zip(corners.iter().cycle().skip(1));
            sides.map(|(a, b)| a.0 * b.1 - a.1 * b.0).sum::<f32>() / 2.0
        };
        let [outer, inner] = &found[..] else { panic!("{} contours", found.len()) };
        assert!(area(outer) * area(inner) < 0.0);
        for (corners, radius) in [(outer, 40.0), (inner, 20.0)] {
            assert!((area(corners).abs() / (PI * radius * radius) - 1.0).abs() < 0.02);
            assert!(corners.len() < 80);
        }
    }
}
