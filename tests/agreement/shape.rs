//! The boards that are no box, from where their cells lie in space.

use crate::question::Cell;

/// Towards the front, downwards, and to the right.
pub type Point = [f64; 3];

#[derive(Clone)]
pub struct Shape {
    pub name: &'static str,
    pub measures: Vec<usize>,
    /// Of the rectangle that holds it.
    pub sides: [usize; 2],
    /// The middle of each place of the rectangle that is within the outline, from their centroid.
    pub middles: Vec<Option<Point>>,
    /// On a box's surface: each square's corners, in order round it.
    squares: Vec<Option<Square>>,
}

type Corner = [usize; 3];
type Square = [Corner; 4];

fn is_near(a: Point, b: Point) -> bool {
    (0..3).all(|axis| (a[axis] - b[axis]).abs() < 1e-6)
}

/// So far in the plane, at so many degrees anticlockwise from the right.
fn stride(from: Point, length: f64, degrees: f64) -> Point {
    let (up, right) = degrees.to_radians().sin_cos();
    [0.0, from[1] - length * up, from[2] + length * right]
}

impl Shape {
    pub fn new(name: &'static str, measures: &[usize]) -> Self {
        let n = measures[0];
        let sides = match name {
            "rhombus" => [n, measures[1]],
            "hexagon" => [2 * n - 1; 2],
            "surface" => [2 * n + measures[1], 2 * n + 2 * measures[2]],
            _ => [n; 2],
        };
        let squares = if name == "surface" { folded_net(measures, sides) } else { Vec::new() };
        let middle = |place: usize| {
            let [row, column] = [place / sides[1], place % sides[1]];
            let [y, x] = [row as f64, column as f64];
            let from_edge = |at: usize| at.min(n - 1 - at);
            let hexagon = [0.0, y * 0.75f64.sqrt(), x + y / 2.0];
            match name {
                "rhombus" => Some(hexagon),
                "triangle" => (n - 1 - column <= row).then_some(hexagon),
                "hexagon" => ((row + column).abs_diff(2 * (n - 1)) < n).then_some(hexagon),
                "cross" => (from_edge(row).max(from_edge(column)) >= n / 3).then_some([0.0, y, x]),
                "diamond" => {
                    (2 * (from_edge(row) + from_edge(column) + 1) >= n).then_some([0.0, y, x])
                }
                _ => squares[place].map(|square: Square| {
                    [0, 1, 2].map(|axis| (square[0][axis] + square[2][axis]) as f64 / 2.0)
                }),
            }
        };
        let mut middles = Vec::from_iter((0..sides[0] * sides[1]).map(middle));
        let count = middles.iter().flatten().count() as f64;
        for axis in 0..3 {
            let mean = middles.iter().flatten().map(|point| point[axis]).sum::<f64>() / count;
            middles.iter_mut().flatten().for_each(|point| point[axis] -= mean);
        }
        Self { name, measures: measures.into(), sides, middles, squares }
    }

    pub fn has_hexagons(&self) -> bool {
        ["rhombus", "triangle", "hexagon"].contains(&self.name)
    }

    pub fn at(&self, point: Point) -> Option<Cell> {
        self.middles.iter().position(|middle| middle.is_some_and(|middle| is_near(middle, point)))
    }

    /// For each direction of the leap, the places that it lands on if it is made again and again.
    pub fn lines(&self, from: Cell, (a, b): (i32, i32)) -> Vec<Vec<Cell>> {
        let Some(start) = self.middles[from] else { return Vec::new() };
        let mut lines = Vec::new();
        for (first, second) in [(a, b), (b, a)] {
            if self.name == "surface" {
                lines.extend(self.round_the_box(from, first, second));
                continue;
            }
            for (heading, turn) in (0..6).flat_map(|sixth| [(sixth, -1), (sixth, 1)]) {
                let leap = |&point: &Point| {
                    let corner = stride(point, first.into(), (60 * heading).into());
                    Some(stride(corner, second.into(), (60 * (heading + turn)).into()))
                };
                let points = std::iter::successors(leap(&start), leap);
                lines.push(points.map_while(|point| self.at(point)).collect());
            }
        }
        lines
    }

