//! Questions at random. Most conditions are taken from one of the board's tours, so that about half
//! of the questions have an answer.

use crate::brute::{Truth, steps};
use crate::question::{Cell, Question};

const BOARDS: [&[usize]; 26] = [
    &[1, 1],
    &[1, 2],
    &[2, 1],
    &[1, 3],
    &[1, 5],
    &[4, 1],
    &[2, 2],
    &[2, 3],
    &[3, 2],
    &[2, 4],
    &[3, 3],
    &[3, 3],
    &[2, 5],
    &[3, 4],
    &[4, 3],
    &[2, 6],
    &[3, 5],
    &[4, 4],
    &[4, 4],
    &[3, 6],
    &[2, 2, 2],
    &[2, 1, 3],
    &[3, 1, 1],
    &[2, 2, 3],
    &[3, 2, 2],
    &[2, 3, 3],
];
const PIECES: [&[(i32, i32)]; 12] = [
    &[(1, 2)],
    &[(1, 2)],
    &[(0, 1)],
    &[(0, 1)],
    &[(0, 1)],
    &[(0, 1), (1, 1)],
    &[(0, 1), (0, 2)],
    &[(1, 1), (1, 2)],
    &[(0, 1), (1, 2)],
    &[(0, 2), (1, 2)],
    &[(0, 1), (2, 2)],
    &[(1, 2), (1, 3)],
];
const SYMMETRIES: [&str; 6] = ["half", "half", "quarter", "mirror", "eulerian", "bergholtian"];

/// SplitMix64.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % bound as u64) as usize
    }

    pub fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }
}

pub fn question(dice: &mut Dice) -> (Question, Truth) {
    loop {
        let mut question = board_and_piece(dice);
        let Some(truth) = Truth::of(&question) else { continue };
        if !truth.tours.is_empty() || dice.one_in(6) {
            add_conditions(&mut question, &truth, dice);
            return (question, truth);
        }
    }
}

fn board_and_piece(dice: &mut Dice) -> Question {
    let sides = dice.pick(&BOARDS).to_vec();
    let may_wrap = dice.one_in(4);
    let wraps = (0..sides.len()).map(|axis| may_wrap && axis + 2 >= sides.len() && dice.one_in(2));
    let mut question = Question {
        wraps: wraps.collect(),
        sides,
        leaps: dice.pick(&PIECES).to_vec(),
        euclidean: dice.one_in(8),
        closed: dice.one_in(3),
        symmetry: dice.one_in(2).then(|| dice.pick(&SYMMETRIES)),
        ..Question::default()
    };
    let turns = question.turns(question.symmetry.unwrap_or("half"));
    let mut holes =
        Vec::from_iter((0..dice.pick(&[0, 0, 1, 2])).map(|_| dice.below(question.size())));
    if !turns.is_empty() && !dice.one_in(4) {
        let turn = dice.pick(&turns);
        for place in 0..3 * holes.len() {
            holes.push(turn[holes[place]]);
        }
    }
    holes.sort();
    holes.dedup();
    if holes.len() < question.size() {
        question.holes = holes;
    }
    question
}

/// The conditions that only a puzzle has. They are drawn last, after the other verbs have been asked.
pub fn game(question: &Question, truth: &Truth, dice: &mut Dice) -> Question {
    let mut game = Question { begun: Vec::new(), symmetry: None, ..question.clone() };
    let admitted = truth.admitted(&game);
    let mut model = if admitted.is_empty() { game.cells() } else { dice.pick(&admitted).clone() };
    let last = model.len() - 1;
    if dice.one_in(5) {
        model.swap(dice.below(last + 1), dice.below(last + 1));
    }
    let kind = dice.below(5);
    if kind < 3 {
        let has_end = !dice.one_in(8);
        let is_kept = |place: &usize| *place == 0 || has_end && (*place == last || dice.one_in(3));
        game.checkpoints = (0..=last).filter(is_kept).map(|place| model[place]).collect();
    }
    if kind >= 2 {
        let alphabet = &['a', 'b', 'ß', '马'][..2 + dice.below(3)];
        game.words = model.iter().map(|_| dice.pick(alphabet)).collect();
        let letter =
            |cell: &Cell| game.words[model.iter().position(|other| other == cell).unwrap()];
        game.letters = game.cells().iter().map(letter).collect();
        if dice.one_in(10) {
            game.letters[0] = 'z';
        }
    }
    game
}

fn add_conditions(question: &mut Question, truth: &Truth, dice: &mut Dice) {
    let answers = truth.answers(question);
    let model =
        if answers.is_empty() { dice.pick(&truth.paths) } else { dice.pick(&answers).clone() };
    let cells = question.cells();
    let near = |cell: Cell, dice: &mut Dice| if dice.one_in(5) { dice.pick(&cells) } else { cell };
    if dice.one_in(3) {
        question.start = Some(near(model[0], dice));
    }
    if dice.one_in(4) {
        question.end = Some(near(model[model.len() - 1], dice));
    }
    if dice.one_in(6) {
        let route = if dice.one_in(4) { dice.pick(&truth.paths) } else { model.clone() };
        question.begun = route[..=dice.below(route.len())].to_vec();
    }
    for _ in 0..dice.pick(&[0, 0, 0, 0, 1, 2]) {
        let place = dice.below(model.len());
        question.clues.push((near(model[place], dice), place + 1));
    }

    // The closing move is where verbs are likeliest to differ, so it is named often.
    let own = Vec::from_iter(steps(&model, truth.closes(&model)));
    let any = Vec::from_iter(truth.paths.iter().filter(|p| p.len() == 2).map(|p| [p[0], p[1]]));
    if own.is_empty() {
        return;
    }
    let named = |usual: &[[Cell; 2]], dice: &mut Dice| match dice.below(5) {
        0 => own[own.len() - 1],
        1 => dice.pick(&any),
        _ => dice.pick(usual),
    };
    for _ in 0..dice.pick(&[0, 0, 0, 1, 1, 3]) {
        question.through.push(named(&own, dice));
    }
    for _ in 0..dice.pick(&[0, 0, 0, 1, 1, 2]) {
        let [a, b] = named(&any, dice);
        let is_made = question.through.contains(&[a, b]) || question.through.contains(&[b, a]);
        if !is_made || dice.one_in(8) {
            question.avoid.push([a, b]);
        }
    }
}
