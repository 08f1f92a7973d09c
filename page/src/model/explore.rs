//! What Explore shows, and everything that can be done to it.

use super::Model;
use super::attempt::{Attempt, Step};
use quarte::board::{Cell, Symmetry};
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
    Reverse,
    Transform(Symmetry),
    Choose(Option<Cell>),
    /// Makes the chosen cell number 1.
    Renumber,
    /// Takes the knight over, or moves it on.
    Pick(Cell),
    TakeBack,
    ShowWhole,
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
            Action::Reverse => self.route = Rc::new(self.route.reversed()),
            Action::Transform(symmetry) => self.route = Rc::new(self.route.transformed(symmetry)),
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
        assert_eq!(after(Action::Reverse), (64, None));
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
    fn renumbering_starts_from_the_chosen_cell() {
        assert_eq!(*after(&[Action::Renumber]).route, beverley());
        assert_eq!(after(&[Action::Choose(Some(9)), Action::Renumber]).route.cells[0], 9);
    }
}