    /// The square beyond one of a square's edges, and its own number for that edge.
    fn beyond(&self, (place, edge): (Cell, usize)) -> (Cell, usize) {
        let own = self.squares[place].unwrap();
        let ends = [own[edge], own[(edge + 1) % 4]];
        let edges = (0..self.squares.len()).flat_map(|other| (0..4).map(move |edge| (other, edge)));
        let mut others = edges.filter(|&(other, _)| other != place);
        let is_shared = |&(other, edge): &(Cell, usize)| {
            self.squares[other].is_some_and(|square| {
                ends.contains(&square[edge]) && ends.contains(&square[(edge + 1) % 4])
            })
        };
        others.find(is_shared).unwrap()
    }

    /// Straight on is out by the edge opposite the way in, and a turn is out by one beside it.
    fn round_the_box(&self, from: Cell, first: i32, second: i32) -> Vec<Vec<Cell>> {
        let ahead = |state, steps: i32| {
            (0..steps).fold(state, |state, _| {
                let (place, edge) = self.beyond(state);
                (place, (edge + 2) % 4)
            })
        };
        let line = |edge: usize, turn: usize| {
            let (corner, edge) = ahead((from, edge), first);
            let end = ahead((corner, (edge + turn) % 4), second);
            // Only a straight leap is repeated.
            let onward = std::iter::successors(Some(end), |&end| Some(ahead(end, second)));
            let most = if first == 0 { self.squares.len() } else { 1 };
            onward.take(most).map(|state| state.0).collect()
        };
        (0..4).flat_map(|edge| [line(edge, 1), line(edge, 3)]).collect()
    }

    /// The image of each place, if the map takes the outline to itself.
    pub fn motion(&self, map: impl Fn(Point) -> Point) -> Option<Vec<Cell>> {
        let image = |(place, middle): (Cell, &Option<Point>)| match middle {
            Some(middle) => self.at(map(*middle)),
            None => Some(place),
        };
        self.middles.iter().enumerate().map(image).collect()
    }

    /// About the axis that points to the front, after any exchange of left and right.
    pub fn turned(&self, degrees: f64, is_mirrored: bool) -> Option<Vec<Cell>> {
        let (sine, cosine) = degrees.to_radians().sin_cos();
        self.motion(|[z, y, x]| {
            let x = if is_mirrored { -x } else { x };
            [z, cosine * y + sine * x, cosine * x - sine * y]
        })
    }

    pub fn motions(&self) -> Vec<Vec<Cell>> {
        if self.has_hexagons() {
            let ways = (0..12).map(|way| self.turned(f64::from(way / 2 * 60), way % 2 == 1));
            return ways.flatten().collect();
        }
        let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
        let way = |way: usize| {
            let sign = |axis: usize| if way >> axis & 1 == 1 { -1.0 } else { 1.0 };
            self.motion(|point| [0, 1, 2].map(|axis| sign(axis) * point[orders[way / 8][axis]]))
        };
        (0..48).filter_map(way).collect()
    }
}

/// The faces as the manual lays them out. Each is given by where its top left corner is on the net and
/// on the box, and by which way its rows and its columns run there.
fn folded_net(measures: &[usize], sides: [usize; 2]) -> Vec<Option<Square>> {
    let &[a, b, c] = measures else { unreachable!() };
    let (front, down, right) = ([1, 0, 0], [0, 1, 0], [0, 0, 1]);
    let (back, left) = ([-1, 0, 0], [0, 0, -1]);
    let faces = [
        ([0, a], [a, c], [0, 0, 0], front, right),
        ([a, 0], [b, a], [0, 0, 0], down, front),
        ([a, a], [b, c], [a, 0, 0], down, right),
        ([a, a + c], [b, a], [a, 0, c], down, back),
        ([a, 2 * a + c], [b, c], [0, 0, c], down, left),
        ([a + b, a], [a, c], [a, b, 0], back, right),
    ];
    let mut squares = vec![None; sides[0] * sides[1]];
    for ([top, first], [rows, columns], origin, along_rows, along_columns) in faces {
        for (row, column) in (0..rows * columns).map(|place| (place / columns, place % columns)) {
            let corner = |[y, x]: [usize; 2]| {
                let [y, x] = [row + y, column + x].map(|steps| steps as isize);
                let moved = |i: usize| y * along_rows[i] + x * along_columns[i];
                [0, 1, 2].map(|i| origin[i].checked_add_signed(moved(i)).unwrap())
            };
            let square = [[0, 0], [0, 1], [1, 1], [1, 0]].map(corner);
            squares[(top + row) * sides[1] + first + column] = Some(square);
        }
    }
    squares
}
