//! Tours of boxes so rich in Euclidean moves that listing them would cost more than the search,
//! such as {0,1,2}^k.
//!
//! The cells wait in a shuffled queue, and the piece always goes to the first that is a move away.
//! Cells with few moves are passed over most, so they gather at the front and are taken at the
//! first chance: Warnsdorff's rule, with no degree counted. At a dead end the path is turned by
//! Pósa's rotations. Both only measure the distance between two cells, about n/m times a step among
//! n cells with m moves each.

use crate::board::{Board, Cell};
use crate::graph::MAX_MOVES;
use crate::question::Question;
use crate::run::{Control, Outcome, Random, reserved};
use crate::search::{Answer, Method, accept, ruling_out};

/// With fewer moves than this on the board, or from the average cell, the general search is better.
const FEWEST_MOVES: u64 = 50_000;
const LEAST_DEGREE: u64 = 32;
/// The greatest n²/m that is attempted.
const MAX_WORK: u64 = 1 << 35;
/// The greatest squared length, so that the set of them is one word.
const LONGEST: u32 = 63;

/// The walk is given up after this many times the measurements expected.
const PATIENCE: u64 = 8;
/// Further measurements, for the turns at the end of the walk, which count most on a small board.
const SPARE_WORK: u64 = 1 << 22;
/// At a dead end, the path is first turned at one of so many of the nearest pivots.
const NEAR_PIVOTS: usize = 4;
/// Progress is reported after so many moves.
const MOVES_PER_REPORT: usize = 4096;
/// The lower bit of each pair.
const LOW_BITS: u64 = 0x5555_5555_5555_5555;

/// Finds a tour, or an obstruction at the centre or a corner, or declines. [`ruling_out::by_shape`]
/// must have passed.
pub fn search(question: &Question, seed: u32, control: &Control) -> Outcome<Option<Answer>> {
    let Question { board, piece, .. } = question;
    if board.is_hypercube() {
        return Ok(None);
    }
    if !piece.is_euclidean()
        || !board.is_plain()
        || piece.squared_lengths().any(|length| length > LONGEST)
    {
        return Ok(None);
    }
    let lengths = piece.squared_lengths().fold(0u64, |set, length| set | 1 << length);
    let size = u64::from(board.size());
    let moves = count_moves(board, lengths);
    let degree = moves / size;
    if moves < FEWEST_MOVES || degree < LEAST_DEGREE {
        return Ok(None);
    }
    // A graph that can be listed is left to the general search, unless the queue costs about as
    // little as the listing.
    let work = size * size / degree;
    if work > MAX_WORK || moves <= MAX_MOVES.into() && work > 2 * moves {
        return Ok(None);
    }
    if let Some(obstruction) = ruling_out::by_landmarks(question, control)? {
        return Ok(Some(Answer::None(obstruction)));
    }
    let budget = PATIENCE * work + SPARE_WORK;
    let is_leap = |length: u64| length <= LONGEST.into() && lengths >> length & 1 == 1;
    let sides = board.sides();
    let cells = if sides.iter().all(|&side| side <= 3) {
        // With 0, 1, 2 written as 00, 01, 11, a gap of 1 changes one bit of a pair and a gap of 2
        // both.
        let connects = |p: u64, q: u64| {
            let gaps = p ^ q;
            is_leap((gaps.count_ones() + 2 * (gaps & gaps >> 1 & LOW_BITS).count_ones()).into())
        };
        tour(
            question,
            seed,
            &Packing { sides, widths: vec![2; sides.len()], unary: true },
            connects,
            budget,
            control,
        )?
    } else {
        let widths = sides.iter().map(|side| side.next_power_of_two().ilog2()).collect();
        let packing = Packing { sides, widths, unary: false };
        let connects = |p, q| {
            is_leap(
                packing.fields(p).zip(packing.fields(q)).map(|(x, y)| x.abs_diff(y).pow(2)).sum(),
            )
        };
        tour(question, seed, &packing, connects, budget, control)?
    };
    cells.map(|cells| accept(question, cells, Method::ShuffledQueue, control)).transpose()
}

/// The ordered pairs of cells whose squared distance is in the set, as a product of one polynomial
/// for each side.
fn count_moves(board: &Board, lengths: u64) -> u64 {
    let mut pairs = [0; LONGEST as usize + 1];
    pairs[0] = 1;
    for &side in board.sides() {
        pairs = std::array::from_fn(|length| {
            let ways = |gap: usize| (u64::from(side) - gap as u64) * if gap == 0 { 1 } else { 2 };
            (0..=length.isqrt().min(side as usize - 1))
                .map(|gap| ways(gap) * pairs[length - gap * gap])
                .sum()
        });
    }
    (0..pairs.len()).filter(|length| lengths >> length & 1 == 1).map(|length| pairs[length]).sum()
}

