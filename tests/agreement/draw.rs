//! Questions at random. Most conditions are taken from one of the board's tours, so that about half
//! of the questions have an answer.

use crate::brute::{Truth, steps};
use crate::question::{Cell, ONCE, Part, Question, RIDING, UPWARD};
use crate::shape::Shape;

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
const SHAPES: [(&str, &[usize]); 18] = [
    ("triangle", &[1]),
    ("triangle", &[2]),
    ("triangle", &[3]),
    ("triangle", &[4]),
    ("hexagon", &[2]),
    ("hexagon", &[2]),
    ("hexagon", &[3]),
    ("rhombus", &[1, 3]),
    ("rhombus", &[2, 2]),
    ("rhombus", &[2, 4]),
    ("rhombus", &[3, 3]),
    ("rhombus", &[4, 3]),
    ("surface", &[1, 1, 1]),
    ("surface", &[1, 1, 2]),
    ("surface", &[2, 1, 1]),
    ("cross", &[3]),
    ("cross", &[4]),
    ("diamond", &[5]),
];
const OTHER_PIECES: [&[&[Part]]; 13] = [
    &[&[((0, 1), RIDING)]],
    &[&[((0, 1), ONCE), ((1, 1), RIDING)]],
    &[&[((0, 1), ONCE), ((1, 2), RIDING)]],
    &[&[((0, 2), RIDING), ((1, 2), ONCE)]],
    &[&[((1, 1), ONCE), ((0, 1), UPWARD)]],
    &[&[((1, 1), ONCE), ((0, 1), UPWARD)]],
    &[&[((0, 1), ONCE), ((1, 1), UPWARD)]],
    &[&[((0, 1), ONCE), ((1, 2), UPWARD)]],
    &[&[((1, 2), ONCE)], &[((0, 1), ONCE)]],
    &[&[((0, 1), ONCE)], &[((1, 1), ONCE)]],
    &[&[((0, 1), ONCE)], &[((1, 1), ONCE), ((0, 2), ONCE)]],
    &[&[((1, 2), ONCE)], &[((0, 1), ONCE), ((1, 1), ONCE)]],
    &[&[((0, 1), RIDING)], &[((1, 1), RIDING)]],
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

/// Which boards and pieces are drawn.
pub type Kind = fn(&mut Dice) -> Question;

pub fn question(kind: Kind, dice: &mut Dice) -> (Question, Truth) {
    loop {
        let mut question = with_holes(kind(dice), dice);
        let Some(truth) = Truth::of(&question).filter(|truth| !truth.shares_a_move()) else {
            continue;
        };
        if !truth.paths.is_empty() && (!truth.tours.is_empty() || dice.one_in(6)) {
            let is_directed = !question.through_one_way.is_empty();
            question.through_one_way.clear();
            add_conditions(&mut question, &truth, dice);
            if is_directed || question.is_one_way() {
                direct_the_moves(&mut question, dice);
            }
            return (question, truth);
        }
    }
}

pub fn leaper_in_a_box(dice: &mut Dice) -> Question {
    let sides = dice.pick(&BOARDS).to_vec();
    let may_wrap = dice.one_in(4);
    let wraps = (0..sides.len()).map(|axis| may_wrap && axis + 2 >= sides.len() && dice.one_in(2));
    Question {
        wraps: wraps.collect(),
        sides,
        pieces: vec![dice.pick(&PIECES).iter().map(|&leap| (leap, ONCE)).collect()],
        euclidean: dice.one_in(8),
        closed: dice.one_in(3),
        symmetry: dice.one_in(2).then(|| dice.pick(&SYMMETRIES)),
        ..Question::default()
    }
}

/// Any piece, on any board that suits it.
pub fn any_other(dice: &mut Dice) -> Question {
    loop {
        let mut question = Question { euclidean: false, ..leaper_in_a_box(dice) };
        if dice.one_in(3) {
            let (name, measures) = dice.pick(&SHAPES);
            question = with_shape(&question, Shape::new(name, measures));
        } else if question.sides.len() == 2 && dice.one_in(4) {
            question.wraps[1] = true;
            question.is_twisted = true;
        }
        if dice.one_in(2) {
            question.pieces = dice.pick(&OTHER_PIECES).iter().map(|parts| parts.to_vec()).collect();
        }
        let is_alone = question.pieces.len() == 1;
        question.whirling = is_alone && question.is_planar() && dice.one_in(5);
        if is_alone && dice.one_in(5) {
            // A sign that its named moves are to have directions.
            question.through_one_way.push([0, 0]);
        }
        let has_top =
            question.sides.len() == 2 && !question.has_hexagons() && !question.is_surface();
        let rides_aslant = question.pieces.iter().flatten().any(|it| it.1 == RIDING && it.0.0 > 0);
        if (has_top || !question.has(UPWARD)) && !(rides_aslant && question.is_surface()) {
            return question;
        }
    }
}

pub fn with_shape(question: &Question, shape: Shape) -> Question {
    let sides = shape.sides.into();
    Question { sides, wraps: vec![false; 2], shape: Some(shape), ..question.clone() }
}

/// Each move to make gets its direction, and so does one to avoid as often as not.
fn direct_the_moves(question: &mut Question, dice: &mut Dice) {
    question.through_one_way = std::mem::take(&mut question.through);
    question.avoid_one_way = question.avoid.extract_if(.., |_| dice.one_in(2)).collect();
}

fn with_holes(mut question: Question, dice: &mut Dice) -> Question {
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
    let cells = question.cells();
    holes.retain(|hole| cells.contains(hole));
    if holes.len() < cells.len() {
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
