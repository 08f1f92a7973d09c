//! The vertices of a path in order, with its two ends side by side.

use crate::graph::Vertex;

pub struct Ring {
    vertices: Vec<u16>,
    places: Vec<u16>,
}

impl Ring {
    pub fn new(path: &[Vertex]) -> Self {
        let mut places = vec![0; path.len()];
        (0..).zip(path).for_each(|(place, &vertex)| places[vertex as usize] = place);
        Self { vertices: path.iter().map(|&vertex| vertex as u16).collect(), places }
    }

    #[inline]
    pub fn beside(&self, vertex: Vertex, is_forwards: bool) -> Vertex {
        let count = self.vertices.len();
        let place = self.places[vertex as usize] as usize + if is_forwards { 1 } else { count - 1 };
        self.vertices[if place >= count { place - count } else { place }].into()
    }

    /// Reverses the ring from one vertex forwards to another; or the rest of it, if that is less.
    #[inline]
    pub fn reverse(&mut self, from: Vertex, to: Vertex) {
        let count = self.vertices.len();
        let after = |place: usize| if place + 1 == count { 0 } else { place + 1 };
        let before = |place: usize| if place == 0 { count - 1 } else { place - 1 };
        let mut low = self.places[from as usize] as usize;
        let mut high = self.places[to as usize] as usize;
        let mut length = if high >= low { high - low + 1 } else { high + count - low + 1 };
        if 2 * length > count {
            (low, high, length) = (after(high), before(low), count - length);
        }
        for _ in 0..length / 2 {
            let vertices = [self.vertices[low], self.vertices[high]];
            self.vertices[low] = vertices[1];
            self.vertices[high] = vertices[0];
            self.places[vertices[1] as usize] = low as u16;
            self.places[vertices[0] as usize] = high as u16;
            low = after(low);
            high = before(high);
        }
    }
}
