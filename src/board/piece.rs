//! Pieces: leapers, riders, pieces that go one way, and two pieces by turns.
//!
//! The classical (a,b)-leaper changes one coordinate by a and another by b. The Euclidean one,
//! after Di Pietro and Ripà, makes any move of squared length a² + b², however many coordinates it
//! changes. Either is taken modulo the sides that wrap, so the Euclidean moves always include the
//! classical ones.

use super::{Board, BoardError, Cell, Shape};
use crate::error::{Error, Result, refuse};
use serde::{Deserialize, Serialize};

/// An (a,b) with a ≤ b.
pub type Leap = (u32, u32);

/// The longest leap along one side.
pub const MAX_LEAP: u32 = 4095;
/// The most leaps in one compound piece.
pub const MAX_LEAPS: usize = 16;

/// It may make any of its moves. Each list is ascending and distinct, and it has some move.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "UncheckedPiece")]
pub struct Piece {
    leaps: Vec<Leap>,
    euclidean: bool,
    rides: Vec<Leap>,
    upward: Vec<Leap>,
    whirls: bool,
    /// If it has these, it has no moves of its own.
    turns: Option<Box<[Piece; 2]>>,
}

/// A [`Piece`] as it is deserialised, on its way through the constructor.
#[derive(Deserialize)]
struct UncheckedPiece {
    leaps: Vec<Leap>,
    #[serde(default)]
    euclidean: bool,
    #[serde(default)]
    rides: Vec<Leap>,
    #[serde(default)]
    upward: Vec<Leap>,
    #[serde(default)]
    whirls: bool,
    #[serde(default)]
    turns: Option<Box<[Piece; 2]>>,
}

impl TryFrom<UncheckedPiece> for Piece {
    type Error = Error;

    fn try_from(piece: UncheckedPiece) -> Result<Self> {
        let moves = match piece.turns {
            Some(turns) => Self::taking_turns(*turns)?,
            None => Self::compound(piece.leaps, piece.rides, piece.upward)?,
        };
        Ok(moves.with_euclidean(piece.euclidean).with_whirling(piece.whirls))
    }
}

impl Piece {
    /// The classical piece with these leaps, each in either order.
    pub fn new(leaps: impl IntoIterator<Item = (u32, u32)>) -> Result<Self> {
        Self::compound(leaps.into_iter().collect(), Vec::new(), Vec::new())
    }

    /// With [`Self::leaps`], [`Self::rides`] and [`Self::upward`] leaps.
    pub fn compound(leaps: Vec<Leap>, rides: Vec<Leap>, upward: Vec<Leap>) -> Result<Self> {
        let [mut leaps, rides, mut upward] = [leaps, rides, upward].map(|mut list| {
            list.iter_mut().for_each(|leap| *leap = (leap.0.min(leap.1), leap.0.max(leap.1)));
            list.sort_unstable();
            list.dedup();
            list
        });
        leaps.retain(|leap| !rides.contains(leap));
        upward.retain(|leap| !rides.contains(leap) && !leaps.contains(leap));
        let piece = Self { leaps, rides, upward, ..Self::knight() };
        let all = piece.every_leap();
        if all.is_empty() || all.contains(&(0, 0)) {
            refuse!(BoardError::PieceNeverMoves);
        }
        if let Some(&leap) = all.iter().find(|leap| leap.1 > MAX_LEAP) {
            refuse!(BoardError::LeapTooLong { leap });
        }
        if all.len() > MAX_LEAPS {
            refuse!(BoardError::TooManyLeaps { leaps: all.len() });
        }
        Ok(piece)
    }

    /// Either may make the first move.
    pub fn taking_turns(pieces: [Self; 2]) -> Result<Self> {
        if pieces.iter().any(|piece| piece.has_direction() || piece.euclidean) {
            refuse!(BoardError::CannotTakeTurns);
        }
        Ok(Self { leaps: Vec::new(), turns: Some(pieces.into()), ..Self::knight() })
    }

    pub fn knight() -> Self {
        Self {
            leaps: vec![(1, 2)],
            euclidean: false,
            rides: Vec::new(),
            upward: Vec::new(),
            whirls: false,
            turns: None,
        }
    }

    pub fn with_euclidean(self, euclidean: bool) -> Self {
        Self { euclidean, ..self }
    }

    pub fn with_whirling(self, whirls: bool) -> Self {
        Self { whirls, ..self }
    }

    /// With the rules that are options of their own as another has them.
    pub fn with_rules_of(self, other: &Self) -> Self {
        self.with_euclidean(other.euclidean).with_whirling(other.whirls)
    }

