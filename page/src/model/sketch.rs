//! A route being drawn, with its history, and the text in which both outlast the tab.

use super::Model;
use super::objection::Objection;
use super::steps::{Steps, Way};
use quarte::board::Cell;
use quarte::notation::link;
use quarte::tour::{Route, View};
use std::rc::Rc;

/// The first line of a kept sketch. `docs/formats.md` describes the rest.
const HEADING: &str = "quarte-drawing 1";
const LINES: [&str; 5] = ["route", "past", "future", "earlier", "closed"];
/// Steps kept for Undo, and for Redo. On the largest board they fill a fifth of a site's 5 MB.
const MAX_STEPS: usize = 300;

/// A route as its permalink, which is short, and can be stored as it is.
pub type Link = Rc<str>;

#[derive(Clone, Debug, PartialEq)]
pub struct Sketch {
    pub route: Rc<Route>,
    /// Whether the solver is asked for a closed tour.
    pub closed: bool,
    pub steps: Steps<Link>,
    /// Drawings that another has taken the place of, newest last. One leaves only for a drawing
    /// that begins with the whole of it.
    pub earlier: Vec<Link>,
    /// Why the last edit did nothing.
    pub objection: Option<Objection>,
}

#[derive(Clone)]
pub enum Edit {
    /// A free cell extends the route, its end retracts it, and an earlier cell in reach turns it.
    Pick(Cell),
    /// From an end to the cell that it is to join, or to the cell that will then be the end.
    Drag(Cell, Cell),
    Replace(Vec<Cell>),
    /// Puts this drawing by, and takes up another, on any board.
    Open(Rc<Route>),
    SetClosed(bool),
    Reverse,
    Travel(Way),
}

fn link_to(route: &Route) -> Link {
    // The drawing board is far smaller than a link's limit.
    link::encode(route, View::default()).unwrap_or_default().into()
}

impl Sketch {
    pub fn new(route: Rc<Route>) -> Self {
        Self { route, closed: false, steps: Steps::default(), earlier: Vec::new(), objection: None }
    }

    pub fn to_text(&self) -> String {
        let mut text = format!("{HEADING}\nroute {}\n", link_to(&self.route));
        let Steps { past, future } = &self.steps;
        let lists = [("past", past), ("future", future), ("earlier", &self.earlier)];
        for (name, links) in lists {
            text += &format!("{name} {}\n", links.join(" "));
        }
        text + if self.closed { "closed\n" } else { "" }
    }

    /// `None` unless every line is understood. Such a text must be left alone.
    pub fn from_text(text: &str) -> Option<Self> {
        let body = text.strip_prefix(HEADING)?.strip_prefix('\n')?;
        let mut names = body.lines().filter_map(|line| line.split_whitespace().next());
        if !names.all(|name| LINES.contains(&name)) {
            return None;
        }
        let links = |name: &str| {
            let line = body.lines().find_map(|line| line.strip_prefix(name));
            Vec::from_iter(line.unwrap_or_default().split_whitespace().map(Link::from))
        };
        Some(Self {
            route: Rc::new(link::decode(links("route").first()?).ok()?.0),
            closed: body.lines().any(|line| line == "closed"),
            steps: Steps { past: links("past"), future: links("future") },
            earlier: links("earlier"),
            objection: None,
        })
    }

    /// The earlier drawings, newest first, but for one that is on the board again.
    pub fn shelf(&self) -> Vec<Link> {
        let own = link_to(&self.route);
        self.earlier.iter().rev().filter(|&link| *link != own).cloned().collect()
    }

    /// Takes in what another tab has stored. Each tab has a drawing of its own, and all share the
    /// earlier ones. That tab caught up before it wrote, so its list lacks nothing of this one's.
    pub fn catch_up(&mut self, stored: Self) {
        let own = link_to(&self.route);
        let was_put_by = self.earlier.contains(&own);
        self.earlier = stored.earlier;
        if !was_put_by {
            self.earlier.retain(|link| *link != own);
        }
        if stored.route != self.route {
            self.put_by(&stored.route);
        }
    }

    fn put_by(&mut self, route: &Route) {
        let is_a_start = |other: Route| {
            (&other.board, &other.piece) == (&route.board, &route.piece)
                && route.cells.starts_with(&other.cells)
        };
        if route.cells.len() > 1 {
            self.earlier.retain(|link| !link::decode(link).is_ok_and(|other| is_a_start(other.0)));
            self.earlier.push(link_to(route));
        }
    }

    fn step_to(&mut self, route: Rc<Route>) {
        if route != self.route {
            self.steps.leave(link_to(&self.route));
            self.route = route;
        }
    }

    fn redraw(&mut self, cells: Result<Vec<Cell>, Objection>) {
        match cells {
            Ok(cells) => self.step_to(Rc::new(self.route.with_cells(cells))),
            Err(objection) => self.objection = Some(objection),
        }
    }
}

