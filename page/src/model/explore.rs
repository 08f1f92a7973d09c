//! What Explore shows, and everything that can be done to it.

use super::Model;
use super::attempt::{Attempt, Step};
use quarte::board::{Cell, Orientation, Symmetry};
use quarte::tour::{Layer, Route, Style, View, Viewpoint};
use std::rc::Rc;

/// Playback shows one move a tick, or more if it would otherwise take over this many ticks.
const MAX_TICKS: u32 = 400;
/// Milliseconds for a whole tour, and the least and the most for a tick.
const PLAYBACK: u32 = 12_000;
const TICK: (u32, u32) = (33, 260);
/// The front page's knight takes its first few moves slowly, so that they can be followed.
const SLOW_MOVES: u32 = 5;
const SLOW_TICK: u32 = 700;

#[derive(Clone, PartialEq)]
pub struct State {
    pub route: Rc<Route>,
    pub view: View,
    pub playing: bool,
    pub chosen: Option<Cell>,
    /// Whether the knight is drawing the tour unasked. The link and the figures have it whole.
    pub is_opening: bool,
    /// The visitor's own route, once they have taken that knight over.
    pub attempt: Option<Attempt>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Toggle(Layer),
    Restyle(Style),
    Picture(Option<Layer>),
    LookFrom(Viewpoint),
    PlayOrPause,
    Tick,
    StepBy(i32),
    Scrub(u32),
    Transform(Transform),
    Choose(Option<Cell>),
    /// Makes the chosen cell number 1.
    Renumber,
    /// Takes the knight over, or moves it on.
    Pick(Cell),
    TakeBack,
    ShowWhole,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Transform {
    Reverse,
    /// By the least turn that the board allows.
    Rotate,
    Reflect,
}

impl Transform {
    /// Whether a legal route stays legal, on a board that can be drawn.
    pub fn suits(self, route: &Route) -> bool {
        self.of(&route.with_cells(Vec::new())).is_some()
    }

    fn of(self, route: &Route) -> Option<Route> {
        let Route { board, piece, .. } = route;
        let symmetries: &[Symmetry] = match self {
            Self::Reverse => return (!piece.is_one_way()).then(|| route.reversed()),
            Self::Rotate if !piece.upward().is_empty() => return None,
            Self::Reflect if piece.whirls() => return None,
            Self::Rotate if board.has_squares() => &[Symmetry::QUARTER_TURN, Symmetry::HALF_TURN],
            Self::Rotate => &[],
            Self::Reflect => &[Symmetry::MIRROR],
        };
        if let Some(&symmetry) = symmetries.iter().find(|symmetry| symmetry.fits(board)) {
            return Some(route.transformed(symmetry));
        }
        // Of a hexagon's turns, the last is a sixth.
        let is_wanted = |way: &Orientation| way.is_reflection() == (self == Self::Reflect);
        Some(route.oriented(&Orientation::all(board).skip(1).filter(is_wanted).last()?))
    }
}

impl State {
    pub fn new(route: Rc<Route>, view: View) -> Self {
        Self { route, view, playing: false, chosen: None, is_opening: false, attempt: None }
    }

    /// With a knight that sets out by itself.
    pub fn opening(route: Rc<Route>, view: View) -> Self {
        let mut state = Self { is_opening: true, ..Self::new(route, view) };
        state.show(1, true);
        state
    }

    /// The view that is linked to and exported.
    pub fn kept_view(&self) -> View {
        if self.is_opening { View { step: None, ..self.view } } else { self.view }
    }

    /// Milliseconds until the next [`Action::Tick`], if it is playing.
    pub fn tick(&self) -> Option<u32> {
        let is_slow = self.is_opening && self.shown() <= SLOW_MOVES;
        let usual = (PLAYBACK / self.length().max(1)).clamp(TICK.0, TICK.1);
        self.playing.then_some(if is_slow { SLOW_TICK } else { usual })
    }

