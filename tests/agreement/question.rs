//! A question as the manual words it, and its board's geometry.

use std::fmt;

/// A place in the box, in reading order.
pub type Cell = usize;
pub type Move = [Cell; 2];

#[derive(Clone, Default)]
pub struct Question {
    pub sides: Vec<usize>,
    pub wraps: Vec<bool>,
    pub holes: Vec<Cell>,
    pub leaps: Vec<(i32, i32)>,
    pub euclidean: bool,
    pub closed: bool,
    pub start: Option<Cell>,
    pub end: Option<Cell>,
    pub begun: Vec<Cell>,
    pub symmetry: Option<&'static str>,
    pub through: Vec<Move>,
    pub avoid: Vec<Move>,
    pub clues: Vec<(Cell, usize)>,
    pub checkpoints: Vec<Cell>,
    /// One for each of [`Self::cells`], or none.
    pub letters: Vec<char>,
    pub words: Vec<char>,
}

impl Question {
    pub fn size(&self) -> usize {
        self.sides.iter().product()
    }

    pub fn cells(&self) -> Vec<Cell> {
        (0..self.size()).filter(|cell| !self.holes.contains(cell)).collect()
    }

    pub fn coords(&self, cell: Cell) -> Vec<usize> {
        let stride = |axis: usize| self.sides[axis + 1..].iter().product::<usize>();
        (0..self.sides.len()).map(|axis| cell / stride(axis) % self.sides[axis]).collect()
    }

    pub fn cell(&self, coords: &[usize]) -> Cell {
        coords.iter().zip(&self.sides).fold(0, |cell, (x, side)| cell * side + x)
    }

    /// Every vector by which the piece moves.
    fn vectors(&self) -> Vec<Vec<i32>> {
        let reach = self.leaps.iter().map(|(a, b)| (a * a + b * b).isqrt()).max().unwrap();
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
            self.leaps.iter().any(|&(a, b)| {
                let is_leap = steps == [a, b] || a == 0 && steps == [b];
                is_leap || self.euclidean && length == a * a + b * b
            })
        });
        all
    }

    /// For each place, the cells that are a move away.
    pub fn moves(&self) -> Vec<Vec<Cell>> {
        let vectors = self.vectors();
        let from = |cell: Cell| {
            let coords = self.coords(cell);
            let land = |vector: &Vec<i32>| {
                let along = |axis: usize| {
                    let side = self.sides[axis] as i32;
                    let x = coords[axis] as i32 + vector[axis];
                    (self.wraps[axis] || (0..side).contains(&x))
                        .then(|| x.rem_euclid(side) as usize)
                };
                Some(self.cell(&(0..coords.len()).map(along).collect::<Option<Vec<_>>>()?))
            };
            let mut targets = Vec::from_iter(vectors.iter().filter_map(land));
            targets.retain(|target| *target != cell && !self.holes.contains(target));
            targets.sort();
            targets.dedup();
            targets
        };
        (0..self.size()).map(from).collect()
    }

    /// The image of each place, if side `i` is made from side `way[i].0`, reversed if `way[i].1`.
    /// `None` if that changes the board.
    pub fn motion(&self, way: &[(usize, bool)]) -> Option<Vec<Cell>> {
        let side = |axis: usize| (self.sides[axis], self.wraps[axis]);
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
        self.holes.iter().all(|&hole| self.holes.contains(&images[hole])).then_some(images)
    }

    /// Every rotation and reflection of the board.
    pub fn motions(&self) -> Vec<Vec<Cell>> {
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
        Vec::from_iter(self.sides.iter().map(usize::to_string)).join("x")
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
        let moves = |moves: &[Move]| Vec::from_iter(moves.iter().map(|ends| names(ends).join("-")));
        let wrap = match self.wraps[self.wraps.len() - 2..] {
            [true, true] => Some("both"),
            [true, false] => Some("ranks"),
            [false, true] => Some("files"),
            _ => None,
        };
        let leaps = Vec::from_iter(self.leaps.iter().map(|(a, b)| format!("{a},{b}")));
        let spaced = |letters: &[char]| {
            let text = Vec::from_iter(letters.iter().map(char::to_string)).join(" ");
            Vec::from_iter((!text.is_empty()).then_some(text))
        };
        let mut text = format!("piece={}", leaps.join("+"));
        for (option, values) in [
            ("euclidean", Vec::from_iter(self.euclidean.then(String::new))),
            ("closed", Vec::from_iter(self.closed.then(String::new))),
            ("holes", names(&self.holes)),
            ("wrap", Vec::from_iter(wrap.map(String::from))),
            ("start", names(self.start.as_slice())),
            ("end", names(self.end.as_slice())),
            ("begun", names(&self.begun)),
            ("symmetry", Vec::from_iter(self.symmetry.map(String::from))),
            ("through", moves(&self.through)),
            ("avoid", moves(&self.avoid)),
            ("clues", self.clues.iter().map(|(cell, n)| format!("{}:{n}", name(cell))).collect()),
            ("checkpoints", names(&self.checkpoints)),
            ("letters", spaced(&self.letters)),
            ("words", spaced(&self.words)),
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