impl Model for Sketch {
    type Action = Edit;

    fn apply(&mut self, edit: Edit) {
        self.objection = None;
        match edit {
            Edit::Pick(cell) => self.redraw(picked(&self.route, cell)),
            Edit::Drag(from, to) => self.redraw(dragged(&self.route, from, to)),
            Edit::Replace(cells) => self.redraw(Ok(cells)),
            Edit::Reverse if self.route.piece.is_one_way() => {}
            Edit::Reverse => self.step_to(Rc::new(self.route.reversed())),
            Edit::Open(route) if route == self.route => {}
            Edit::Open(route) => {
                self.put_by(&self.route.clone());
                self.step_to(route);
            }
            Edit::SetClosed(closed) => self.closed = closed,
            Edit::Travel(way) => {
                let link = self.steps.travel(way, link_to(&self.route));
                if let Some(Ok((route, _))) = link.map(|link| link::decode(&link)) {
                    self.route = Rc::new(route);
                }
            }
        }
        self.steps.trim(MAX_STEPS);
    }
}

/// Euler's rotation: if the end of a … x y … z is a move from x, then a … x z … y is a route too.
/// `pivot` is x's index. That is so only of moves that have no direction.
fn rotated(route: &Route, pivot: usize) -> Option<Vec<Cell>> {
    let mut cells = route.cells.clone();
    let joins = pivot + 2 < cells.len()
        && !route.piece.has_direction()
        && route.piece.connects(&route.board, cells[pivot], cells[cells.len() - 1]);
    joins.then(|| cells[pivot + 1..].reverse()).map(|()| cells)
}

/// The route's cells after [`Edit::Pick`].
pub fn picked(route: &Route, cell: Cell) -> Result<Vec<Cell>, Objection> {
    let cells = &route.cells;
    match cells.iter().position(|&visited| visited == cell) {
        Some(index) if index + 1 == cells.len() => Ok(cells[..index].into()),
        Some(index) => rotated(route, index).ok_or(Objection::Visited((cell, index as u32 + 1))),
        None => extended(route, cell),
    }
}

/// The route's cells, and one more, which must be free and a move from its end.
pub fn extended(route: &Route, cell: Cell) -> Result<Vec<Cell>, Objection> {
    let cells = &route.cells;
    if let Some(index) = cells.iter().position(|&visited| visited == cell) {
        return Err(Objection::Visited((cell, index as u32 + 1)));
    }
    let Route { board, piece, .. } = route;
    let length = cells.len() as u32;
    let wanted = (cell, length + 1);
    let end = cells.last().map(|&end| (end, length));
    let out_of_turn = || match cells[..] {
        [first, second, ..] => {
            Objection::to_turn([end?, wanted], [(first, 1), (second, 2)], board, piece)
        }
        _ => None,
    };
    let objection = Objection::to(wanted, end.into_iter(), board, piece).or_else(out_of_turn);
    objection.map_or_else(|| Ok([&cells[..], &[cell]].concat()), Err)
}

/// The route's cells, after one more, from which a move must lead to its start.
fn preceded(route: &Route, cell: Cell) -> Result<Vec<Cell>, Objection> {
    let cells = &route.cells;
    if let Some(index) = cells.iter().position(|&visited| visited == cell) {
        return Err(Objection::Visited((cell, index as u32 + 1)));
    }
    let start = cells.first().map(|&start| (start, 2));
    Objection::to((cell, 1), start.into_iter(), &route.board, &route.piece)
        .map_or_else(|| Ok([&[cell], &cells[..]].concat()), Err)
}

