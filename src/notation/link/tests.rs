use super::*;
use crate::board::{Board, Piece};
use crate::tour::beverley;
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

/// Each line is a released link, then the board, piece, layers, step and cells that it holds.
const SAMPLES: &str = include_str!("../../../tests/samples/links-v1.txt");

/// A least-degree-first walk with random ties: usually a tour on an easy board, and always legal.
fn wander(board: Board, piece: Piece, rng: &mut ChaCha8Rng) -> Route {
    let mut cells =
        vec![board.cells().nth((rng.next_u32() % board.cell_count()) as usize).unwrap()];
    loop {
        let open = |from| {
            let mut targets = Vec::new();
            piece.moves_from(&board, from, &mut targets);
            targets.retain(|target| !cells.contains(target));
            targets
        };
        match open(cells[cells.len() - 1])
            .into_iter()
            .min_by_key(|&cell| (open(cell).len(), rng.next_u32()))
        {
            Some(cell) => cells.push(cell),
            None => return Route { board, piece, cells },
        }
    }
}

fn gray_code(dimensions: u32) -> Route {
    let cells = (0..1 << dimensions).map(|i| i ^ i >> 1 ^ 1).collect();
    Route {
        board: format!("2^{dimensions}").parse().unwrap(),
        piece: "wazir".parse().unwrap(),
        cells,
    }
}

#[test]
fn any_route_and_view_come_back() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for round in 0..600 {
        let board: Board =
            ["8x8", "3x7", "1x1", "9^1", "3x4x2", "2^6", "3^3"][round % 7].parse().unwrap();
        let holes = (0..round % 4).map(|_| rng.next_u32() % board.size()).collect();
        let Ok(board) =
            board.with_holes(holes).and_then(|board| board.with_wraps(rng.next_u32() % 3))
        else {
            continue;
        };
        let piece: Piece =
            ["knight", "king", "zebra", "fiveleaper", "wazir"][round % 5].parse().unwrap();
        let mut route = wander(board, piece.with_euclidean(round % 3 == 0), &mut rng);
        match round % 11 {
            0 => route.cells.push(rng.next_u32() % route.board.size()),
            1 => route.cells.clear(),
            _ => {}
        }
        let step = Some(rng.next_u32() % 40)
            .filter(|&step| step > 0 && (step as usize) < route.cells.len());
        let view = View { layers: rng.next_u32() % 64, step, ..View::default() };
        assert_eq!(decode(&encode(&route, view).unwrap()).unwrap(), (route, view));
    }
}

#[test]
fn a_chessboard_tour_takes_at_most_48_characters() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let busiest = View { step: Some(63), ..View::of(&Layer::ALL) };
    for piece in ["knight", "king", "fiveleaper", "gnu", "knight+wazir"] {
        for _ in 0..40 {
            let route = wander(Board::chess(), piece.parse().unwrap(), &mut rng);
            for route in [route.reversed(), route] {
                assert!(encode(&route, busiest).unwrap().len() <= 48, "{route:?}");
            }
        }
    }
}

#[test]
fn every_cut_and_every_changed_character_is_refused() {
    let link = encode(&beverley(), View::default()).unwrap();
    for length in 2..link.len() {
        assert!(is_link(&link[..length]));
        assert!(decode(&link[..length]).unwrap_err().to_string().contains("cut off"));
    }
    for place in 1..link.len() {
        for byte in b' '..=b'~' {
            let mut altered = link.clone().into_bytes();
            altered[place] = byte;
            let altered = String::from_utf8(altered).unwrap();
            assert_eq!(decode(&altered).is_ok(), altered == link, "{altered}");
        }
    }
    assert!(decode(&link.replace("#t1", "#t3")).unwrap_err().to_string().contains("later Quarte"));
}

