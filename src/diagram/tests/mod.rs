mod boards;

use super::layout::Layout;
use super::*;
use crate::board::Board;
use crate::tour::historic::{self, HISTORIC};
use crate::tour::{Layer, Style, beverley};

fn texts(shapes: &[Shape]) -> Vec<&str> {
    shapes
        .iter()
        .filter_map(
            |shape| if let Shape::Text { text, .. } = shape { Some(&text[..]) } else { None },
        )
        .collect()
}

#[test]
fn every_cell_is_found_where_it_is_drawn() {
    for text in ["8x8", "3x11", "5^1", "7x4x4", "3x4x5", "2^9", "3^5", "2x3x4x5"]
        .into_iter()
        .chain(crate::board::SHAPES)
    {
        let board: Board = text.parse().unwrap();
        let layout = Layout::new(&board);
        for cell in board.cells() {
            assert_eq!(layout.cell_at(layout.centre(cell)), Some(cell), "{text}");
            assert!(
                layout
                    .beside(cell, 1, 0)
                    .is_none_or(|right| layout.beside(right, -1, 0) == Some(cell))
            );
        }
        assert_eq!(layout.cell_at((-0.1, 0.5)), None);
        assert_eq!(layout.cell_at((layout.width + 0.1, 0.5)), None);
    }
}

#[test]
fn the_default_picture_has_numbers_labels_and_sums() {
    let picture = Picture::of(&beverley(), View::default(), Theme::Light).unwrap();
    let texts = texts(&picture.shapes);
    assert_eq!(texts.len(), 64 + 16 + 16);
    assert_eq!(texts.iter().filter(|&&text| text == "260").count(), 16);
}

#[test]
fn the_quarte_diagram_has_sixteen_heavy_chains_and_fifteen_broken_links() {
    let shapes = Picture::of(&beverley(), View::of(&[Layer::Path, Layer::Quartes]), Theme::Light)
        .unwrap()
        .shapes;
    let lines = |corners, broken| {
        let matches = |shape: &&Shape| {
            matches!(shape,
            Shape::Line { points, dashed, .. } if (points.len(), *dashed) == (corners, broken))
        };
        shapes.iter().filter(matches).count()
    };
    assert_eq!((lines(4, false), lines(2, true)), (16, 15));
}

#[test]
fn a_step_hides_the_later_moves() {
    let scene = Scene::new(Rc::new(beverley()), false);
    let view = View { step: Some(3), ..View::default() };
    assert_eq!(
        texts(&scene.shapes(view, &Marks::default(), scene.bounds(view), 60.0)),
        ["1", "2", "3"]
    );
    assert_eq!(scene.neighbours(10, view), [Some(0), Some(25)]);
    assert_eq!(scene.neighbours(25, view), [Some(10), None]);
}

#[test]
fn exports_hold_every_shape_and_keep_text_as_text() {
    let mut picture = Picture::of(&beverley(), View::of(&Layer::ALL), Theme::Light).unwrap();
    picture.shapes.push(Shape::Text {
        at: (0.0, 0.0),
        text: "<b>&\\%".into(),
        size: 1.0,
        ink: Ink::Text,
        bold: false,
    });
    let svg = svg::render(&picture);
    let tikz = tikz::render(&picture).text;
    assert_eq!(svg.lines().count(), picture.shapes.len() + 4);
    let commands = ["pathrectangle", "pathmoveto", "pathcircle", "pgftext"];
    let drawn: usize = commands.iter().map(|command| tikz.matches(command).count()).sum();
    assert_eq!(drawn, picture.shapes.len());
    assert!(svg.contains(">&lt;b&gt;&amp;\\%</text>"));
    assert!(tikz.contains(r" \textless{}b\textgreater{}\&\textbackslash{}\%}"));
}

#[test]
fn decimals_are_short() {
    assert_eq!([0.0, 100.0, -0.25, 1.0 / 3.0].map(decimal), ["0", "100", "-0.25", "0.333"]);
}

/// A wazir's tour, rank by rank.
fn snake(ranks: u32, files: u32) -> Route {
    let turned = |cell: u32| cell / files * files + (files - 1 - cell % files);
    let cell = |index: u32| if index / files % 2 == 1 { turned(index) } else { index };
    let board = Board::rectangle(ranks, files).unwrap();
    Route { cells: (0..board.size()).map(cell).collect(), board, piece: "wazir".parse().unwrap() }
}

