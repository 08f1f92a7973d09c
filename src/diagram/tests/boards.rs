//! How boards of any shape, and pieces of any kind, are drawn.

use super::*;

fn drawn(board: Board, piece: &str, names: &str) -> Vec<Shape> {
    let cells = board.parse_squares(names).unwrap();
    in_style(&Route { board, piece: piece.parse().unwrap(), cells }, Style::Line)
}

fn count(shapes: &[Shape], wanted: fn(&Shape) -> bool) -> usize {
    shapes.iter().filter(|shape| wanted(shape)).count()
}

#[test]
fn hexagons_that_touch_are_a_wazirs_move_apart_and_of_different_colours() {
    for text in ["hexagon:4", "triangle:5", "rhombus:3x6"] {
        let board: Board = text.parse().unwrap();
        let layout = Layout::new(&board);
        let colour = |cell| layout.honeycomb.unwrap().colour(cell);
        let mut targets = Vec::new();
        for cell in board.cells() {
            "wazir".parse::<crate::board::Piece>().unwrap().moves_from(&board, cell, &mut targets);
            let mut touching =
                Vec::from_iter(layout.sides(cell).into_iter().filter_map(|side| side.1));
            touching.sort_unstable();
            assert_eq!(touching, targets);
            assert!(touching.iter().all(|&other| colour(other) != colour(cell)));
            for (x, y) in layout.corners(cell, 0.98) {
                assert_eq!(layout.cell_at((x, y)), Some(cell));
                assert!((0.0..layout.width).contains(&x) && (0.0..layout.height).contains(&y));
                assert!(layout.cells_within(Rect::around((x, y), 0.01)).contains(&cell));
            }
        }
    }
}

#[test]
fn a_shaped_board_is_its_outline_and_only_a_hole_within_it_is_hatched() {
    let is_border = |shape: &Shape| matches!(shape, Shape::Line { width: 0.03, .. });
    let is_hatch =
        |shape: &Shape| matches!(shape, Shape::Line { width: 0.015, ink: Ink::Muted, .. });
    let is_ground = |shape: &Shape| matches!(shape, Shape::Fill { .. } | Shape::Polygon { .. });
    for (text, holes, border, is_hatched) in [
        ("cross:7", "", 28, false),
        ("hexagon:3", "", 30, false),
        ("5x5", "a3 b3", 24, false),
        ("5x5", "c3", 24, true),
    ] {
        let board: Board = text.parse().unwrap();
        let holes = board.parse_squares(holes).unwrap();
        let board = board.with_holes(holes.clone()).unwrap();
        let shapes = drawn(board.clone(), "knight", "");
        assert_eq!(count(&shapes, is_ground), board.cell_count() as usize, "{text}");
        assert_eq!((count(&shapes, is_border), count(&shapes, is_hatch) > 0), (border, is_hatched));
        let layout = Layout::new(&board);
        let can_be_tapped = |&place: &u32| layout.cell_at(layout.centre(place)).is_some();
        assert_eq!(Vec::from_iter(board.holes().iter().copied().filter(can_be_tapped)), holes);
    }
}

#[test]
fn a_move_between_layers_stays_on_its_two_cells() {
    let board: Board = "4x4x4".parse().unwrap();
    let layout = Layout::new(&board);
    let shapes = drawn(board, "knight", "(0,0,0) (2,0,1)");
    assert_eq!(count(&shapes, |shape| matches!(shape, Shape::Line { ink: Ink::Path, .. })), 0);
    let under = |shape: &Shape| match shape {
        Shape::Polygon { points, .. } => {
            points.iter().map(|&at| layout.cell_at(at).unwrap()).collect()
        }
        _ => Vec::new(),
    };
    assert_eq!(Vec::from_iter(shapes.iter().flat_map(under)), [0, 0, 0, 33, 33, 33]);
}

#[test]
fn one_way_moves_have_arrows_and_pieces_by_turns_have_their_own_inks() {
    let is_arrow = |shape: &Shape| matches!(shape, Shape::Polygon { .. });
    assert_eq!(count(&drawn(Board::chess(), "silver", "a1 a2 b1"), is_arrow), 2);
    assert_eq!(count(&drawn(Board::chess(), "king", "a1 a2 b1"), is_arrow), 0);
    let shapes = drawn(Board::chess(), "knight/wazir", "a1 b3 b4 d5");
    assert_eq!(count(&shapes, |shape| matches!(shape, Shape::Line { ink: Ink::Path, .. })), 2);
    assert_eq!(count(&shapes, |shape| matches!(shape, Shape::Line { ink: Ink::Series(1), .. })), 1);
}

#[test]
fn the_picture_of_a_move_rings_each_cell_that_the_piece_reaches() {
    for (piece, among, rings) in [
        ("knight", "8x8", 8),
        ("knight", "hexagon:2", 12),
        ("rook", "8x8", 12),
        ("silver", "8x8", 5),
    ] {
        let picture =
            Picture::of_move(&piece.parse().unwrap(), &among.parse().unwrap(), Theme::Print);
        let is_ring = |shape: &Shape| matches!(shape, Shape::Dot { fill: Ink::Paper, .. });
        assert_eq!(count(&picture.unwrap().shapes, is_ring), rings, "{piece} on {among}");
    }
}
