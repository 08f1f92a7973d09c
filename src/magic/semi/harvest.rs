//! Grades and keeps what the searches find, in an order that does not depend on the threads.

use super::{Grade, Lines, MAX_LISTED, NoMagicTour, Request, Tally};
use crate::board::Symmetry;
use crate::magic::Sums;
use crate::run::{Control, Outcome, Undecided};
use crate::tour::{Route, Tour};

const GRADES: [Grade; 4] = [Grade::Magic, Grade::Quasi, Grade::Near, Grade::Semi];
/// How many tours of each grade are previewed.
const PREVIEWS: usize = 60;

/// The grade of a tour that is magic one way, from how far each line the other way is over the
/// magic constant.
#[inline]
pub fn grade(excesses: impl IntoIterator<Item = i32>) -> Grade {
    let mut exact = false;
    let mut first = 0;
    let mut second = 0;
    for excess in excesses {
        match excess {
            0 => exact = true,
            _ if first == 0 || first == excess => first = excess,
            _ if second == 0 || second == excess => second = excess,
            _ => return Grade::Semi,
        }
    }
    // The excesses add up to 0, so they never have just one other value.
    match (first, exact) {
        (0, _) => Grade::Magic,
        (_, true) => Grade::Near,
        (_, false) => Grade::Quasi,
    }
}

/// The image that a tour is listed as: the least under the symmetries that keep ranks as ranks.
pub fn least_image(route: &Route) -> Route {
    let images = Symmetry::all().take(4).map(|symmetry| route.transformed(symmetry));
    images.min_by(|a, b| a.cells.cmp(&b.cells)).expect("there are four images")
}

/// One thread's finds in the search's own compact form: for each grade, how many, and the first of
/// them.
pub struct Finds<T>([(u64, Vec<T>); 4]);

impl<T> Finds<T> {
    pub fn new() -> Self {
        Self(GRADES.map(|_| (0, Vec::new())))
    }

    #[inline]
    pub fn add(&mut self, grade: Grade, find: T) {
        let (count, kept) =
            &mut self.0[GRADES.iter().position(|&g| g == grade).expect("a find is semi-magic")];
        *count += 1;
        if kept.len() < MAX_LISTED {
            kept.push(find);
        }
    }

    pub fn followed_by(mut self, later: Self) -> Self {
        for ((count, kept), (more, finds)) in self.0.iter_mut().zip(later.0) {
            *count += more;
            kept.extend(finds.into_iter().take(MAX_LISTED - kept.len()));
        }
        self
    }
}

/// The answer so far.
pub struct Harvest<'a> {
    request: &'a Request,
    control: &'a Control<'a>,
    grades: [(u64, Vec<Tour>); 4],
}

impl<'a> Harvest<'a> {
    pub fn new(request: &'a Request, control: &'a Control<'a>) -> Self {
        Self { request, control, grades: GRADES.map(|_| (0, Vec::new())) }
    }

    /// Adds the finds. `route` may give each on the board as asked for or on its transpose.
    pub fn gather<T>(&mut self, finds: &Finds<T>, route: impl Fn(&T) -> Route) -> Outcome<()> {
        for ((grade, (count, tours)), (more, finds)) in
            GRADES.into_iter().zip(&mut self.grades).zip(&finds.0)
        {
            *count += more;
            for find in finds.iter().take(MAX_LISTED - tours.len()) {
                self.control.check()?;
                let mut route = route(find);
                if route.board != self.request.board {
                    route = route.transformed(Symmetry::TRANSPOSE);
                }
                let tour = Tour::from_solver(least_image(&route))?;
                if Sums::of(&tour).map(|sums| sums.grade()) != Some(grade) {
                    return Err(Undecided::Crashed("it gave a tour the wrong grade".into()).into());
                }
                if tours.len() < PREVIEWS {
                    tour.announce(self.control);
                }
                tours.push(tour);
            }
        }
        Ok(())
    }

    /// `reason` is given if the count is 0.
    pub fn tally(self, reason: NoMagicTour) -> Tally {
        let both = self.request.lines == Lines::Both;
        let mut count = 0;
        let mut by_grade = Vec::new();
        let mut tours = Vec::new();
        for (grade, (number, mut kept)) in
            GRADES.into_iter().zip(self.grades).take(if both { 1 } else { 4 })
        {
            count += number;
            by_grade.push((grade, number));
            kept.sort_by(|a, b| a.cells.cmp(&b.cells));
            tours.extend(kept.into_iter().map(|tour| (grade, tour)));
        }
        Tally { count, by_grade, tours, reason: (count == 0).then_some(reason) }
    }
}