fn dragged(route: &Route, from: Cell, to: Cell) -> Result<Vec<Cell>, Objection> {
    if route.cells.last() == Some(&from) {
        let index = route.cells.iter().position(|&cell| cell == to);
        index
            .and_then(|index| rotated(route, index.checked_sub(1)?))
            .map_or_else(|| picked(route, to), Ok)
    } else if route.cells.first() == Some(&from) && route.piece.is_one_way() {
        preceded(route, to)
    } else if route.cells.first() == Some(&from) {
        dragged(&route.reversed(), from, to).map(|cells| cells.into_iter().rev().collect())
    } else {
        Err(Objection::NotAnEnd)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use quarte::board::{Board, Piece};
    use quarte::tour::beverley;

    const SAMPLE: &str = include_str!("../../../tests/samples/drawing-v1.txt");

    fn cells(squares: &str) -> Vec<Cell> {
        Board::chess().parse_squares(squares).unwrap()
    }

    fn drawn(squares: &str) -> Sketch {
        let empty = Route { board: Board::chess(), piece: Piece::knight(), cells: Vec::new() };
        let mut sketch = Sketch::new(Rc::new(empty));
        cells(squares).into_iter().for_each(|cell| sketch.apply(Edit::Pick(cell)));
        sketch
    }

    #[test]
    fn a_pick_extends_retracts_turns_or_is_objected_to() {
        assert_eq!(drawn("a1 b3 b3").route.cells, cells("a1"));
        assert_eq!(drawn("a1 b3 d4 c2 a1").route.cells, cells("a1 c2 d4 b3"));
        let [from, to] = cells("a1 b2")[..] else { unreachable!() };
        let objection = Objection::NoMove { wanted: (to, 2), neighbour: (from, 1) };
        assert_eq!(drawn("a1 b2").objection, Some(objection));
    }

    #[test]
    fn a_drawing_keeps_to_the_direction_and_the_turns_of_its_piece() {
        let route = |piece: &str, squares| Route {
            board: Board::chess(),
            piece: piece.parse().unwrap(),
            cells: cells(squares),
        };
        let cell = |square| cells(square)[0];
        let silver = route("silver", "b2 b3 c4 d3 c2");
        assert!(picked(&silver, cell("c3")).is_ok());
        assert!(picked(&silver, cell("c1")).is_err());
        assert!(picked(&silver, cell("b3")).is_err());
        assert_eq!(dragged(&silver, cell("b2"), cell("b1")), Ok(cells("b1 b2 b3 c4 d3 c2")));
        let turns = route("knight/wazir", "a1 b3");
        assert_eq!(picked(&turns, cell("d4")), Err(Objection::OutOfTurn(1)));
        assert_eq!(picked(&turns, cell("b4")), Ok(cells("a1 b3 b4")));
    }

    #[test]
    fn opening_another_tour_keeps_the_drawing_for_undo_and_on_the_shelf() {
        let mut sketch = drawn("a1 b3 d4");
        let mine = sketch.route.clone();
        sketch.apply(Edit::Open(Rc::new(beverley())));
        assert_eq!(sketch.earlier, [link_to(&mine)]);
        sketch.apply(Edit::Travel(Way::Undo));
        assert_eq!(sketch.route, mine);
        sketch.apply(Edit::Travel(Way::Redo));
        assert_eq!(*sketch.route, beverley());
    }

    #[test]
    fn no_earlier_drawing_is_lost_to_many_others_or_to_an_undo() {
        let mut sketch = drawn("a1 c2 e1");
        let mine = sketch.route.clone();
        let tour = beverley();
        for skipped in 0..40 {
            sketch.apply(Edit::Open(tour.with_cells(tour.cells[skipped..].into()).into()));
        }
        for edit in [Edit::Open(mine.clone()), Edit::Travel(Way::Undo), Edit::Reverse] {
            sketch.apply(edit);
        }
        assert_eq!((sketch.shelf().len(), sketch.shelf().last()), (41, Some(&link_to(&mine))));
    }

    #[test]
    fn two_tabs_keep_each_others_drawings_and_no_more() {
        let mut tabs = [drawn("a1 b3"), drawn("h8 g6")];
        let mut stored = tabs[0].to_text();
        let mut edit = |tab: usize, edit| {
            tabs[tab].catch_up(Sketch::from_text(&stored).unwrap());
            tabs[tab].apply(edit);
            stored = tabs[tab].to_text();
        };
        edit(1, Edit::Open(beverley().into()));
        for tab in [0, 1, 0, 1, 0] {
            edit(tab, Edit::Reverse);
        }
        let later = Sketch::from_text(&stored).unwrap();
        assert_eq!(later.route.cells, cells("b3 a1"));
        assert_eq!(later.shelf(), [link_to(&beverley()), link_to(&drawn("h8 g6").route)]);
    }

    #[test]
    fn history_is_bounded_and_keeps_its_newest_steps() {
        let mut sketch = drawn("a1 b3");
        (0..2 * MAX_STEPS).for_each(|_| sketch.apply(Edit::Reverse));
        sketch.apply(Edit::Travel(Way::Undo));
        assert_eq!(
            (sketch.steps.past.len(), &sketch.route.cells),
            (MAX_STEPS - 1, &cells("b3 a1"))
        );
    }

    #[test]
    fn version_1_is_written_and_read_whole() {
        let mut sketch = drawn("a1 b3 d4");
        sketch.put_by(&beverley());
        for edit in [Edit::SetClosed(true), Edit::Travel(Way::Undo)] {
            sketch.apply(edit);
        }
        assert_eq!(sketch.to_text(), SAMPLE);
        assert_eq!(Sketch::from_text(SAMPLE), Some(sketch));
        assert_eq!(Sketch::from_text(&SAMPLE.replace(HEADING, "quarte-drawing 12")), None);
        assert_eq!(Sketch::from_text(&format!("{SAMPLE}walls a1-a2\n")), None);
    }
}