#[test]
fn arbitrary_bits_under_a_valid_check_give_a_sound_route_or_nothing() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let mut opened = 0;
    for line in SAMPLES.lines().cycle().take(30_000) {
        let mut bytes =
            URL_SAFE_NO_PAD.decode(&line["#t1.".len()..line.find(' ').unwrap()]).unwrap();
        bytes.truncate(bytes.len() - 4);
        for _ in 0..=rng.next_u32() % 4 {
            let place = rng.next_u32() as usize % bytes.len();
            bytes[place] ^= 1 << (rng.next_u32() % 8);
        }
        if let Some((route, _)) = read(&bytes, Version::One) {
            assert!(route.cells.iter().all(|&cell| cell < route.board.size()));
            opened += 1;
        }
    }
    assert!(opened > 100);
}

#[test]
fn a_gray_code_is_short_however_it_is_numbered() {
    for (dimensions, firsts) in [(1, 0..2), (2, 0..4), (6, 0..64), (18, 777..779)] {
        for first in firsts {
            let route = gray_code(dimensions).renumbered(first).reversed();
            let link = encode(&route, View::default()).unwrap();
            assert!(link.len() < 10 + 6 * dimensions as usize + 10, "{link}");
            assert_eq!(decode(&link).unwrap().0, route);
        }
    }
}

#[test]
fn a_tour_too_long_for_a_link_names_the_limit() {
    let mut route = gray_code(17);
    route.cells.swap(0, 5);
    assert!(encode(&route, View::default()).unwrap_err().to_string().contains("65,536"));
}

#[test]
fn version_1_links_still_open() {
    assert!(SAMPLES.lines().count() >= 5);
    for line in SAMPLES.lines() {
        let (link, expected) = line.split_once(' ').unwrap();
        let (Route { board, piece, cells }, view) = decode(link).unwrap();
        let holes = board.holes();
        let wraps = board.wraps();
        let piece = piece.title();
        let step = view.step.unwrap_or(0);
        let layers = view.layers;
        assert_eq!(
            format!(
                "{board} holes {holes:?} wraps {wraps} {piece} layers {layers} step {step} \
                 {cells:?}"
            ),
            expected
        );
    }
}

#[test]
fn a_link_survives_what_markdown_does_to_its_end() {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    let mut shortened = 0;
    for round in 0..1000 {
        let route = wander(Board::rectangle(4, 3 + round % 5).unwrap(), Piece::knight(), &mut rng);
        let link = encode(&route, View::default()).unwrap();
        let dropped = link.trim_end_matches(['_', '-']);
        shortened += usize::from(dropped != link);
        for text in [dropped.to_owned(), link.replace('_', "\\_"), format!("{link}).")] {
            assert_eq!(decode(&text).unwrap().0, route, "{text}");
        }
    }
    assert!(shortened >= 5, "{shortened}");
}

#[test]
fn a_link_holds_the_viewpoint_of_a_plot() {
    let route = gray_code(6);
    let viewpoint = Viewpoint { first: 9, ..Viewpoint::default() }.turned(-70, 700);
    let view = View { viewpoint, ..View::of(&[Layer::Projection]) };
    let link = encode(&route, view).unwrap();
    assert_eq!(decode(&link).unwrap(), (route.clone(), view));
    // The board has no viewpoint, so its link does not grow.
    assert_eq!(encode(&route, view.with_picture(None)), encode(&route, View::of(&[])));
}

#[test]
fn released_links_of_wrapped_euclidean_routes_are_read_and_written_alike() {
    let samples = include_str!("../../../tests/samples/links-v1-wrapped.txt");
    assert!(samples.lines().count() >= 10);
    for line in samples.lines() {
        let (link, json) = line.split_once(' ').unwrap();
        let (route, view) = decode(link).unwrap();
        assert_eq!(crate::notation::write::json(&route).trim_end(), json);
        assert_eq!(encode(&route, view).unwrap(), link);
    }
}

#[test]
fn a_route_that_goes_the_longer_way_round_comes_back() {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    for (board, piece) in
        [("2x6", "knight"), ("3x5", "knight"), ("5x5", "zebra"), ("3x3x3", "giraffe")]
    {
        let board = board.parse::<Board>().unwrap().with_wraps(3).unwrap();
        let route = wander(board, piece.parse::<Piece>().unwrap().with_euclidean(true), &mut rng);
        assert!(route.cells.len() > 4 && route.check().legal);
        assert_eq!(decode(&encode(&route, View::default()).unwrap()).unwrap().0, route);
    }
}
