use super::*;
use crate::board::Symmetry;
use crate::magic::forms::{arithmetic_form, magic_origins};
use crate::run::{Progress, signal};
use crate::tour::beverley;
use std::sync::atomic::AtomicI32;

fn entries() -> Vec<Entry> {
    search(&Control::silent()).unwrap()
}

/// The tour in all sixteen orientations and directions.
fn images(tour: &Tour) -> impl Iterator<Item = Route> {
    Symmetry::all()
        .map(|symmetry| tour.transformed(symmetry))
        .flat_map(|image| [image.reversed(), image])
}

#[test]
fn the_totals_are_as_published() {
    let entries = entries();
    let forms = || entries.iter().flat_map(|entry| &entry.forms);
    assert_eq!((entries.len(), forms().count()), (78, 105));

    let has_beverley = |entry: &&Entry| {
        QuarteKind::all_of(&entry.forms[0]).unwrap().contains(&QuarteKind::Beverley)
    };
    assert_eq!(entries.iter().filter(has_beverley).count(), 44);

    let matrix =
        |route: Route| route.cells.chunks(4).map(<[Cell]>::to_vec).collect::<BTreeSet<_>>();
    assert_eq!(
        forms().map(|tour| images(tour).map(matrix).min()).collect::<BTreeSet<_>>().len(),
        32
    );

    assert!(entries.iter().any(|entry| entry.class == "27" && *entry.forms[0] == beverley()));
    assert!(entries.is_sorted_by_key(|entry| (&entry.class, &entry.forms[0].cells)));
}

#[test]
fn an_entry_holds_a_form_for_every_magic_origin() {
    let mut by_symmetry_only = 0;
    for Entry { forms, class } in entries() {
        let origins = magic_origins(&forms[0]);
        let all: BTreeSet<_> = origins
            .iter()
            .map(|&first| arithmetic_form(&forms[0].renumbered(first)).cells)
            .collect();
        assert!(all.iter().eq(forms.iter().map(|form| &form.cells)));
        assert_eq!(class == "00", forms.len() > 1);
        by_symmetry_only += usize::from(class == "12" && origins == [0, 32]);
    }
    assert_eq!(by_symmetry_only, 6);
}

#[test]
fn each_tour_is_streamed_once_and_the_answer_is_the_same_on_any_pool() {
    for threads in [1, 2, 5] {
        let flag = AtomicI32::new(signal::RUN);
        let news = Mutex::new(Vec::new());
        let listener = |progress| news.lock().unwrap().push(progress);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let answer = pool.install(|| search(&Control::new(&flag, &listener))).unwrap();
        assert_eq!(answer, entries());

        let news = news.into_inner().unwrap();
        assert!(news.contains(&Progress::Thousandths(1000)));
        let found = news.into_iter().filter_map(|progress| match progress {
            Progress::Found(route) => {
                Some(geometric_form(&Tour::new(route.open().unwrap()).unwrap()).cells)
            }
            _ => None,
        });
        let mut found: Vec<_> = found.collect();
        found.sort();
        let diagrams: BTreeSet<_> =
            answer.iter().map(|entry| geometric_form(&entry.forms[0]).cells).collect();
        assert!(diagrams.iter().eq(&found));
    }
}

#[test]
fn a_stop_is_obeyed_before_and_during_the_search() {
    assert_eq!(search(&Control::cancelled()), Err(Undecided::Cancelled.into()));
    let flag = AtomicI32::new(signal::RUN);
    let finds = AtomicU32::new(0);
    let listener = |progress| {
        if let Progress::Found(_) = progress {
            finds.fetch_add(1, Relaxed);
            flag.store(signal::OUT_OF_TIME, Relaxed);
        }
    };
    assert_eq!(search(&Control::new(&flag, &listener)), Err(Undecided::OutOfTime.into()));
    assert!(finds.into_inner() < 78);
}

#[test]
fn the_checker_refuses_a_wrong_find() {
    let mut cells: Vec<u8> = beverley().cells.iter().map(|&cell| cell as u8).collect();
    assert!(checked(&cells).is_ok());
    cells.swap(0, 2);
    assert!(checked(&cells).is_err());
}

/// Plain backtracking, a quarte at a time. It uses neither matrices nor Murray's theorem.
struct Twin {
    moves: Vec<Vec<Cell>>,
    /// The regular quartes that begin on each cell.
    quartes: Vec<Vec<[Cell; 4]>>,
    cells: Vec<Cell>,
    tours: BTreeSet<Vec<Cell>>,
}

impl Twin {
    fn tours_from(starts: &[Cell]) -> BTreeSet<Vec<Cell>> {
        let board = Board::chess();
        let knight = Piece::knight();
        let moves: Vec<Vec<Cell>> = (0..64)
            .map(|from| (0..64).filter(|&to| knight.connects(&board, from, to)).collect())
            .collect();
        let mut quartes = vec![Vec::new(); 64];
        for a in 0..64 {
            for &b in &moves[a as usize] {
                for &c in &moves[b as usize] {
                    let paths = moves[c as usize].iter().map(|&d| [a, b, c, d]);
                    quartes[a as usize].extend(
                        paths.filter(|&path| QuarteKind::of(path, 8) != QuarteKind::Irregular),
                    );
                }
            }
        }
        let mut twin = Self { moves, quartes, cells: Vec::new(), tours: BTreeSet::new() };
        starts.iter().for_each(|&start| twin.extend(start, 0, [(260, 8); 16]));
        twin.tours
    }

    /// `lines` holds each rank's and file's missing sum and number of empty cells.
    fn extend(&mut self, start: Cell, used: u64, lines: [(i32, i32); 16]) {
        for index in 0..self.quartes[start as usize].len() {
            let quarte = self.quartes[start as usize][index];
            if quarte.iter().any(|cell| used >> cell & 1 == 1) {
                continue;
            }
            let mut used = used;
            let mut lines = lines;
            for cell in quarte {
                used |= 1 << cell;
                self.cells.push(cell);
                for line in [cell / 8, 8 + cell % 8] {
                    let (missing, empty) = &mut lines[line as usize];
                    (*missing, *empty) = (*missing - self.cells.len() as i32, *empty - 1);
                }
            }
            // A line's empty cells belong to different quartes, all of them later than this one.
            let last = self.cells.len() as i32;
            let fits = |&(missing, empty): &(i32, i32)| {
                let spread = 2 * empty * (empty - 1);
                (empty * (last + 1) + spread..=empty * 64 - spread).contains(&missing)
            };
            if lines.iter().all(fits) {
                if last == 64 {
                    self.tours.insert(self.cells.clone());
                }
                for index in 0..self.moves[quarte[3] as usize].len() {
                    let next = self.moves[quarte[3] as usize][index];
                    if used >> next & 1 == 0 {
                        self.extend(next, used, lines);
                    }
                }
            }
            self.cells.truncate(self.cells.len() - 4);
        }
    }
}

#[test]
fn plain_backtracking_finds_the_same_tours() {
    // Every cell is an image of one of these ten.
    let starts = [0, 1, 2, 3, 9, 10, 11, 18, 19, 27];
    let entries = entries();
    let routes = entries.iter().flat_map(|entry| &entry.forms).flat_map(images);
    let tours: BTreeSet<_> =
        routes.map(|route| route.cells).filter(|cells| starts.contains(&cells[0])).collect();
    assert_eq!(Twin::tours_from(&starts), tours);
}
