//! What one turn does to a state.

use super::key::{BARE, FULL, Key, SLOTS, Slot};
use crate::count::frontier::order::Order;
use crate::graph::Edge;

/// A later neighbour of the swept vertex.
struct Target {
    slot: Slot,
    /// For each degree, what it asks of the turn.
    demands: [Demand; 3],
}

/// Sets of targets. Bit i stands for an edge to target i, and bit 32 + i for a second.
#[derive(Clone, Copy, Default)]
struct Demand {
    needed: u64,
    allowed: u64,
}

const SECOND_EDGE: u32 = 32;

/// One way to give the swept vertex the edges that it lacks.
pub struct Choice {
    /// As in a [`Demand`].
    edges: u64,
    slots: [Slot; 2],
    is_odd: bool,
    pub labels: Vec<u32>,
    /// Its place among [`Step::choices`].
    pub number: u32,
}

pub struct Step {
    /// Its place in the order.
    pub turn: usize,
    own: Slot,
    targets: Vec<Target>,
    /// By the degree of the swept vertex.
    choices: [Vec<Choice>; 3],
    /// Full in each slot that the turn does not touch.
    pub untouched: Key,
    /// Full in each slot whose vertex has no edge left to settle.
    done: Key,
    /// The state of a finished circuit after the turn, if every vertex has been met by then.
    finished: Option<Key>,
}

/// The steps of a whole sweep.
pub struct Steps {
    pub(super) steps: Vec<Step>,
    /// The state of the circuits that count, after the last.
    pub(super) goal: Key,
}

#[inline]
fn degree(value: u8) -> usize {
    usize::from(value != BARE) + usize::from(value == FULL)
}

impl Steps {
    /// `None` if a frontier is too wide for a key. A vertex gives up its slot as soon as its last
    /// edge is settled, and a turn that settles nothing has no step.
    pub fn new(order: &Order) -> Option<Self> {
        let mut unsettled = vec![0; order.turns.len()];
        for end in order.turns.iter().flat_map(|turn| &turn.forward).flat_map(|to| to.1.ends) {
            unsettled[end as usize] += 1;
        }
        let mut slots =
            Slots { of: vec![0; order.turns.len()], live: Key::default(), done: Key::default() };
        let mut free = Vec::from_iter((1..=SLOTS as Slot).rev());
        let mut unmet = order.turns.len();
        let mut steps = Vec::new();
        for (place, turn) in order.turns.iter().enumerate().filter(|(_, t)| !t.forward.is_empty()) {
            let ends = || turn.forward.iter().flat_map(|to| to.1.ends).map(|end| end as usize);
            for end in ends() {
                if slots.of[end] == 0 {
                    slots.of[end] = free.pop()?;
                    slots.live = slots.live.with(slots.of[end], FULL);
                    unmet -= 1;
                }
            }
            slots.done = Key::default();
            for end in ends() {
                unsettled[end] -= 1;
                if unsettled[end] == 0 {
                    slots.done = slots.done.with(slots.of[end], FULL);
                    free.push(slots.of[end]);
                }
            }
            steps.push(Step::new(order, place, &slots, unmet == 0));
            slots.live = slots.live.without(slots.done);
        }
        Some(Self { steps, goal: Key::default().flipped_if(order.wants_odd) })
    }
}

/// The slot of each vertex; and, as keys that are full there, those that are in use at a turn and
/// those that it is done with.
struct Slots {
    of: Vec<Slot>,
    live: Key,
    done: Key,
}