    /// The tap that takes over is a move if it can be one, and is never a mistake.
    fn take_over(&mut self, cell: Cell) {
        let drawn = self.route.cells[..self.shown() as usize].into();
        let mut attempt = Attempt::new(self.route.with_cells(drawn), 1);
        attempt.apply(Step::Pick(cell));
        attempt.objection = None;
        self.attempt = Some(attempt);
        self.show(self.length(), false);
    }

    /// Any control ends the opening, and the visitor's attempt.
    fn hand_back(&mut self, action: Action) {
        match action {
            Action::Tick | Action::Choose(_) | Action::Pick(_) | Action::TakeBack => return,
            Action::PlayOrPause | Action::StepBy(_) | Action::Scrub(_) => {}
            _ if self.is_opening => self.show(self.length(), false),
            _ => {}
        }
        self.is_opening = false;
        self.attempt = None;
    }

    pub fn length(&self) -> u32 {
        self.route.cells.len() as u32
    }

    pub fn shown(&self) -> u32 {
        self.view.shown(&self.route) as u32
    }

    fn show(&mut self, cells: u32, playing: bool) {
        self.view.step = Some(cells.max(1)).filter(|&cells| cells < self.length());
        self.playing = playing && self.view.step.is_some();
        self.is_opening &= self.playing;
    }
}

impl Model for State {
    type Action = Action;

