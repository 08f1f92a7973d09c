use super::*;
use crate::board::{Board, Join};
use crate::diagram::{Picture, Theme, svg, tikz};
use crate::export::{Export, Form};
use crate::notation::link;
use crate::question::Question;
use crate::run::Control;
use crate::search::{Answer, find};

fn tour(board: &str, join: Option<Join>) -> Route {
    let board: Board = board.parse().unwrap();
    let board = join.map_or(board.clone(), |join| board.joined(join).unwrap());
    match find(&Question { closed: true, ..Question::new(board) }, 1, &Control::silent()) {
        Ok(Answer::Found { tour, .. }) => tour.into_route(),
        _ => panic!("it has a closed tour"),
    }
}

fn tours() -> Vec<Route> {
    let boxes = ["3x4x4", "surface:2x3x4"].map(|board| tour(board, None));
    let bent = Join::ALL.map(|join| tour("5x6", Some(join)));
    boxes.into_iter().chain(bent).chain([tour("8x5", Some(Join::Both))]).collect()
}

fn solid(across: i32, down: i32) -> View {
    let view = View::of(&[Layer::Solid]);
    View { viewpoint: view.viewpoint.turned(across, down), ..view }
}

#[test]
fn a_circuit_is_unbroken_over_every_join_and_stays_in_its_picture() {
    for route in tours() {
        let plot = of(&route, solid(130, -70));
        assert_eq!(plot.tracks.len(), route.cells.len());
        let parts = plot.tracks.concat();
        for (part, next) in parts.iter().zip(parts.iter().cycle().skip(1)) {
            assert!(crate::diagram::distance(part[1], next[0]) < 1e-4, "{}", route.setting());
            assert!(part[0].0.abs().max(part[0].1.abs()) < plot.bounds.width / 2.0);
        }
    }
}

#[test]
fn each_cell_can_be_pointed_at_from_some_side_but_not_all_from_one() {
    // The neck of a Klein bottle is inside it.
    for route in tours().into_iter().filter(|route| route.board.join() != Some(Join::Klein)) {
        let mut seen = Vec::new();
        for (across, down) in (0..5).flat_map(|i| [0, 200, 400].map(|down| (125 * i, down))) {
            let plot = of(&route, solid(across, down));
            let is_seen = |&index: &usize| {
                let (x, y) = plot.tracks[index][0][0];
                plot.index_near(&route, (x + 1e-3, y + 2e-3)) == Some(index)
            };
            let in_sight = Vec::from_iter((0..route.cells.len()).filter(is_seen));
            let hides = route.board.join() == Some(Join::Both) || route.board.holes().len() > 1;
            assert!(!hides || in_sight.len() < route.cells.len() * 3 / 4, "{}", route.setting());
            seen.extend(in_sight);
        }
        assert!((0..route.cells.len()).all(|index| seen.contains(&index)), "{}", route.setting());
    }
}

#[test]
fn playback_hides_the_later_moves_and_does_not_move_the_figure() {
    for route in tours() {
        let begun = View { step: Some(4), ..solid(0, 0) };
        assert_eq!(of(&route, begun).tracks.len(), 3);
        let [part, whole] =
            [begun, solid(0, 0)].map(|view| Picture::of(&route, view, Theme::Dark).unwrap());
        assert_eq!(part.bounds, whole.bounds, "{}", route.setting());
        let polygons = svg::render(&whole).matches("<polygon").count();
        assert!(polygons >= 3);
        assert_eq!(tikz::render(&whole).text.matches("pathclose").count(), polygons);
    }
}

#[test]
fn a_link_keeps_a_solid_as_it_was_turned_and_a_plane_has_none() {
    for route in tours() {
        let fragment = link::encode(&route, solid(9, 9)).unwrap();
        assert_eq!(link::decode(&fragment).unwrap(), (route, solid(9, 9)));
    }
    let export = Export { layers: vec![Layer::Solid], ..Export::new(Form::Svg) };
    let refusal = export.write(&tour("6x6", None), None, &Control::silent()).err().unwrap();
    assert!(format!("{refusal:?}").contains("no-solid"), "{refusal:?}");
}
