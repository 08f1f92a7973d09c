//! Jobs that go wrong on purpose, on the pool's threads, so that the page's recovery can be tested.

use crate::run::{Control, Outcome};
use serde::{Deserialize, Serialize};
use std::hint::black_box;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Malfunction {
    Panic,
    /// Asks for more memory than a 32-bit address space has left, by a call that cannot fail
    /// gracefully.
    Exhaust,
    /// Keeps every thread busy until it is cancelled.
    Spin,
}

pub fn run(malfunction: &Malfunction, control: &Control) -> Outcome<()> {
    rayon::broadcast(|_| match malfunction {
        Malfunction::Panic => panic!("this panic was asked for"),
        Malfunction::Exhaust => _ = black_box([(); 3].map(|()| Vec::<u8>::with_capacity(3 << 29))),
        Malfunction::Spin => while !control.stopped() {},
    });
    control.check()
}