    fn apply(&mut self, action: Action) {
        self.hand_back(action);
        match action {
            Action::Pick(cell) if self.is_opening => self.take_over(cell),
            Action::Pick(cell) => {
                self.attempt.iter_mut().for_each(|own| own.apply(Step::Pick(cell)))
            }
            Action::TakeBack => self.attempt.iter_mut().for_each(|own| own.apply(Step::Back)),
            Action::ShowWhole => {}
            Action::Toggle(layer) => {
                self.view = self.view.toggled(layer);
                // These two colour the same line, so the later one takes it.
                let rival = match layer {
                    Layer::Quartes => Layer::Halves,
                    Layer::Halves => Layer::Quartes,
                    _ => return,
                };
                if self.view.shows(layer) && self.view.shows(rival) {
                    self.view = self.view.toggled(rival);
                }
            }
            Action::Restyle(style) => self.view = self.view.restyled(style.view(&self.route)),
            Action::Picture(picture) => self.view = self.view.with_picture(picture),
            Action::LookFrom(viewpoint) => self.view.viewpoint = viewpoint,
            Action::PlayOrPause => self.show(self.view.step.unwrap_or(1), !self.playing),
            Action::Tick if self.playing => {
                self.show(self.shown() + self.length().div_ceil(MAX_TICKS), true)
            }
            Action::Tick => {}
            Action::StepBy(moves) => self.show(self.shown().saturating_add_signed(moves), false),
            Action::Scrub(cells) => self.show(cells, false),
            Action::Transform(transform) => {
                if let Some(route) = transform.of(&self.route) {
                    self.route = Rc::new(route);
                }
            }
            Action::Choose(cell) => self.chosen = cell,
            Action::Renumber => {
                let first = self.route.cells.iter().position(|&cell| Some(cell) == self.chosen);
                if let Some(first) = first {
                    self.route = Rc::new(self.route.renumbered(first));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use quarte::tour::beverley;

    fn after(actions: &[Action]) -> State {
        let mut state = State::new(Rc::new(beverley()), View::default());
        actions.iter().for_each(|&action| state.apply(action));
        state
    }

    #[test]
    fn playback_starts_from_the_first_cell_and_stops_at_the_last() {
        let mut state = after(&[Action::PlayOrPause]);
        assert_eq!((state.shown(), state.playing), (1, true));
        (0..100).for_each(|_| state.apply(Action::Tick));
        assert_eq!((state.view.step, state.playing), (None, false));
    }

    #[test]
    fn the_opening_is_taken_over_by_a_tap_and_ended_by_any_control() {
        let after = |action| {
            let mut state = State::opening(Rc::new(beverley()), View::default());
            state.apply(Action::Tick);
            assert_eq!((state.shown(), state.kept_view()), (2, View::default()));
            state.apply(action);
            assert!(!state.is_opening && !state.playing);
            (state.shown(), state.attempt.map(|own| (own.route.cells.clone(), own.objection)))
        };
        assert_eq!(after(Action::Pick(4)), (64, Some((vec![0, 10, 4], None))));
        assert_eq!(after(Action::Pick(63)), (64, Some((vec![0, 10], None))));
        assert_eq!(after(Action::PlayOrPause), (2, None));
        assert_eq!(after(Action::Transform(Transform::Reverse)), (64, None));
    }

    #[test]
    fn a_step_pauses_and_stays_on_the_route() {
        let state = after(&[Action::PlayOrPause, Action::StepBy(-5), Action::Tick]);
        assert_eq!((state.shown(), state.playing), (1, false));
        assert_eq!(after(&[Action::Scrub(999)]).shown(), 64);
    }

    #[test]
    fn a_style_replaces_the_layers_and_keeps_the_step() {
        for style in Style::ALL {
            let state =
                after(&[Action::Toggle(Layer::Murray), Action::Scrub(9), Action::Restyle(style)]);
            assert_eq!((Style::of(state.view, &state.route), state.shown()), (Some(style), 9));
            assert!(!state.view.shows(Layer::Murray));
        }
    }

    #[test]
    fn a_circuit_stays_one_in_every_style() {
        for style in Style::ALL {
            let state = after(&[Action::Toggle(Layer::Closing), Action::Restyle(style)]);
            assert!(state.view.shows(Layer::Closing));
            assert_eq!(Style::of(state.view, &state.route), Some(style));
        }
    }

    #[test]
    fn quartes_and_half_tours_are_never_both_shown() {
        let view = after(&[Action::Toggle(Layer::Quartes), Action::Toggle(Layer::Halves)]).view;
        assert!(view.shows(Layer::Halves) && !view.shows(Layer::Quartes));
    }

    #[test]
    fn a_transform_is_offered_only_if_it_keeps_a_route_legal() {
        use quarte::board::{Board, Join, Piece};
        let board = |text: &str| text.parse::<Board>().unwrap();
        // How many times each can be done before the route is as it was; 0 if it is not offered.
        for (board, piece, periods) in [
            (board("5x6"), "knight/wazir".parse().unwrap(), [2, 4, 2]),
            (board("5x6"), "silver".parse().unwrap(), [0, 0, 2]),
            (board("6x6"), Piece::knight().with_whirling(true), [0, 4, 0]),
            (board("hexagon:4"), Piece::knight(), [2, 6, 2]),
            (board("triangle:7"), Piece::knight(), [2, 3, 2]),
            (board("rhombus:5x5"), Piece::knight(), [2, 2, 2]),
            (board("rhombus:4x5"), Piece::knight(), [2, 2, 0]),
            (board("surface:2x3x4"), Piece::knight(), [2, 2, 2]),
            (board("4x5").joined(Join::Klein).unwrap(), Piece::knight(), [2, 2, 2]),
        ] {
            let mut cells = Vec::new();
            let may_follow =
                |cells: &[Cell], to| !cells.contains(&to) && piece.may_follow(&board, cells, to);
            while let Some(next) = board.cells().find(|&to| may_follow(&cells, to)) {
                cells.push(next);
            }
            assert!(cells.len() > 3, "{board}");
            let route = Route { board, piece, cells };
            let found =
                [Transform::Reverse, Transform::Rotate, Transform::Reflect].map(|transform| {
                    let images =
                        std::iter::successors(transform.of(&route), |last| transform.of(last));
                    let mut images = images.inspect(|image| assert!(image.check().legal));
                    assert_eq!(transform.suits(&route), transform.of(&route).is_some());
                    images.position(|image| image == route).map_or(0, |last| last + 1)
                });
            assert_eq!(found, periods, "{}", route.setting());
        }
    }

    #[test]
    fn renumbering_starts_from_the_chosen_cell() {
        assert_eq!(*after(&[Action::Renumber]).route, beverley());
        assert_eq!(after(&[Action::Choose(Some(9)), Action::Renumber]).route.cells[0], 9);
    }
}
