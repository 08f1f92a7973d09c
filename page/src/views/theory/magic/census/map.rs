//! The shards as tiles, in reading order. With more than ten thousand, a tile stands for several.

use super::share::Share;
use quarte::words::{counted, thousands};

use crate::canvas::Surface;
use quarte::diagram::{Ink, Rect};
use quarte::run::shards::Ranges;

use crate::widgets::board::screen::{self, Watch};
use crate::widgets::{button_if, ink_style};
use std::f64::consts::TAU;
use std::rc::Rc;
use web_sys::HtmlCanvasElement;
use yew::prelude::*;

const MOST_TILES: u32 = 10_000;
const DONE: Ink = Ink::Series(5);
const IN_FLIGHT: Ink = Ink::Series(4);
const WAITING: Ink = Ink::Muted;
/// How strongly a tile that is waiting is drawn: one of this share, and one of someone else's.
const WAITING_ALPHAS: [f64; 2] = [0.22, 0.07];
/// CSS pixels within which the pointer is drawn to a mark.
const REACH: f64 = 9.0;

#[derive(Clone, Properties, PartialEq)]
pub struct MapProps {
    pub share: Share,
    pub done: Rc<Ranges>,
    pub in_flight: Vec<u32>,
    /// The shard of each form in the catalogue.
    pub landmarks: Vec<u32>,
    /// The shard of each form found.
    pub found: Vec<u32>,
    /// Searches from one shard to another, if a search can start now.
    pub search: Option<Callback<(u32, u32)>>,
}

#[derive(Clone, Copy)]
struct Grid {
    share: Share,
    shards_a_tile: u32,
    tiles: u32,
    columns: u32,
}

impl Grid {
    fn new(share: Share) -> Self {
        let shards_a_tile = share.plan.shards.div_ceil(MOST_TILES);
        let tiles = share.plan.shards.div_ceil(shards_a_tile);
        Self { share, shards_a_tile, tiles, columns: (tiles - 1).isqrt() + 1 }
    }

    fn bounds(self) -> Rect {
        Rect {
            x: 0.0,
            y: 0.0,
            width: self.columns.into(),
            height: self.tiles.div_ceil(self.columns).into(),
        }
    }

    fn tile_of(self, index: u32) -> u32 {
        (index - 1) / self.shards_a_tile
    }

    fn shards_of(self, tile: u32) -> Share {
        let last = ((tile + 1) * self.shards_a_tile).min(self.share.plan.shards);
        Share { first: tile * self.shards_a_tile + 1, last, ..self.share }
    }

    fn centre(self, tile: u32) -> (f64, f64) {
        (f64::from(tile % self.columns) + 0.5, f64::from(tile / self.columns) + 0.5)
    }
}

fn done_among(done: &Ranges, shards: Share) -> u32 {
    done.within(shards.first, shards.last).map(|(first, last)| last - first + 1).sum()
}

