//! Explore's shortcuts. The sheet in `index.html` lists them.

use crate::model::explore::{Action, Transform};
use quarte::tour::Layer;

pub fn action(key: &str) -> Option<Action> {
    Some(match key {
        "p" => Action::PlayOrPause,
        "[" => Action::StepBy(-1),
        "]" => Action::StepBy(1),
        "v" => Action::Transform(Transform::Reverse),
        "r" => Action::Transform(Transform::Rotate),
        "f" => Action::Transform(Transform::Reflect),
        "l" => Action::Toggle(Layer::Path),
        "n" => Action::Toggle(Layer::Numbers),
        "c" => Action::Toggle(Layer::Heat),
        "q" => Action::Toggle(Layer::Quartes),
        "s" => Action::Toggle(Layer::Sums),
        _ => return None,
    })
}
