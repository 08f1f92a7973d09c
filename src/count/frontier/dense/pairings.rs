//! Which matchings of the loose ends are given room.
//!
//! On a planar graph no two paths cross, so that of the 135,135 matchings of 14 ends only 429 can
//! occur. That holds if the frontier's digits go round the swept part in order.

/// The matchings of k pairs: (2k − 1)!!.
pub const MATCHINGS: [u32; 10] = [1, 1, 3, 15, 105, 945, 10_395, 135_135, 2_027_025, 34_459_425];
/// The most loose ends of any kind of pairings.
pub const MAX_ENDS: u32 = 22;

/// The mate of each end.
pub type Mates = [u8; MAX_ENDS as usize];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pairings {
    All,
    Uncrossed,
    /// The lowest end is the hub, whose path may cross the others.
    UncrossedButLowest,
}

fn catalan(pairs: u32) -> f64 {
    (0..pairs).map(f64::from).fold(1.0, |number, k| number * (4.0 * k + 2.0) / (k + 2.0))
}

impl Pairings {
    pub fn most_ends(self) -> u32 {
        if self == Self::All { 2 * (MATCHINGS.len() as u32 - 1) } else { MAX_ENDS }
    }

    /// How many there are of so many pairs.
    pub fn count(self, pairs: u32) -> f64 {
        match self {
            _ if pairs == 0 => 1.0,
            Self::All => (1..2 * pairs).step_by(2).map(f64::from).product(),
            Self::Uncrossed => catalan(pairs),
            Self::UncrossedButLowest => f64::from(2 * pairs - 1) * catalan(pairs - 1),
        }
    }

    /// The uncrossed kinds, listed in ascending order.
    pub fn list(self, pairs: u32) -> Vec<Mates> {
        let ends = Vec::from_iter(0..2 * pairs as u8);
        let mut all = matchings(&ends, self == Self::UncrossedButLowest);
        all.sort_unstable();
        all
    }
}

fn matchings(ends: &[u8], first_may_cross: bool) -> Vec<Mates> {
    let Some((&first, rest)) = ends.split_first() else { return vec![Mates::default()] };
    let mut all = Vec::new();
    for place in (0..rest.len()).step_by(if first_may_cross { 1 } else { 2 }) {
        let (inside, outside) = if first_may_cross {
            (&[][..], [&rest[..place], &rest[place + 1..]].concat())
        } else {
            (&rest[..place], rest[place + 1..].to_vec())
        };
        let outside = matchings(&outside, false);
        for inner in matchings(inside, false) {
            for outer in &outside {
                let mut mates: Mates = std::array::from_fn(|end| inner[end] | outer[end]);
                mates[usize::from(first)] = rest[place];
                mates[usize::from(rest[place])] = first;
                all.push(mates);
            }
        }
    }
    all
}
