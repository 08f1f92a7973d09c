//! Characters that touch a number, bytes that are no characters, and texts of nothing much.

use super::{grid_of, line, list_of, one, plain, reads_as, refusal, small};
use crate::notation::{Hints, read, write};
use crate::tour::beverley;

/// `@` is the number.
const DAMAGES: [&str; 32] = [
    "@½",
    "@ ½",
    "@²",
    "@%",
    "@\\%",
    "@‰",
    "@°",
    "@!",
    "@?",
    "@+",
    "@^",
    "@e1",
    "@E2",
    "@kg",
    "@i",
    "@é",
    "@\0",
    "@٣",
    "@&frac12;",
    "<@",
    ">@",
    "≤@",
    "~@",
    "±@",
    "√@",
    "—@",
    "‐@",
    "--@",
    "?@",
    "é@",
    "&minus;@",
    "\\sqrt@",
];

fn is_ticked(bytes: &[u8]) -> bool {
    let readings = read(bytes, &Hints::default());
    readings.is_ok_and(|all| all.iter().all(|reading| reading.flaw.is_none()))
}

/// The text with each of its numbers in turn put in the place of the `@`.
fn damaged(text: &str, damage: &[u8]) -> Vec<Vec<u8>> {
    let bytes = text.as_bytes();
    let (before, after) = damage.split_at(damage.iter().position(|&byte| byte == b'@').unwrap());
    let starts_number =
        |&at: &usize| bytes[at].is_ascii_digit() && (at == 0 || !bytes[at - 1].is_ascii_digit());
    let with_damage = |start: usize| {
        let end = start + bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        [&bytes[..start], before, &bytes[start..end], &after[1..], &bytes[end..]].concat()
    };
    (0..bytes.len()).filter(starts_number).map(with_damage).collect()
}

fn texts() -> Vec<String> {
    let pairs = small().cells.into_iter().map(|cell| format!("({}, {})\n", cell / 4, cell % 4));
    let indices = small().cells.into_iter().map(|cell| plain(cell + 1));
    vec![
        write::grid(&small()),
        grid_of(&beverley(), plain, " ", line),
        grid_of(&small(), plain, ",", line),
        grid_of(&small(), plain, " | ", |_, rank| format!("| {rank} |\n")),
        grid_of(&small(), plain, ", ", |_, rank| format!("[{rank}],\n")),
        pairs.collect(),
        Vec::from_iter(indices).join(" -> "),
    ]
}

#[test]
fn a_character_that_touches_a_number_is_a_fault() {
    let in_windows_1252: [&[u8]; 4] = [b"\x96@", b"@\xbd", b"@\xb2", b"\xb1@"];
    for text in texts() {
        assert!(is_ticked(text.as_bytes()), "{text}");
        for damage in DAMAGES.map(str::as_bytes).iter().chain(&in_windows_1252) {
            for bytes in damaged(&text, damage) {
                assert!(!is_ticked(&bytes), "{}", String::from_utf8_lossy(&bytes));
            }
        }
    }
    for damage in ["@½", "@%", "<@", "@\u{fffd}"] {
        for bytes in damaged(&write::moves(&small()), damage.as_bytes()) {
            assert!(!is_ticked(&bytes), "{}", String::from_utf8_lossy(&bytes));
        }
    }
}

#[test]
fn the_fault_quotes_the_number_as_it_is_written() {
    let flaw = |bytes: &[u8]| read(bytes, &Hints::default()).unwrap()[0].flaw_text().unwrap();
    assert_eq!(
        flaw("1 4 7 10\n8 11 2½ 5\n3 6 9 12".as_bytes()),
        "on line 2, 2½ on c2 cannot be the number of a move"
    );
    let undecoded = flaw(b"1 4 7 10\n8 11 2 5\n3 6 \x969 12");
    assert!(undecoded.starts_with("on line 3, �9 on c1") && undecoded.contains("UTF-8"));
    let unmarked = Vec::from_iter("1 4 7 10".encode_utf16().flat_map(u16::to_le_bytes));
    assert!(read(&unmarked, &Hints::default()).unwrap_err().to_string().contains("UTF-16"));
}

#[test]
fn what_says_nothing_of_a_value_may_touch_it() {
    let cells: [fn(u32) -> String; 6] = [
        |n| format!("“{n}”"),
        |n| format!("${n}$"),
        |n| format!("`{n}`"),
        |n| format!("<{n}>"),
        |n| format!("+{n}"),
        |n| format!("{n}\u{200b}"),
    ];
    for cell in cells {
        reads_as(&grid_of(&beverley(), cell, " ", line), &beverley());
    }
    for text in [
        list_of(|_, _, y, x| format!("<{y},{x}>"), " "),
        list_of(|_, _, y, x| plain(8 * y + x), ">"),
        list_of(|i, square, _, _| format!("{square}{}", ["", "!", "?!", "+"][i % 4]), " "),
        list_of(|i, square, _, _| format!("{i}th move: {square}"), "\n"),
    ] {
        reads_as(&text, &beverley());
    }
    let grid = write::grid(&beverley());
    let titled = [b"L\xf6sung \x96 100% in 3ms\n", grid.as_bytes()].concat();
    assert!(is_ticked(&titled));
}

#[cfg(not(target_arch = "wasm32"))]
#[test]
fn separators_and_empty_lines_take_no_more_memory_than_their_text() {
    const BYTES: usize = 1_000_000;
    for filler in [",", ";", "\t", "|", "\n", ",,,\n", " ,"] {
        let filler = filler.repeat(BYTES / filler.len());
        let text = format!("{filler}\n{}", write::grid(&small()));
        let used = allocation_counter::measure(|| assert_eq!(one(&text).route, small()));
        assert!(used.bytes_max < 4 * BYTES as u64, "{} for {:?}", used.bytes_max, &filler[..4]);
    }
    let sparse = format!("1{}2", ",".repeat(BYTES));
    assert_eq!(refusal(&sparse), "line 1 is over the limit of 65,536 empty fields");
}