/// A cell as one word with a field for each coordinate, so that measuring needs no division.
struct Packing<'a> {
    sides: &'a [u32],
    widths: Vec<u32>,
    /// Whether a field holds x as x ones.
    unary: bool,
}

impl Packing<'_> {
    /// The word, and whether the coordinates have an odd sum.
    fn pack(&self, mut cell: Cell) -> (u64, bool) {
        let mut word = 0;
        let mut sum = 0;
        for (side, width) in self.sides.iter().zip(&self.widths).rev() {
            let x = u64::from(cell % side);
            word = word << width | if self.unary { (1 << x) - 1 } else { x };
            sum += x;
            cell /= side;
        }
        (word, sum % 2 == 1)
    }

    #[inline]
    fn fields(&self, mut word: u64) -> impl Iterator<Item = u64> {
        self.widths.iter().map(move |width| {
            let field = word & ((1 << width) - 1);
            word >>= width;
            field
        })
    }

    fn unpack(&self, word: u64) -> Cell {
        let coords = self
            .fields(word)
            .map(|field| if self.unary { field.count_ones() } else { field as u32 });
        coords.zip(self.sides).fold(0, |cell, (x, side)| cell * side + x)
    }
}

/// `None` if `budget` distances are measured in vain.
fn tour(
    question: &Question,
    seed: u32,
    packing: &Packing,
    connects: impl Fn(u64, u64) -> bool,
    budget: u64,
    control: &Control,
) -> Outcome<Option<Vec<Cell>>> {
    control.stage("Shuffling the cells");
    let size = question.board.size();
    let mut random = Random::new(seed);
    // A lone fixed end is treated as the start. Failing both, a corner will do: no colour is
    // commoner than its own.
    let first = question.start.or(question.end).unwrap_or(0);
    let last = question.start.and(question.end);
    let (origin, odd_origin) = packing.pack(first);
    let alternates = question.piece.squared_lengths().all(|length| length % 2 == 1);

    // Where colours alternate, the first queue is for the colour of the origin. The front of a
    // queue is its last item.
    let shares = if alternates { [size.div_ceil(2); 2] } else { [size, 0] };
    let mut queues: [Vec<u64>; 2] = [reserved(shares[0] as usize)?, reserved(shares[1] as usize)?];
    for cell in (0..size).filter(|&cell| cell != first && Some(cell) != last) {
        control.check()?;
        let (word, odd) = packing.pack(cell);
        let queue = &mut queues[usize::from(alternates && odd != odd_origin)];
        queue.push(word);
        let length = queue.len();
        queue.swap(random.below(length), length - 1);
    }

    control.stage("Walking");
    let goal = last.map(|cell| packing.pack(cell).0).or(question.closed.then_some(origin));
    let mut path = reserved(size as usize)?;
    path.push(origin);
    let mut measured = 0;
    let mut turns = 0;
    loop {
        control.check()?;
        let at = path[path.len() - 1];
        let queue = &mut queues[usize::from(alternates) & path.len()];
        let waiting = queue.len();
        if let Some(place) = queue.iter().rposition(|&cell| connects(at, cell)) {
            path.push(queue.remove(place));
            measured += (waiting - place) as u64;
            turns = 0;
            if path.len() % MOVES_PER_REPORT == 0 {
                control.advance(path.len() as u64, size.into());
            }
        } else if waiting == 0 && goal.is_none_or(|goal| connects(at, goal)) {
            break;
        } else {
            // Near pivots are cheap; the longer the piece is stuck, the further back it looks.
            turns += 1;
            let pivots =
                (0..path.len().saturating_sub(2)).rev().filter(|&place| connects(at, path[place]));
            let Some(pivot) =
                pivots.take(1 + random.below(NEAR_PIVOTS + usize::isqrt(turns))).last()
            else {
                return Ok(None);
            };
            path[pivot + 1..].reverse();
            measured += (waiting + path.len() - pivot) as u64;
        }
        if measured > budget {
            return Ok(None);
        }
    }
    drop(queues);

    let mut cells = reserved(size as usize)?;
    for word in path {
        control.check()?;
        cells.push(packing.unpack(word));
    }
    cells.extend(last);
    if question.start.is_none() && question.end.is_some() {
        cells.reverse();
    }
    Ok(Some(cells))
}
