//! Small turns of phrase that any message may need.

/// A whole number with commas between thousands.
pub fn thousands(number: impl ToString) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (i, digit) in digits.chars().enumerate() {
        if i > 0 && (digits.len() - i).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// "1 tour", "7,772 tours".
pub fn counted(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", thousands(number), if number == 1 { "" } else { "s" })
}

/// "a, b or c".
pub fn listed(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let items = Vec::from_iter(items.into_iter().map(|item| item.to_string()));
    match items.split_last() {
        Some((last, others @ [_, ..])) => format!("{} {conjunction} {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// "a, b and c".
pub fn listed_all(items: impl IntoIterator<Item = impl ToString>) -> String {
    listed(items, "and")
}

/// A user's text in quotation marks, shortened and made printable, for use in a message.
pub fn quote(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut chars = text.chars().map(|c| if c.is_control() { '\u{fffd}' } else { c });
    let head: String = chars.by_ref().take(LONGEST).collect();
    format!("“{head}{}”", if chars.next().is_some() { "…" } else { "" })
}