#[cfg(feature = "cli")]
#[test]
fn painting_stops_when_it_is_told_to() {
    use crate::run::{Control, Undecided};
    let stopped = Err(Undecided::Cancelled.into());
    let control = Control::cancelled();
    let picture = Picture::of(&beverley(), View::default(), Theme::Light).unwrap();
    assert_eq!(raster::png(&picture, Width::Pixels(80), &control), stopped);
    assert_eq!(
        raster::gif(&beverley(), View::default(), Theme::Light, Width::Pixels(80), &control),
        stopped
    );
}

#[cfg(feature = "cli")]
#[test]
fn an_animation_leaves_out_numbers_that_are_too_small_to_read() {
    let last_view =
        |route, view| animation::plan(&route, view, Width::Pixels(800), Theme::Light).unwrap().0;
    let numbered = View::of(&[Layer::Path, Layer::Numbers]);
    assert_eq!(last_view(beverley(), View { step: Some(3), ..numbered }), numbered);
    assert_eq!(last_view(snake(100, 100), numbered), View::of(&[Layer::Path]));
    let only_numbers = View::of(&[Layer::Numbers]);
    assert_eq!(last_view(snake(100, 100), only_numbers), only_numbers);
}

fn tikz_of(route: &Route, layers: &[Layer]) -> tikz::Tikz {
    tikz::render(&Picture::of(route, View::of(layers), Theme::Light).unwrap())
}

#[test]
fn tikz_that_pdflatex_has_no_room_for_comes_with_a_warning() {
    let numbered = [Layer::Path, Layer::Numbers];
    for (side, layers, fits) in [
        (64, &numbered[..], true),
        (100, &numbered, false),
        (100, &[Layer::Path, Layer::Heat], true),
        (256, &[Layer::Path], true),
        (256, &[Layer::Path, Layer::Heat], false),
    ] {
        let figure = tikz_of(&snake(side, side), layers);
        assert_eq!(figure.warning.is_none(), fits, "{side} {layers:?}");
        let comment = figure.text.lines().nth(1).unwrap();
        assert_eq!(comment.starts_with("% Warning") && comment.contains("LuaLaTeX"), !fits);
    }
}

#[test]
fn tikz_keeps_within_what_tex_can_read() {
    const GREATEST_NUMBER: f64 = 16_383.0;
    let mut ring = snake(2, 32_768);
    ring.board = ring.board.with_wraps(2).unwrap();
    for route in [beverley(), snake(1, 65_536), snake(65_536, 1), snake(1, 15_000), ring] {
        let text = tikz_of(&route, &Layer::ALL).text;
        assert!(text.is_ascii() && text.lines().all(|line| line.len() < 200));
        for point in text.split("\\pgfpointxy{").skip(1) {
            let mut coordinates = point.split(['{', '}']).step_by(2).take(2);
            assert!(coordinates.all(|x| x.parse::<f64>().unwrap().abs() < GREATEST_NUMBER));
        }
        for nothing in ["=0pt", " 0pt", "{0pt}", "scale{0}"] {
            assert!(!text.contains(nothing), "{nothing} on {}", route.board);
        }
    }
}

#[test]
fn a_long_line_of_tikz_loses_no_move_between_its_parts() {
    let text = tikz_of(&snake(15, 15), &[Layer::Path]).text;
    let grid_lines = 2 * 14;
    let text = text.splitn(grid_lines + 1, "\\pgfpathlineto").last().unwrap();
    assert_eq!(text.matches("\\pgfpathlineto").count(), 15 * 15 - 1);
    for (before, after) in text.lines().zip(text.lines().skip(2)) {
        if let (Some(end), Some(start)) =
            (before.strip_prefix("\\pgfpathlineto"), after.strip_prefix("\\pgfpathmoveto"))
        {
            assert_eq!(end, start);
        }
    }
}

fn in_style(route: &Route, style: Style) -> Vec<Shape> {
    Picture::of(route, style.view(route), Theme::Light).unwrap().shapes
}