fn paint(surface: &Surface, grid: Grid, map: &MapProps, lit: Option<u32>) {
    let context = &surface.context;
    let side = surface.scale * surface.density;
    let pixel = surface.density;
    let colour = |ink: Ink| format!("#{}", ink.hex(surface.theme));
    let edge = |tiles: u32| (f64::from(tiles) * side).round();
    let rectangle = |tile: u32, length: u32| {
        let column = tile % grid.columns;
        let row = tile / grid.columns;
        [edge(column), edge(row), edge(column + length) - edge(column), edge(row + 1) - edge(row)]
    };
    let fill = |tile, length, ink, alpha| {
        let [x, y, width, height] = rectangle(tile, length);
        context.set_global_alpha(alpha);
        context.set_fill_style_str(&colour(ink));
        context.fill_rect(x, y, width, height);
    };
    let shade = |tile| {
        let shards = grid.shards_of(tile);
        match done_among(&map.done, shards) {
            0 => (
                WAITING,
                WAITING_ALPHAS
                    [usize::from(shards.last < map.share.first || shards.first > map.share.last)],
            ),
            done if done == shards.size() => (DONE, 1.0),
            done => (DONE, 0.35 + 0.35 * f64::from(done) / f64::from(shards.size())),
        }
    };
    surface.clear();
    // One rectangle for each run of like tiles in a row, with the gaps between tiles cut
    // afterwards.
    let shades = Vec::from_iter((0..grid.tiles).map(shade));
    let mut tile = 0;
    for run in shades.chunks(grid.columns as usize).flat_map(|row| row.chunk_by(|a, b| a == b)) {
        fill(tile, run.len() as u32, run[0].0, run[0].1);
        tile += run.len() as u32;
    }
    map.in_flight.iter().for_each(|&index| fill(grid.tile_of(index), 1, IN_FLIGHT, 1.0));
    context.set_global_alpha(1.0);
    if side >= 5.0 {
        let gap = (side / 20.0).clamp(1.0, 3.0 * pixel).round();
        let whole = edge(grid.columns);
        for line in (1..grid.columns).map(edge) {
            context.clear_rect(line - gap, 0.0, gap, whole);
            context.clear_rect(0.0, line - gap, whole, gap);
        }
    }
    let radius = (side * 0.25).clamp((side * 0.7).min(3.5 * pixel), 9.0 * pixel);
    for (shards, middle, rim) in
        [(&map.landmarks, Ink::Paper, Ink::Path), (&map.found, Ink::Accent, Ink::Paper)]
    {
        context.set_fill_style_str(&colour(middle));
        context.set_stroke_style_str(&colour(rim));
        context.set_line_width(1.2 * pixel);
        let radius = if middle == Ink::Accent { radius + 1.5 * pixel } else { radius };
        for &index in shards {
            let (x, y) = grid.centre(grid.tile_of(index));
            // A mark may be wider than its tile, and must not be cut by the canvas's edge.
            let inside = |at: f64, tiles: f64| {
                (at * side).min(tiles * side - radius - pixel).max(radius + pixel)
            };
            context.begin_path();
            _ = context.arc(
                inside(x, surface.window.width),
                inside(y, surface.window.height),
                radius,
                0.0,
                TAU,
            );
            context.fill();
            context.stroke();
        }
    }
    if let Some([x, y, width, height]) = lit.map(|tile| rectangle(tile, 1)) {
        let out = if side < 16.0 * pixel { 3.0 * pixel } else { -pixel };
        context.set_stroke_style_str(&colour(Ink::Text));
        context.set_line_width(2.0 * pixel);
        context.stroke_rect(x - out, y - out, width + 2.0 * out, height + 2.0 * out);
    }
}

fn describe(shards: Share, map: &MapProps) -> String {
    let among = |indexes: &[u32]| {
        indexes.iter().filter(|index| (shards.first..=shards.last).contains(index)).count()
    };
    let state = match done_among(&map.done, shards) {
        done if done == shards.size() => "searched".into(),
        _ if among(&map.in_flight) > 0 => "being searched".into(),
        0 => "not searched".into(),
        done => format!("{} searched", thousands(done)),
    };
    let tours = match (among(&map.found), among(&map.landmarks)) {
        (0, 0) => String::new(),
        (found, known) if found >= known => format!(" · {} found", counted(found, "tour")),
        (0, known) => format!(" · {} to find", counted(known, "known tour")),
        (found, known) => format!(" · {found} of {known} known tours found"),
    };
    format!("{} · {state}{tours}", shards.name())
}

