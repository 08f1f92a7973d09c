//! Links of puzzles and of tours, as the page, a mail or a chat hands them on.

use super::*;
use crate::notation::{self, Hints};
use crate::tour::{Tour, View};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.');
const SITE: &str = "https://example.org/quarte/";

/// The ways in which an address may arrive on one line.
fn copies(address: &str) -> Vec<String> {
    let escaped = |text: &str| utf8_percent_encode(text, ESCAPED).to_string();
    let (head, last) = address.split_at(address.len() - 1);
    let by_the_page = format!("{head}{}", escaped(last));
    vec![
        address.into(),
        by_the_page.replace("%5F", "%5f").replace("%2D", "%2d"),
        address.trim_end_matches(['_', '-']).into(),
        address.replace('_', "\\_").replace('-', "\\-"),
        format!("Try this one: {by_the_page}. It is hard!"),
        format!("(see {address})."),
        format!("<{address}>"),
        format!("<{address}|a knight>"),
        format!("[{address}]({address})"),
        format!("<a href=\"{address}\">{address}</a>"),
        format!("**{address}**"),
        format!("_{address}_"),
        format!("`{address}`"),
        format!("“{address}”"),
        format!("{address}。"),
        format!("{address}?utm_source=chat"),
        format!("{address}&fbclid=1"),
        format!("https://mail.example.org/?url={}&data=1", escaped(&by_the_page)),
        by_the_page,
    ]
}

/// Puzzles, among which are some whose links end in each of the two marks.
fn puzzles() -> Vec<Question> {
    let empty = blank("6x6", "knight", false);
    let clues = (1..35).flat_map(|cell| (2..36).map(move |number| (cell, number)));
    let all = Vec::from_iter(clues.map(|clue| empty.with_clues(vec![(0, 1), clue, (35, 36)])));
    let ending_in = |mark| all.iter().find(|puzzle| link::encode(puzzle).ends_with(mark));
    [all.first(), ending_in('_'), ending_in('-')].map(|puzzle| puzzle.unwrap().clone()).into()
}

#[test]
fn a_puzzles_link_is_read_however_it_was_copied() {
    for puzzle in puzzles() {
        let word = link::encode(&puzzle);
        let (head, tail) = word.split_at(12);
        let mut texts = copies(&format!("{SITE}#/puzzle?link={word}"));
        texts.push(format!("> {SITE}#/puzzle?link={head}\r\n> {tail}\r\n> Yours\r\n"));
        texts.push(format!("{SITE}#/puzzle/set?link={word}"));
        texts.push(format!("{word}\n"));
        for text in texts {
            assert_eq!(puzzle_in(&text).as_ref(), Ok(&puzzle), "{text}");
        }
        let cut = format!("{SITE}#/puzzle?link={head} and more");
        assert_eq!(puzzle_in(&cut).unwrap_err().kind(), "damaged-puzzle-link");
    }
}

#[test]
fn a_tours_link_is_read_however_it_was_copied_and_from_whichever_screen() {
    let tours = first(&blank("5x6", "knight", false), 50, &Control::silent()).unwrap();
    let fragment = |tour: &Tour| notation::link::encode(tour, View::default()).unwrap();
    for marks in [&['A', 'Q', 'g', 'w'][..], &['_'], &['-']] {
        let mut steps = tours.iter().flat_map(|tour| (8..20).flat_map(|n| tour.cells.windows(n)));
        let route = |cells: &[Cell]| tours[0].with_cells(cells.into());
        let link_to = |cells| notation::link::encode(&route(cells), View::default()).unwrap();
        let cells = steps.find(|cells| link_to(cells).ends_with(marks)).unwrap();
        for screen in ["#", "#/draw?tour=", "#/library?add="] {
            for text in copies(&format!("{SITE}{screen}{}", &link_to(cells)[1..])) {
                let readings = notation::read(text.as_bytes(), &Hints::default());
                let routes = readings.map(|all| Vec::from_iter(all.into_iter().map(|r| r.route)));
                assert_eq!(routes, Ok(vec![route(cells)]), "{text}");
            }
        }
    }
    let [one, other] = [&tours[0], &tours[1]].map(fragment);
    let both = format!("#/compare?first={}&amp;second={}", &one[1..], &other[1..]);
    assert_eq!(notation::link::find(&both), [one, other]);
}

#[test]
fn a_puzzle_comes_back_from_its_link_and_from_its_text() {
    for puzzle in random_puzzles(120) {
        let puzzle = Question { through: Vec::new(), avoid: Vec::new(), ..puzzle };
        assert_eq!(link::decode(&link::encode(&puzzle)).as_ref(), Ok(&puzzle));
        let text = notation::write::clues(&puzzle, true);
        let whole =
            |puzzle: Question| (puzzle.numbers(), puzzle.board, puzzle.piece, puzzle.closed);
        assert_eq!(puzzle_in(&text).map(whole), Ok(whole(puzzle)), "{text}");
    }
}

#[test]
fn a_link_of_version_1_still_opens_and_a_damaged_one_does_not() {
    const LINK: &str = "p1.AgMEAAABAQIAAAMAAQkGCwyMZvZ_";
    assert_eq!(link::decode(LINK), Ok(grid("1 . . .\n. . . .\n. 6 . 12")));
    for end in 0..LINK.trim_end_matches('_').len() {
        assert_eq!(link::decode(&LINK[..end]).unwrap_err().kind(), "damaged-puzzle-link");
    }
    assert_eq!(link::decode(&LINK.replace("p1", "p4")).unwrap_err().kind(), "later-puzzle-version");
}

#[test]
fn links_of_version_2_still_open_and_do_not_show_the_words() {
    let [path, words] = [0, 1].map(|line| {
        let word =
            include_str!("../../../tests/samples/puzzle-links-v2.txt").lines().nth(line).unwrap();
        let puzzle = link::decode(word).unwrap();
        assert_eq!(link::encode(&puzzle), word);
        assert!((0..word.len()).all(|end| link::decode(&word[..end]).is_err()));
        puzzle
    });
    assert_eq!((path.checkpoints, path.avoid), (vec![8, 9, 4, 12], vec![[5, 9]]));
    assert_eq!(
        (&*words.words, words.letters.concat()),
        ("Grüße, 马 Kinder", "erKdrnßGü马ei".into())
    );

    use base64::Engine;
    let word = link::encode(&words);
    let bytes = base64::engine::general_purpose::URL_SAFE_NO_PAD.decode(&word[3..]).unwrap();
    let letters = String::from_utf8_lossy(&bytes).replace(|c: char| !c.is_alphabetic(), "");
    assert!(!letters.contains("Grü") && !letters.contains("Kin"));
}
