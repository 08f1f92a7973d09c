//! Tour number k of a family, and uniformly random ones, without listing the others.
//!
//! A tour is a pair of half-tours, one in each domino set, whose inner ends are two files apart.
//! The pairs with given ends make a block, numbered like the cells of a table. The board's
//! symmetries permute the blocks, so geometrically distinct tours take one block from each orbit:
//! the one whose link is furthest left. A block that is its own image pairs a list of half-tours
//! with its own mirror images; it keeps one triangle, and its diagonal is the symmetric tours.

use super::automaton::Automaton;
use super::sweep;
use super::walks::{Ends, Walks, choose};
use super::{halves::HalfTour, why_none};
pub use crate::count::list::Pick;
use crate::count::list::{End, Member, Visit, first_index};
use crate::count::{CountError, Family, Reason};
use crate::error::{Result, refuse};
use crate::run::{Control, Outcome};
use crate::tour::{Route, Tour};
use dashu_int::ops::{BitTest, DivRem, SquareRoot, UnsignedAbs};
use dashu_int::{IBig, UBig};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use serde::{Deserialize, Serialize};

/// The longest board whose tours are built one by one. Memory grows as the square of the length.
pub const MAX_BUILT_FILES: u32 = 4000;

/// What to browse. Files count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Collection {
    Family(Family),
    /// Distinct tours whose link joins this file to the next but one.
    Linked(u32),
    /// Distinct tours from a file of one domino set to a file of the other: what G(i,j) counts.
    Between(u32, u32),
    /// What H(i) counts, or with the outer end too, H(i,j).
    HalfTours {
        inner: u32,
        outer: Option<u32>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Browse {
    pub files: u32,
    pub collection: Collection,
    pub pick: Pick,
    /// How many to build.
    pub size: u32,
}

/// Numbers are in decimal, from 1.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Page {
    pub total: String,
    pub members: Vec<(String, Route)>,
    /// Where the pages before and after this one start.
    pub previous: Option<String>,
    pub next: Option<String>,
    /// Where the last page starts, unless this is it.
    pub last: Option<String>,
    /// Why the collection is empty, where a theorem says.
    pub reason: Option<Reason>,
}

pub fn check_length(files: u32) -> Result<()> {
    if files == 0 || files > MAX_BUILT_FILES {
        refuse!(CountError::LengthNotBuilt { files });
    }
    Ok(())
}

pub fn browse(request: &Browse, control: &Control) -> Outcome<Page> {
    let &Browse { files, collection, ref pick, size } = request;
    let automaton = Automaton::new(collection.family().restriction());
    let mut ranking = Ranking::new(&automaton, files, collection, control)?;
    let total = ranking.total.clone();
    let mut page = Page { total: total.to_string(), ..Page::default() };
    if total.is_zero() {
        let tours = !matches!(collection, Collection::HalfTours { .. });
        page.reason = why_none(files, collection.family()).filter(|_| tours);
        return Ok(page);
    }
    let indices: Vec<IBig> = match pick {
        Pick::From(text) | Pick::Sorted(_, text) => {
            let first = parse_number(text, &total)?;
            page.previous = (first > IBig::ONE).then(|| (&first - size).max(IBig::ONE).to_string());
            page.next =
                Some(&first + size).filter(|next| *next <= total).map(|next| next.to_string());
            page.last = page.next.as_ref().map(|_| (&total - size + 1u8).to_string());
            (0..size).map(|step| &first + step - 1).take_while(|index| *index < total).collect()
        }
        Pick::Random(seed) => {
            let mut random = ChaCha8Rng::seed_from_u64((*seed).into());
            (0..size).map(|_| below(&total, &mut random)).collect()
        }
    };
    control.stage("Building the tours");
    for (done, index) in (1..).zip(indices) {
        page.members.push(((&index + 1u8).to_string(), ranking.member(index, control)?));
        control.advance(done, size.into());
    }
    Ok(page)
}

