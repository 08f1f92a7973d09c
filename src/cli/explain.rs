//! `--explain`, of `check` and `solve`.

use crate::notation::{Account, Entry, Role};
use crate::options::{Input, Parameter};
use serde_json::{Value, json};

pub const EXPLAIN: Parameter = Parameter::new(
    "explain",
    Input::Flag,
    "Show which numbers and squares were read as the route or the clues, as labels, or not at all",
);

fn role(entry: &Entry) -> &'static str {
    entry.taken.map_or("passed-over", |(_, role)| role.into())
}

/// Each token in the order of the text, with its role and the number of its route.
pub fn tokens(account: &Account) -> Value {
    let token = |entry: &Entry| {
        let route = entry.taken.map(|(reading, _)| reading + 1);
        json!({ "text": account.written(entry), "role": role(entry), "route": route })
    };
    account.tokens.iter().map(token).collect()
}

/// The text, with a line of marks under each line that has a token.
pub fn explanation(account: &Account) -> String {
    let mut text =
        String::from("\n^ is on the board, = a label, ! a fault, and . was passed over.\n\n");
    let mut tokens = account.tokens.iter().peekable();
    let mut start = 0;
    for line in account.text.split_inclusive('\n') {
        let mut marks = String::new();
        for (place, c) in line.char_indices() {
            let offset = (start + place) as u32;
            while tokens.next_if(|entry| entry.span.end <= offset).is_some() {}
            let entry = tokens.peek().filter(|entry| entry.span.start <= offset);
            marks.push(match entry.map(|entry| entry.taken) {
                None if c == '\t' => c,
                None => ' ',
                Some(None) => '.',
                Some(Some((_, Role::Cell(_)))) => '^',
                Some(Some((_, Role::Label))) => '=',
                Some(Some((_, Role::Fault))) => '!',
            });
        }
        start += line.len();
        let shown = line.trim_end().replace(|c: char| c.is_control() && c != '\t', " ");
        let marks = marks.trim_end();
        text +=
            &if marks.is_empty() { format!("{shown}\n") } else { format!("{shown}\n{marks}\n") };
    }
    text
}