impl Step {
    fn new(order: &Order, place: usize, slots: &Slots, may_finish: bool) -> Self {
        let turn = &order.turns[place];
        let next = order.turns.get(place + 1);
        let slot_at = |place: usize| slots.of[turn.frontier[place].vertex as usize];
        let mut places = Vec::from_iter(turn.forward.iter().map(|to| to.0));
        places.dedup();
        let target = |(bit, &place): (u32, &usize)| {
            let vertex = turn.frontier[place].vertex;
            let after = next.iter().flat_map(|next| &next.frontier).find(|d| d.vertex == vertex);
            let (least, most) = after.map_or((2, 2), |digit| (digit.least, digit.most));
            let edges = |count: u8| match count {
                0 => 0,
                1 => 1 << bit,
                _ => 1 << bit | 1 << (SECOND_EDGE + bit),
            };
            let demand = |degree: u8| match most.checked_sub(degree) {
                Some(room) => {
                    Demand { needed: edges(least.saturating_sub(degree)), allowed: edges(room) }
                }
                None => Demand { needed: edges(2), allowed: 0 },
            };
            Target { slot: slot_at(place), demands: [0, 1, 2].map(demand) }
        };
        let choice = |chosen: &[&(usize, Edge)]| {
            let bits = chosen.iter().map(|to| 1 << places.partition_point(|&place| place < to.0));
            let slot = |which: usize| chosen.get(which).map_or(0, |to| slot_at(to.0));
            let forced = chosen.iter().filter(|to| to.1.is_forced).count();
            let all_forced = turn.forward.iter().filter(|to| to.1.is_forced).count();
            (forced == all_forced).then(|| Choice {
                edges: bits.fold(0, |set, bit| set | bit | (set & bit) << SECOND_EDGE),
                slots: [slot(0), slot(1)],
                is_odd: chosen.iter().filter(|to| to.1.is_odd).count() == 1,
                labels: chosen.iter().map(|to| to.1.label).collect(),
                number: 0,
            })
        };
        let forward = &turn.forward;
        let pairs =
            (0..forward.len()).flat_map(|b| (0..b).map(move |a| [&forward[a], &forward[b]]));
        let mut choices: [Vec<Choice>; 3] = [
            pairs.filter_map(|pair| choice(&pair)).collect(),
            forward.iter().filter_map(|to| choice(&[to])).collect(),
            choice(&[]).into_iter().collect(),
        ];
        choices.iter_mut().flatten().zip(0..).for_each(|(choice, number)| choice.number = number);
        let own = slot_at(turn.frontier.len() - 1);
        let others = slots.live.with(own, BARE);
        Self {
            turn: place,
            own,
            targets: (0..).zip(&places).map(target).collect(),
            choices,
            untouched: places.iter().fold(others, |key, &place| key.with(slot_at(place), BARE)),
            done: slots.done,
            finished: may_finish.then_some(others),
        }
    }

    pub fn choices(&self) -> impl Iterator<Item = &Choice> {
        self.choices.iter().flatten()
    }

    /// Visits each state that this one leads to, with the choice that leads there.
    #[inline]
    pub fn successors<'a>(&'a self, key: Key, mut visit: impl FnMut(Key, &'a Choice)) {
        let own = key.get(self.own);
        let mut demand = Demand::default();
        for target in &self.targets {
            let its = target.demands[degree(key.get(target.slot))];
            demand.needed |= its.needed;
            demand.allowed |= its.allowed;
        }
        let rest = key.with(self.own, BARE);
        for choice in &self.choices[degree(own)] {
            if demand.needed & !choice.edges | choice.edges & !demand.allowed != 0 {
                continue;
            }
            let [first, second] = choice.slots;
            let next = match own {
                FULL => Some(rest),
                BARE => {
                    let (entered, far) = enter(rest, first);
                    self.join(entered, far, second)
                }
                far => self.join(rest, far, first),
            };
            if let Some(next) = next {
                visit(next.without(self.done).flipped_if(choice.is_odd), choice);
            }
        }
    }

    /// Leads the path from the loose end `far` on to `slot`.
    #[inline]
    fn join(&self, key: Key, far: Slot, slot: Slot) -> Option<Key> {
        if far == slot {
            let closed = key.with(slot, FULL);
            return (Some(closed.without_parity()) == self.finished).then_some(closed);
        }
        let (key, other) = enter(key, slot);
        Some(key.with(far, other).with(other, far))
    }
}

/// Gives a slot one more edge, and names the loose end at which that edge now comes out. The
/// caller writes that end's mate.
#[inline]
fn enter(key: Key, slot: Slot) -> (Key, Slot) {
    let value = key.get(slot);
    (key.with(slot, FULL), std::hint::select_unpredictable(value == BARE, slot, value))
}
