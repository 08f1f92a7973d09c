//! A small board. If it shows a route, it is a link to that route in Explore.

use super::camera::{Camera, Stage};
use super::screen::{self, Watch};
use crate::model::library::Key;
use crate::model::ticks::{Exhibit, Ticks};
use crate::widgets::onward::anchor;
use crate::widgets::sorting::Reach;
use crate::widgets::typeset;
use quarte::diagram::plate::Diagram;
use quarte::diagram::{Marks, Scene};
use quarte::tour::{Measure, Route, View};
use std::cell::RefCell;
use std::rc::Rc;
use web_sys::HtmlCanvasElement;
use yew::prelude::*;

/// A board longer than this many times its height keeps a height that can be read, and scrolls.
const LONGEST_FITTED: f64 = 8.0;
/// Its canvas is at most this many times as long as it is high.
const LONGEST_DRAWN: f64 = 60.0;

/// The canvas of each thumbnail of a gallery, with what it shows.
pub type Registry = RefCell<Vec<(NodeRef, Exhibit)>>;

/// What a gallery gives its thumbnails.
#[derive(Clone)]
pub struct Tray {
    pub registry: Rc<Registry>,
    /// `None` unless a plate is being made.
    pub ticked: Option<Rc<Ticks>>,
    pub tick: Callback<Exhibit>,
    /// What the gallery is sorted by.
    pub measure: Option<(Measure, Reach)>,
}

impl PartialEq for Tray {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.registry, &other.registry)
            && self.ticked == other.ticked
            && self.tick == other.tick
            && self.measure == other.measure
    }
}

#[derive(Properties, PartialEq)]
struct ThumbnailProps {
    exhibit: Exhibit,
    /// How Explore shows it, if it is a link.
    opens_as: Option<View>,
}

fn paint(canvas: &HtmlCanvasElement, scene: &Scene, view: View, marks: &Marks) -> Option<()> {
    let stage = Stage::fixed(scene.bounds(view), screen::size(canvas)?);
    let surface = screen::surface(canvas, Camera::WHOLE.window(stage), Camera::WHOLE.scale(stage))?;
    surface.paint(scene, view, marks);
    Some(())
}

#[component]
fn Thumbnail(ThumbnailProps { exhibit, opens_as }: &ThumbnailProps) -> Html {
    let Diagram { route, view, caption, .. } = &exhibit.diagram;
    let canvas = use_node_ref();
    let tray = use_context::<Tray>();
    let scene = use_memo(route.clone(), |route| Scene::new(route.clone(), false));
    let bounds = scene.bounds(*view);
    use_effect_with(exhibit.clone(), {
        let canvas = canvas.clone();
        let registry = tray.as_ref().map(|tray| tray.registry.clone());
        move |exhibit| {
            let Diagram { view, marks, .. } = exhibit.diagram.clone();
            let watch = canvas.cast::<HtmlCanvasElement>().map(|element| {
                let watched = element.clone();
                Watch::new(
                    &watched,
                    Callback::from(move |()| _ = paint(&element, &scene, view, &marks)),
                )
            });
            if let Some(registry) = &registry {
                registry.borrow_mut().push((canvas.clone(), exhibit.clone()));
            }
            move || {
                drop(watch);
                registry.inspect(|all| all.borrow_mut().retain(|entry| entry.0 != canvas));
            }
        }
    });
    let is_long = bounds.width > LONGEST_FITTED * bounds.height;
    let measure = tray.as_ref().and_then(|tray| tray.measure);
    let measured = measure.and_then(|(measure, reach)| {
        Some(measure.counted(reach.facts(route, *view)?.value(measure)?))
    });
    let contents = html! { <>
        <span class={classes!("picture", is_long.then_some("long"))}>
            <canvas ref={canvas} aria-hidden="true" />
        </span>
        <span class="caption">{typeset(caption)}</span>
        if let Some(measured) = measured { <span class="measured">{measured}</span> }
    </> };
    let style = screen::shape_style(bounds, LONGEST_DRAWN);
    let own = exhibit.clone();
    html! {
        <div class="tile">
            if let Some(opened) = *opens_as && !route.cells.is_empty() {
                {anchor(route, opened, "thumbnail", style, contents)}
            } else {
                <div class="thumbnail" {style}>{contents}</div>
            }
            if let Some(Tray { ticked: Some(ticked), tick, .. }) = tray {
                <input type="checkbox" aria-label={format!("Include {caption}")}
                    checked={ticked.contains(exhibit)}
                    onchange={tick.reform(move |_| own.clone())} />
            }
        </div>
    }
}

pub fn figure(route: &Route, view: View, marks: Marks, caption: String) -> Html {
    let opens_as = View { layers: View::suited_to(route).layers | view.layers, ..View::default() };
    let diagram = Diagram { route: Rc::new(route.clone()), view, marks: Rc::new(marks), caption };
    html! { <Thumbnail exhibit={Exhibit { key: None, diagram }} opens_as={Some(opens_as)} /> }
}

/// A tour of the library, which opens as it was saved.
pub fn saved_figure(key: Key, diagram: Diagram, saved_as: View) -> Html {
    html! { <Thumbnail exhibit={Exhibit { key: Some(key), diagram }} opens_as={Some(saved_as)} /> }
}

/// With no caption and no link, for a place that has its own.
pub fn vignette(route: Route, view: View, marks: Marks) -> Html {
    let diagram =
        Diagram { route: Rc::new(route), view, marks: Rc::new(marks), caption: String::new() };
    html! { <Thumbnail exhibit={Exhibit { key: None, diagram }} opens_as={None::<View>} /> }
}
