//! Perspective and light.

use crate::diagram::net::Spot;
use crate::diagram::{Ink, Point};

/// From the centre of the solid, in its radii.
const DISTANCE: f64 = 5.0;
/// The way to the lamp, which is above the viewer's right shoulder.
const LAMP: Spot = [0.72, -0.62, 0.31];
/// Each shade is a colour that TikZ must define.
const SHADES: f64 = 32.0;

/// Where a spot is on the page, and how near: from −1 at the back of the solid to 1 at its front.
#[derive(Clone, Copy)]
pub struct Seen {
    pub at: Point,
    pub depth: f64,
}

/// The picture keeps the solid's own unit, which is about a cell.
#[derive(Clone, Copy)]
pub struct Eye {
    /// Each as its sine and cosine.
    yaw: (f64, f64),
    pitch: (f64, f64),
    /// Of a ball that holds the solid.
    pub radius: f64,
}

impl Eye {
    pub fn new((yaw, pitch): (f64, f64), radius: f64) -> Self {
        Self { yaw: (yaw.sin(), yaw.cos()), pitch: (pitch.sin(), pitch.cos()), radius }
    }

    /// At the middle of a box of these sides.
    pub fn on_box(angles: (f64, f64), sides: [u32; 3]) -> Self {
        Self::new(angles, length(sides.map(f64::from)) / 2.0)
    }

    fn turned(self, [front, down, across]: Spot) -> Spot {
        let turn = |(sin, cos): (f64, f64), a: f64, b: f64| (a * cos - b * sin, b * cos + a * sin);
        let (front, across) = turn(self.yaw, front, across);
        let (front, down) = turn(self.pitch, front, down);
        [front, down, across]
    }

    pub fn see(self, spot: Spot) -> Seen {
        let [front, down, across] = self.turned(spot);
        let depth = front / self.radius;
        let nearness = DISTANCE / (DISTANCE - depth);
        Seen { at: (across * nearness, down * nearness), depth }
    }

    /// Whether the eye is on the side of a plane to which `normal` points.
    pub fn is_before(self, spot: Spot, normal: Spot) -> bool {
        self.turned(normal)[0] * DISTANCE * self.radius > dot(spot, normal)
    }

    /// Of the side of a plane that is in sight.
    pub fn shade(self, spot: Spot, normal: Spot) -> Ink {
        let side = if self.is_before(spot, normal) { 1.0 } else { -1.0 };
        let light = side * dot(self.turned(normal), LAMP) / length(normal);
        let level = ((1.0 - light) * SHADES / 1.3).min(SHADES - 1.0) as u8;
        Ink::Shade(level * (256.0 / SHADES) as u8)
    }
}

fn dot(one: Spot, other: Spot) -> f64 {
    one[0] * other[0] + one[1] * other[1] + one[2] * other[2]
}

pub fn length(spot: Spot) -> f64 {
    dot(spot, spot).sqrt()
}