#[test]
fn the_line_style_is_a_line_on_a_grid_and_marks_only_the_ends_of_an_open_tour() {
    for (id, ends) in [("beverley", 2), ("al-adli", 0)] {
        let shapes = in_style(&historic::route(id), Style::Line);
        let count = |wanted: fn(&&Shape) -> bool| shapes.iter().filter(wanted).count();
        assert_eq!(count(|shape| matches!(shape, Shape::Dot { .. })), ends);
        assert_eq!(count(|shape| matches!(shape, Shape::Line { ink: Ink::Grid, .. })), 14);
        assert_eq!(count(|shape| matches!(shape, Shape::Fill { .. } | Shape::Text { .. })), 0);
        assert_eq!(count(|shape| matches!(shape, Shape::Line { dashed: true, .. })), 0);
    }
}

#[test]
fn no_line_crosses_a_number() {
    for route in [beverley(), historic::route("perec"), snake(3, 3), snake(30, 40)] {
        let shapes = in_style(&route, Style::Numbered);
        let last_line = shapes.iter().rposition(|shape| matches!(shape, Shape::Line { .. }));
        let numbers = shapes[last_line.unwrap() + 1..].as_chunks::<2>().0;
        assert_eq!(numbers.len(), route.cells.len());
        for pair in numbers {
            let [Shape::Dot { centre, radius, .. }, Shape::Text { at, text, size, .. }] = pair
            else {
                panic!("a number stands without its disc");
            };
            // A digit of Helvetica is 0.56 of its size wide, and 0.72 high.
            let corner = (0.28 * size * text.len() as f64).hypot(0.36 * size);
            assert!(at == centre && corner <= *radius, "{text} of {}", route.board);
        }
    }
}

#[test]
fn a_tall_board_is_animated_at_a_width_that_fits() {
    let (_, width) =
        animation::plan(&snake(30, 4), View::default(), Width::Suited, Theme::Light).unwrap();
    assert!(matches!(width, Width::Pixels(200..800)));
    assert!(
        animation::plan(&snake(30, 4), View::default(), Width::Pixels(800), Theme::Light).is_err()
    );
}

#[test]
fn a_plate_keeps_its_diagrams_apart_and_within_its_bounds() {
    let diagram = |tour: &historic::Historic| plate::Diagram {
        route: Rc::new(tour.route.clone()),
        view: Style::Line.view(&tour.route),
        marks: Rc::default(),
        caption: tour.name.into(),
    };
    let diagrams = Vec::from_iter(HISTORIC.iter().map(diagram));
    let Picture { bounds, shapes, .. } = plate::of(&diagrams, Theme::Print).unwrap();
    let names = Vec::from_iter(HISTORIC.iter().map(|tour| tour.name));
    assert_eq!(texts(&shapes).join(" "), names.join(" "));
    assert!(texts(&shapes).iter().all(|line| line.chars().count() <= 36), "captions wrap");
    let frame =
        |shape: &Shape| if let Shape::Outline { rect, .. } = shape { Some(*rect) } else { None };
    let frames = Vec::from_iter(shapes.iter().filter_map(frame));
    let is_before = |a: &Rect, b: &Rect| a.x + a.width < b.x || a.y + a.height < b.y;
    for (i, a) in frames.iter().enumerate() {
        assert!(a.x > 0.0 && a.y > 0.0);
        assert!(a.x + a.width < bounds.width && a.y + a.height < bounds.height);
        assert!(frames[..i].iter().all(|b| is_before(a, b) || is_before(b, a)));
    }
    let too_many = vec![diagrams[2].clone(); 1025];
    assert_eq!(plate::of(&too_many, Theme::Print).err().unwrap().kind(), "plate-too-large");
}

#[test]
fn a_circuit_that_is_no_tour_keeps_its_closing_move_in_its_link_and_in_every_style() {
    use crate::export::{Export, Form, Written};
    use crate::notation::link;
    let board = Board::rectangle(4, 4).unwrap();
    let diamond = Route { board, piece: Default::default(), cells: vec![0, 6, 15, 9] };
    let moves_drawn = |layers: &[Layer], style| {
        let fragment = link::encode(&diamond, View::of(layers)).unwrap();
        let (route, view) = link::decode(&fragment).unwrap();
        let export = Export { style, ..Export::new(Form::Svg) };
        let written = export.write(&route, Some(view), &crate::run::Control::silent());
        let Ok(Written::Text { text, .. }) = written else { panic!("an SVG is text") };
        let grid = Ink::Grid.hex(Theme::Light);
        let lines = text.lines().filter(|line| line.contains("<polyline") && !line.contains(&grid));
        lines.map(|line| line.matches(',').count() - 1).sum::<usize>()
    };
    for style in [None, Some(Style::Line), Some(Style::Numbered)] {
        assert_eq!(moves_drawn(&[Layer::Path], style), 3);
        assert_eq!(moves_drawn(&[Layer::Path, Layer::Closing], style), 4);
    }
}