    /// Those that it makes once, in any direction. They are all its moves if it [`Self::is_leaper`].
    pub fn leaps(&self) -> &[Leap] {
        &self.leaps
    }

    /// Those that it may repeat in one line, over any cell but a hole.
    pub fn rides(&self) -> &[Leap] {
        &self.rides
    }

    /// Those that it makes only towards the top of the board.
    pub fn upward(&self) -> &[Leap] {
        &self.upward
    }

    pub fn by_turns(&self) -> Option<&[Self; 2]> {
        self.turns.as_deref()
    }

    /// Of every kind, and of both pieces.
    pub fn every_leap(&self) -> Vec<Leap> {
        let mut all = [&self.leaps[..], &self.rides, &self.upward].concat();
        all.extend(self.by_turns().into_iter().flatten().flat_map(Self::every_leap));
        all
    }

    pub fn is_euclidean(&self) -> bool {
        self.euclidean
    }

    /// Whether every move goes strictly anticlockwise about the middle of the board.
    pub fn whirls(&self) -> bool {
        self.whirls
    }

    pub fn has_rides(&self) -> bool {
        !self.rides.is_empty() || self.by_turns().into_iter().flatten().any(Self::has_rides)
    }

    /// Whether some move may have no way back.
    pub fn is_one_way(&self) -> bool {
        self.whirls || !self.upward.is_empty()
    }

    /// Whether a move depends on its direction, or on the move before.
    pub fn has_direction(&self) -> bool {
        self.is_one_way() || self.turns.is_some()
    }

    pub fn is_leaper(&self) -> bool {
        self.rides.is_empty() && !self.has_direction()
    }

    /// Whether this is the knight, under either rule: on a flat board the two are the same.
    pub fn is_knight(&self) -> bool {
        self.leaps == [(1, 2)] && self.is_leaper()
    }

    /// a² + b² for each of its [`Self::leaps`].
    pub fn squared_lengths(&self) -> impl Iterator<Item = u32> + '_ {
        self.leaps.iter().map(|(a, b)| a * a + b * b)
    }

    /// Refuses a board on which some of its moves have no meaning.
    pub fn check_on(&self, board: &Board) -> Result<()> {
        self.check_on_shape(board)?;
        match self.shared_move(board) {
            Some(cells) => refuse!(BoardError::TurnsShareMove { cells, board: board.plain() }),
            None => Ok(()),
        }
    }

    /// As much of [`Self::check_on`] as no hole could change, for a board that may yet get more.
    pub fn check_on_shape(&self, board: &Board) -> Result<()> {
        let is_surface = matches!(board.shape(), Shape::Surface(_));
        let pieces = self.by_turns().into_iter().flatten().chain([self]);
        let rides_aslant = pieces.flat_map(Self::rides).any(|leap| leap.0 > 0);
        let has_top = board.ranks_and_files().is_some();
        let misfits = [
            (self.euclidean && !self.is_leaper(), "the Euclidean rule is for plain leapers"),
            (
                self.euclidean && !board.is_square_lattice(),
                "the Euclidean rule is for squares in a box, with no twist",
            ),
            (self.whirls && !board.is_planar(), "whirling needs a board that lies in a plane"),
            (self.whirls && self.turns.is_some(), "two pieces by turns cannot whirl"),
            (!self.upward.is_empty() && !has_top, "a move up the board needs squares in ranks"),
            (is_surface && rides_aslant, "a slanting line has no one way on at a box's corner"),
        ];
        if let Some((_, why)) = misfits.into_iter().find(|misfit| misfit.0) {
            refuse!(BoardError::PieceDoesNotSuit {
                piece: self.clone().into(),
                board: board.clone(),
                why
            });
        }
        Ok(())
    }

    /// A move that both of two pieces by turns can make.
    fn shared_move(&self, board: &Board) -> Option<[Cell; 2]> {
        let [first, second] = self.by_turns()?;
        // In a plane or a box, two leapers that differ never land together.
        let is_open = board.wraps() == 0 && !matches!(board.shape(), Shape::Surface(_));
        if is_open && !self.has_rides() && first.leaps.iter().all(|it| !second.leaps.contains(it)) {
            return None;
        }
        let (mut firsts, mut seconds) = (Vec::new(), Vec::new());
        board.cells().find_map(|from| {
            first.moves_from(board, from, &mut firsts);
            second.moves_from(board, from, &mut seconds);
            Some([from, *firsts.iter().find(|to| seconds.binary_search(to).is_ok())?])
        })
    }
}

impl Default for Piece {
    fn default() -> Self {
        Self::knight()
    }
}