#[component]
pub fn Map(map: &MapProps) -> Html {
    let canvas = use_node_ref();
    let redraw = use_force_update();
    let grid = Grid::new(map.share);
    let hovered = use_state_eq(|| None::<u32>);
    let chosen = use_state_eq(|| None::<u32>);
    let lit = hovered.or(*chosen);
    use_effect_with(canvas.clone(), move |canvas| {
        let watch = canvas
            .cast()
            .map(|canvas| Watch::new(&canvas, Callback::from(move |()| redraw.force_update())));
        move || drop(watch)
    });
    let scaled = move |canvas: &NodeRef| {
        let canvas = canvas.cast::<HtmlCanvasElement>()?;
        Some((screen::size(&canvas)?.0 / f64::from(grid.columns), canvas))
    };
    use_effect({
        let canvas = canvas.clone();
        let map = map.clone();
        move || {
            let surface = scaled(&canvas)
                .and_then(|(scale, canvas)| screen::surface(&canvas, grid.bounds(), scale));
            surface.inspect(|surface| paint(surface, grid, &map, lit));
        }
    });
    let point = |target: &UseStateHandle<Option<u32>>| {
        let canvas = canvas.clone();
        let landmarks = map.landmarks.clone();
        let target = target.setter();
        move |event: &MouseEvent| {
            let Some((scale, _)) = scaled(&canvas) else { return };
            let x = f64::from(event.offset_x()) / scale;
            let y = f64::from(event.offset_y()) / scale;
            let distance = |tile| (grid.centre(tile).0 - x).hypot(grid.centre(tile).1 - y) * scale;
            let marks = landmarks
                .iter()
                .map(|&index| grid.tile_of(index))
                .filter(|&tile| distance(tile) < REACH);
            let under = y as u32 * grid.columns + (x as u32).min(grid.columns - 1);
            let nearest = marks.min_by(|&a, &b| distance(a).total_cmp(&distance(b)));
            target.set(nearest.or((under < grid.tiles).then_some(under)));
        }
    };
    let hover = point(&hovered);
    let choose = point(&chosen);
    let leave = hovered.setter();
    let search_chosen = map.search.as_ref().zip(chosen.map(|tile| grid.shards_of(tile)));
    let search_chosen = search_chosen
        .filter(|&(_, shards)| done_among(&map.done, shards) < shards.size())
        .map(|(search, shards)| search.reform(move |()| (shards.first, shards.last)));
    let onkeydown = {
        let hovered = hovered.setter();
        let chosen = chosen.setter();
        let search = search_chosen.clone();
        move |event: KeyboardEvent| {
            let step = |by: i32| {
                let next = lit.map_or(Some(0), |tile| {
                    tile.checked_add_signed(by).filter(|&tile| tile < grid.tiles)
                });
                chosen.set(next.or(lit));
            };
            match event.key().as_str() {
                "ArrowLeft" => step(-1),
                "ArrowRight" => step(1),
                "ArrowUp" => step(-(grid.columns as i32)),
                "ArrowDown" => step(grid.columns as i32),
                "Escape" => chosen.set(None),
                "Enter" => search.iter().for_each(|search| search.emit(())),
                _ => return,
            }
            hovered.set(None);
            event.prevent_default();
        }
    };
    let label = format!(
        "A map of {}, of which {} searched: {}. The arrow keys choose a tile, and Enter searches \
         it.",
        counted(map.share.plan.shards as usize, "shard"),
        if map.done.len() == 1 { "this is" } else { "these are" },
        if map.done.is_empty() { "none".into() } else { map.done.brief(10) }
    );
    let hint = format!(
        "Each tile is {}. Choose one to search it.",
        counted(grid.shards_a_tile as usize, "shard")
    );
    let key = |class: &'static str, ink, name: &str| {
        html! {
            <li class={classes!("inked", class)} style={ink_style(ink)}>{name}</li>
        }
    };
    html! {
        <figure class="board census-map" style={screen::shape_style(grid.bounds(), 8.0)}>
            <canvas ref={canvas} data-testid="board" tabindex="0" role="img"
                aria-label={label} {onkeydown}
                onpointermove={move |event: PointerEvent| hover(&event)}
                onpointerleave={move |_| leave.set(None)}
                onclick={move |event: MouseEvent| choose(&event)} />
            <figcaption>
                <p class="readout" aria-live="polite">
                    <strong data-testid="cell">
                        {lit.map(|tile| describe(grid.shards_of(tile), map))}
                    </strong>
                    if lit.is_none() { <span class="note">{hint}</span> }
                    if let Some(search) = search_chosen.filter(|_| lit == *chosen) {
                        {button_if(true, "Search this tile", search.reform(drop))}
                    }
                </p>
                <ul class="legend">
                    {key("tile faint", WAITING, "waiting")}
                    {key("tile", IN_FLIGHT, "under way")}{key("tile", DONE, "searched")}
                    {key("ring", Ink::Path, "a known tour lies here")}
                    {key("dot", Ink::Accent, "tour found")}
                </ul>
            </figcaption>
        </figure>
    }
}