#[test]
fn a_caption_in_another_alphabet_gets_a_font_that_has_it_and_stays_in_its_place() {
    let plate = |caption: &str| {
        let view = View::of(&[Layer::Path]);
        let route = Rc::new(beverley());
        let diagram = plate::Diagram { route, view, marks: Rc::default(), caption: caption.into() };
        plate::of(&[diagram], Theme::Light).unwrap()
    };
    for caption in ["Эйлер", "Όμηρος", "马步（一）：闭合"] {
        let text = tikz::render(&plate(caption)).text;
        let (before, _) = text.split_once(&format!("\\spareletters {caption}}}")).unwrap();
        assert!(before.contains("\\font\\spareletters") && before.contains("lostchars=3"));
    }
    assert!(!tikz::render(&plate("Möbius’s 8×8")).text.contains("spareletters"));
    assert!(tikz::render(&plate("a Эй")).remark().unwrap().contains("lack “Э” and “й”"));
    let long = plate(&"马".repeat(24));
    assert_eq!(Vec::from_iter(long.texts().map(|line| line.chars().count())), [16, 8]);
}

#[test]
fn the_rows_of_a_plate_are_balanced() {
    assert_eq!(plate::rows(5, 4), [5]);
    assert_eq!(plate::rows(6, 4), [3, 3]);
    assert_eq!(plate::rows(13, 4), [5, 4, 4]);
    for (count, about) in (0..200).flat_map(|count| (1..15).map(move |about| (count, about))) {
        let rows = plate::rows(count, about);
        assert_eq!(rows.iter().sum::<usize>(), count);
        assert!(rows.iter().all(|&row| row <= about + 1 && row + 1 >= rows[0]));
    }
}

#[test]
fn the_captions_of_a_full_plate_can_be_read_on_a_page() {
    const SIX_AND_A_HALF_POINTS: f64 = 2.29;
    let route = Rc::new(beverley());
    for count in [1, 5, 17, 24, 108, 144] {
        let diagram = |number| plate::Diagram {
            route: route.clone(),
            view: View::of(&[Layer::Path]),
            marks: Rc::default(),
            caption: format!("No. {number}"),
        };
        let plate = plate::of(&Vec::from_iter((1..=count).map(diagram)), Theme::Print).unwrap();
        let scale = plate.millimetres(Width::Suited).unwrap().0 / plate.bounds.width;
        for shape in &plate.shapes {
            if let Shape::Text { size, .. } = shape {
                assert!(size * scale >= SIX_AND_A_HALF_POINTS, "{count}: {} mm", size * scale);
            }
        }
    }
}

#[test]
fn a_bare_line_lifts_the_pen_only_at_a_joined_edge() {
    let strokes = |route: &Route| {
        let picture = Picture::line(route, View::default(), Theme::Print).unwrap();
        let corners = |shape: &Shape| match shape {
            Shape::Line { points, .. } => points.len(),
            _ => panic!("a plotter draws only lines"),
        };
        Vec::from_iter(picture.shapes.iter().map(corners))
    };
    assert_eq!(strokes(&beverley()), [64]);
    assert_eq!(strokes(&historic::route("al-adli")), [65]);
    let board = Board::rectangle(1, 5).unwrap().with_wraps(2).unwrap();
    assert_eq!(strokes(&Route { board, cells: vec![2, 3, 4, 0, 1], ..snake(1, 5) }), [4, 4]);
}

#[test]
fn a_figure_in_tikz_has_its_width_in_millimetres() {
    let picture = Picture::line(&beverley(), View::default(), Theme::Print).unwrap();
    let text = tikz::at_width(&picture, Width::Millimetres(8.0 * 25.4)).unwrap().text;
    assert!(text.contains("[x=72.27pt") || text.contains("[x=72.269pt"), "{text}");
    assert!(text.contains("{\\pgfpointxy{8}{8}}\n\\pgfusepath{use as bounding box}"));
}