/// The same tours in the same order, one at a time.
pub fn list(
    files: u32,
    family: Family,
    pick: &Pick,
    visit: Visit,
    control: &Control,
) -> Outcome<End> {
    let automaton = Automaton::new(family.restriction());
    let mut ranking = Ranking::new(&automaton, files, Collection::Family(family), control)?;
    let total = ranking.total.clone();
    if total.is_zero() {
        return Ok(End::empty(why_none(files, family).unwrap_or(Reason::SweepExhausted)));
    }
    let indices: Box<dyn Iterator<Item = IBig>> = match pick {
        Pick::From(text) | Pick::Sorted(_, text) => {
            let first = parse_number(text, &total)? - 1u8;
            let following = std::iter::successors(Some(first), |index| Some(index + 1u8));
            Box::new(following.take_while(|index| *index < total))
        }
        Pick::Random(seed) => {
            let mut random = ChaCha8Rng::seed_from_u64((*seed).into());
            let total = &total;
            Box::new(std::iter::repeat_with(move || below(total, &mut random)))
        }
    };
    control.stage("Listing the tours");
    let mut end =
        End { total: Some(total.to_string()), has_more: false, can_jump: true, reason: None };
    for index in indices {
        let number = Some((&index + 1u8).to_string());
        let tour = Tour::from_solver(ranking.member(index, control)?)?;
        end.has_more = visit(Member { number, tour }).is_break();
        if end.has_more {
            break;
        }
    }
    Ok(end)
}

fn parse_number(text: &str, total: &IBig) -> Result<IBig> {
    Ok(IBig::from(first_index(text, Some(&total.unsigned_abs()))?) + 1u8)
}

/// Uniform, by rejection.
pub(super) fn below(total: &IBig, random: &mut ChaCha8Rng) -> IBig {
    let mut bytes = vec![0; total.bit_len().div_ceil(8)];
    loop {
        random.fill_bytes(&mut bytes);
        let candidate =
            IBig::from(UBig::from_le_bytes(&bytes) >> (8 * bytes.len() - total.bit_len()));
        if candidate < *total {
            return candidate;
        }
    }
}

impl Collection {
    fn family(self) -> Family {
        if let Self::Family(family) = self { family } else { Family::Geometric }
    }
}

#[derive(Clone, Copy)]
enum Block {
    Halves(Ends),
    /// Every half-tour with the first ends, linked to every one with the second.
    Table(Ends, Ends),
    /// Half-tour a linked to the mirror image of half-tour b, for a ≤ b.
    Triangle(Ends),
    /// The same for a = b.
    Diagonal(Ends),
}

/// A collection, numbered.
pub(super) struct Ranking<'a> {
    automaton: &'a Automaton,
    files: u32,
    directed: bool,
    blocks: Vec<(Block, IBig)>,
    pub total: IBig,
    /// The last used for each half. Neighbouring numbers mostly share them.
    walks: [Option<Walks<'a>>; 2],
}

impl<'a> Ranking<'a> {
    /// The automaton is that of the collection's restriction.
    pub fn new(
        automaton: &'a Automaton,
        files: u32,
        collection: Collection,
        control: &Control,
    ) -> Outcome<Self> {
        check_length(files)?;
        let (outers, furthest) = match collection {
            Collection::Family(_) => ([None; 2], 0),
            Collection::Linked(file) => ([None; 2], file + 2),
            Collection::Between(i, j) => ([Some(i), Some(j)], i.max(j)),
            Collection::HalfTours { inner, outer } => ([outer; 2], inner.max(outer.unwrap_or(0))),
        };
        if furthest >= files {
            refuse!(CountError::FileOffBoard { files, file: furthest });
        }
        control.stage("Sweeping the files");
        let first = sweep::row(automaton, files, outers[0], control)?;
        let second = if outers[0] == outers[1] {
            first.clone()
        } else {
            sweep::row(automaton, files, outers[1], control)?
        };
        let blocks = match collection {
            Collection::HalfTours { inner, outer } => {
                vec![(Block::Halves(Ends { inner, outer }), first[inner as usize].clone())]
            }
            _ => blocks(collection, outers, [&first, &second]),
        };
        let directed = collection == Collection::Family(Family::Directed);
        let total = blocks.iter().map(|block| &block.1).sum::<IBig>() << usize::from(directed);
        Ok(Self { automaton, files, directed, blocks, total, walks: [None, None] })
    }

