//! A question as the manual words it, and its board's geometry.

use crate::shape::Shape;
use std::fmt;

/// A place in the box, in reading order.
pub type Cell = usize;
pub type Move = [Cell; 2];

/// How a leap is made: as it is written after the leap.
pub const ONCE: &str = "";
pub const RIDING: &str = "-rider";
pub const UPWARD: &str = "-up";
pub type Part = ((i32, i32), &'static str);

#[derive(Clone, Default)]
pub struct Question {
    pub sides: Vec<usize>,
    pub wraps: Vec<bool>,
    pub shape: Option<Shape>,
    pub is_twisted: bool,
    /// Those within the outline.
    pub holes: Vec<Cell>,
    /// One, or two by turns.
    pub pieces: Vec<Vec<Part>>,
    pub whirling: bool,
    pub euclidean: bool,
    pub closed: bool,
    pub start: Option<Cell>,
    pub end: Option<Cell>,
    pub begun: Vec<Cell>,
    pub symmetry: Option<&'static str>,
    pub through: Vec<Move>,
    pub avoid: Vec<Move>,
    pub through_one_way: Vec<Move>,
    pub avoid_one_way: Vec<Move>,
    pub clues: Vec<(Cell, usize)>,
    pub checkpoints: Vec<Cell>,
    /// One for each of [`Self::cells`], or none.
    pub letters: Vec<char>,
    pub words: Vec<char>,
    pub with: Vec<(&'static str, usize)>,
}

impl Question {
    pub fn size(&self) -> usize {
        self.sides.iter().product()
    }

    pub fn cells(&self) -> Vec<Cell> {
        (0..self.size()).filter(|&cell| self.is_cell(cell)).collect()
    }

    fn is_cell(&self, place: Cell) -> bool {
        let is_within = self.shape.as_ref().is_none_or(|shape| shape.middles[place].is_some());
        let is_central = || self.offset(place).iter().all(|x| x.abs() < 1e-6);
        is_within && !self.holes.contains(&place) && !(self.whirling && is_central())
    }

    /// Downwards and to the right, from the middle of a board in a plane.
    fn offset(&self, cell: Cell) -> [f64; 2] {
        match &self.shape {
            Some(shape) => shape.middles[cell].map(|point| [point[1], point[2]]).unwrap(),
            None => [0, 1].map(|i| self.coords(cell)[i] as f64 - (self.sides[i] - 1) as f64 / 2.0),
        }
    }

    pub fn is_surface(&self) -> bool {
        self.shape.as_ref().is_some_and(|shape| shape.name == "surface")
    }

    pub fn has_hexagons(&self) -> bool {
        self.shape.as_ref().is_some_and(Shape::has_hexagons)
    }

    pub fn is_planar(&self) -> bool {
        self.sides.len() == 2 && !self.wraps.contains(&true) && !self.is_surface()
    }

    pub fn has(&self, way: &str) -> bool {
        self.pieces.iter().flatten().any(|part| part.1 == way)
    }

    pub fn is_one_way(&self) -> bool {
        let is_named = !self.through_one_way.is_empty() || !self.avoid_one_way.is_empty();
        self.whirling || self.has(UPWARD) || is_named
    }

    pub fn coords(&self, cell: Cell) -> Vec<usize> {
        let stride = |axis: usize| self.sides[axis + 1..].iter().product::<usize>();
        (0..self.sides.len()).map(|axis| cell / stride(axis) % self.sides[axis]).collect()
    }

    pub fn cell(&self, coords: &[usize]) -> Cell {
        coords.iter().zip(&self.sides).fold(0, |cell, (x, side)| cell * side + x)
    }

    /// Every vector of a leap among squares.
    fn vectors(&self, (a, b): (i32, i32)) -> Vec<Vec<i32>> {
        let reach = (a * a + b * b).isqrt();
        let mut all = vec![Vec::new()];
        for _ in &self.sides {
            let longer =
                |v: &Vec<i32>| Vec::from_iter((-reach..=reach).map(|x| [&v[..], &[x]].concat()));
            all = all.iter().flat_map(longer).collect();
        }
        all.retain(|vector| {
            let mut steps = Vec::from_iter(vector.iter().map(|x| x.abs()).filter(|&x| x > 0));
            steps.sort();
            let length: i32 = steps.iter().map(|x| x * x).sum();
            let is_leap = steps == [a, b] || a == 0 && steps == [b];
            is_leap || self.euclidean && length == a * a + b * b
        });
        all
    }

    /// The place at coordinates that may lie beyond the edges.
    fn wrapped(&self, mut coords: Vec<i32>) -> Option<Cell> {
        for (axis, &side) in self.sides.iter().enumerate().rev() {
            let side = side as i32;
            while !(0..side).contains(&coords[axis]) {
                coords[axis] -= side * self.wraps[axis].then_some(coords[axis].signum())?;
                if self.is_twisted && axis == 1 {
                    coords[0] = self.sides[0] as i32 - 1 - coords[0];
                }
            }
        }
        Some(self.cell(&Vec::from_iter(coords.iter().map(|&x| x as usize))))
    }

    /// For each direction of a part, the places that it lands on if it is made again and again.
    fn lines(&self, from: Cell, (leap, way): Part) -> Vec<Vec<Cell>> {
        if let Some(shape) = self.shape.as_ref().filter(|it| it.has_hexagons() || self.is_surface())
        {
            return shape.lines(from, leap);
        }
        let coords = self.coords(from);
        let most = if way == RIDING { 2 * self.size() as i32 } else { 1 };
        let line = |vector: Vec<i32>| {
            let beyond =
                |times| coords.iter().zip(&vector).map(move |(&x, v)| x as i32 + times * v);
            (1..=most).map_while(|times| self.wrapped(beyond(times).collect())).collect()
        };
        let vectors = self.vectors(leap).into_iter();
        vectors.filter(|vector| way != UPWARD || vector[0] < 0).map(line).collect()
    }

    /// For each place, the cells to which a move of one piece leads.
    pub fn moves(&self, piece: &[Part]) -> Vec<Vec<Cell>> {
        let from = |cell: Cell| {
            let mut targets = Vec::new();
            for &part in piece.iter().filter(|_| self.is_cell(cell)) {
                let most = if part.1 == RIDING { usize::MAX } else { 1 };
                for line in self.lines(cell, part) {
                    targets.extend(line.into_iter().take(most).take_while(|&to| self.is_cell(to)));
                }
            }
            let is_anticlockwise = |to: Cell| {
                let [[y, x], [v, u]] = [cell, to].map(|end| self.offset(end));
                y * u - x * v > 1e-6
            };
            targets.retain(|&to| to != cell && (!self.whirling || is_anticlockwise(to)));
            targets.sort();
            targets.dedup();
            targets
        };
        (0..self.size()).map(from).collect()
    }

    fn keeps_holes(&self, images: &[Cell]) -> bool {
        self.holes.iter().all(|&hole| !self.is_cell(images[hole]))
    }

    /// The image of each place, if side `i` is made from side `way[i].0`, reversed if `way[i].1`.
    /// `None` if that changes the board.
    pub fn motion(&self, way: &[(usize, bool)]) -> Option<Vec<Cell>> {
        let side = |axis: usize| (self.sides[axis], self.wraps[axis], self.is_twisted && axis == 1);
        if way.iter().enumerate().any(|(axis, &(from, _))| side(axis) != side(from)) {
            return None;
        }
        let image = |cell: Cell| {
            let coords = self.coords(cell);
            let along = |&(from, is_reversed): &(usize, bool)| {
                if is_reversed { self.sides[from] - 1 - coords[from] } else { coords[from] }
            };
            self.cell(&Vec::from_iter(way.iter().map(along)))
        };
        let images = Vec::from_iter((0..self.size()).map(image));
        self.keeps_holes(&images).then_some(images)
    }

    /// Every rotation and reflection of the board.
    pub fn motions(&self) -> Vec<Vec<Cell>> {
        if let Some(shape) = &self.shape {
            return shape.motions().into_iter().filter(|way| self.keeps_holes(way)).collect();
        }
        let mut ways: Vec<Vec<(usize, bool)>> = vec![Vec::new()];
        for _ in &self.sides {
            let mut longer = Vec::new();
            for way in &ways {
                for from in (0..self.sides.len()).filter(|&a| way.iter().all(|to| to.0 != a)) {
                    longer.extend([false, true].map(|back| [&way[..], &[(from, back)]].concat()));
                }
            }
            ways = longer;
        }
        ways.iter().filter_map(|way| self.motion(way)).collect()
    }

    /// The motions of which a tour with this symmetry must have one. They act on every layer.
    pub fn turns(&self, symmetry: &str) -> Vec<Vec<Cell>> {
        if let Some(shape) = &self.shape {
            let ways = match symmetry {
                "quarter" if shape.has_hexagons() => Vec::new(),
                "quarter" => vec![shape.turned(90.0, false)],
                "mirror" => vec![shape.turned(0.0, true), shape.turned(180.0, true)],
                _ => vec![shape.turned(180.0, false)],
            };
            return ways.into_iter().flatten().filter(|way| self.keeps_holes(way)).collect();
        }
        let file = self.sides.len() - 1;
        let rank = file - 1;
        let ways = match symmetry {
            "quarter" => vec![[(file, false), (rank, true)]],
            "mirror" => vec![[(rank, false), (file, true)], [(rank, true), (file, false)]],
            _ => vec![[(rank, true), (file, true)]],
        };
        let whole = |way| Vec::from_iter((0..rank).map(|axis| (axis, false)).chain(way));
        ways.into_iter().filter_map(|way| self.motion(&whole(way))).collect()
    }

    pub fn board(&self) -> String {
        let spelt = |sides: &[usize]| Vec::from_iter(sides.iter().map(usize::to_string)).join("x");
        match &self.shape {
            Some(shape) => format!("{}:{}", shape.name, spelt(&shape.measures)),
            None => spelt(&self.sides),
        }
    }

    /// The conditions, as in an address.
    pub fn conditions(&self) -> String {
        let name = |cell: &Cell| {
            format!(
                "({})",
                Vec::from_iter(self.coords(*cell).iter().map(usize::to_string)).join(",")
            )
        };
        let names = |cells: &[Cell]| Vec::from_iter(cells.iter().map(name));
        let moves = |either_way: &[Move], one_way: &[Move]| {
            let one_way = one_way.iter().map(|ends| names(ends).join(">"));
            Vec::from_iter(either_way.iter().map(|ends| names(ends).join("-")).chain(one_way))
        };
        let wrap = match self.wraps[self.wraps.len() - 2..] {
            [true, true] if self.is_twisted => Some("klein"),
            [false, true] if self.is_twisted => Some("mobius"),
            [true, true] => Some("both"),
            [true, false] => Some("ranks"),
            [false, true] => Some("files"),
            _ => None,
        };
        let piece = |parts: &Vec<Part>| {
            Vec::from_iter(parts.iter().map(|((a, b), way)| format!("{a},{b}{way}"))).join("+")
        };
        let spaced = |letters: &[char]| {
            let text = Vec::from_iter(letters.iter().map(char::to_string)).join(" ");
            Vec::from_iter((!text.is_empty()).then_some(text))
        };
        let mut text = format!("piece={}", Vec::from_iter(self.pieces.iter().map(piece)).join("/"));
        for (option, values) in [
            ("euclidean", Vec::from_iter(self.euclidean.then(String::new))),
            ("whirling", Vec::from_iter(self.whirling.then(String::new))),
            ("closed", Vec::from_iter(self.closed.then(String::new))),
            ("holes", names(&self.holes)),
            ("wrap", Vec::from_iter(wrap.map(String::from))),
            ("start", names(self.start.as_slice())),
            ("end", names(self.end.as_slice())),
            ("begun", names(&self.begun)),
            ("symmetry", Vec::from_iter(self.symmetry.map(String::from))),
            ("through", moves(&self.through, &self.through_one_way)),
            ("avoid", moves(&self.avoid, &self.avoid_one_way)),
            ("clues", self.clues.iter().map(|(cell, n)| format!("{}:{n}", name(cell))).collect()),
            ("checkpoints", names(&self.checkpoints)),
            ("letters", spaced(&self.letters)),
            ("words", spaced(&self.words)),
            ("with", self.with.iter().map(|(name, value)| format!("{name}={value}")).collect()),
        ] {
            if !values.is_empty() {
                text += &format!("&{option}={}", values.join(","));
            }
        }
        text
    }
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "board={}&{}", self.board(), self.conditions())
    }
}