    fn walks(&mut self, half: usize, ends: Ends, control: &Control) -> Outcome<&Walks<'a>> {
        let walks = match self.walks[half].take().filter(|walks| walks.ends == ends) {
            Some(walks) => walks,
            None => Walks::new(self.automaton, self.files, ends, control)?,
        };
        Ok(self.walks[half].insert(walks))
    }

    /// `index` is from 0, and below the total.
    pub fn member(&mut self, index: IBig, control: &Control) -> Outcome<Route> {
        control.check()?;
        let backwards = self.directed && index.bit(0);
        let mut index = index >> usize::from(self.directed);
        let (first, second): (HalfTour, HalfTour) =
            match choose(&mut index, self.blocks.iter().map(|(block, size)| (*block, size))) {
                Block::Halves(ends) => {
                    return Ok(self.walks(0, ends, control)?.half_tour(index).route(0));
                }
                Block::Table(first, second) => {
                    let walks = self.walks(1, second, control)?;
                    let (row, column) = index.div_rem(walks.count());
                    let second = walks.half_tour(column);
                    (self.walks(0, first, control)?.half_tour(row), second)
                }
                Block::Triangle(ends) => {
                    let row = (IBig::from((&index * 8u8 + 1u8).sqrt()) - 1u8) / 2u8;
                    let column = index - triangle(&row);
                    let walks = self.walks(0, ends, control)?;
                    (walks.half_tour(column), walks.half_tour(row).mirrored())
                }
                Block::Diagonal(ends) => {
                    let half = self.walks(0, ends, control)?.half_tour(index);
                    (half.clone(), half.mirrored())
                }
            };
        let route = first.linked_to(&second);
        Ok(Tour::from_solver(if backwards { route.reversed() } else { route })?.into_route())
    }
}

/// 1 + 2 + … + n.
pub(super) fn triangle(n: &IBig) -> IBig {
    n * (n + 1u8) / 2u8
}

/// `halves` counts each set's half-tours by their inner end, given its outer end.
fn blocks(
    collection: Collection,
    outers: [Option<u32>; 2],
    halves: [&[IBig]; 2],
) -> Vec<(Block, IBig)> {
    let files = halves[0].len() as u32;
    let family = collection.family();
    let links = (2..files).flat_map(|right| [(right - 2, right), (right, right - 2)]);
    let wanted = |&(a, b): &(u32, u32)| {
        !matches!(collection,
        Collection::Linked(left) if left.min(files - 3 - left) != a.min(b))
    };
    let block = |(a, b): (u32, u32)| {
        let first = Ends { inner: a, outer: outers[0] };
        let second = Ends { inner: b, outer: outers[1] };
        let rows = &halves[0][a as usize];
        let columns = &halves[1][b as usize];
        let mirrored = (first.mirrored(files), second.mirrored(files));
        let images = [(second, first), mirrored, (mirrored.1, mirrored.0)];
        let repeats = images
            .iter()
            .any(|image| [image.0.outer, image.1.outer] == outers && *image < (first, second));
        match (family, second == mirrored.0) {
            (Family::Diagrams | Family::Directed, _) => {
                Some((Block::Table(first, second), rows * columns))
            }
            _ if repeats => None,
            (Family::Symmetric, true) => Some((Block::Diagonal(first), rows.clone())),
            (Family::Symmetric, false) => None,
            (_, true) => Some((Block::Triangle(first), triangle(rows))),
            (_, false) => Some((Block::Table(first, second), rows * columns)),
        }
    };
    links.filter(wanted).filter_map(block).collect()
}

/// G(i,j), from rows i and j of H.
pub(super) fn between(i: u32, j: u32, halves: [&[IBig]; 2]) -> IBig {
    blocks(Collection::Between(i, j), [Some(i), Some(j)], halves)
        .into_iter()
        .map(|block| block.1)
        .sum()
}
