//! The buttons that save a figure, and what is said when one has been pressed.

use super::{Settings, image};
use crate::browser::{self, press::Press};
use crate::widgets::{button_if, in_view, problem, sentence};
use quarte::diagram::{Picture, Width, letters, svg, tikz};
use quarte::error::{Error, Result};
use std::time::Duration;
use yew::prelude::*;

/// Makes the picture, when it is wanted.
pub type Draw = Callback<(), Result<Picture>>;

/// Long enough for the browser to show that a file is being made.
const ONE_FRAME: Duration = Duration::from_millis(20);

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Svg,
    Png,
    Pdf,
    Tikz,
}

/// Each with its label and its extension.
const FORMATS: [(Format, &str, &str); 4] = [
    (Format::Svg, "SVG", "svg"),
    (Format::Png, "PNG", "png"),
    (Format::Pdf, "PDF", "pdf"),
    (Format::Tikz, "TikZ", "tex"),
];

/// Downloads a file whose name ends in a mark of its contents, so that different files have
/// different names: `knight-8x8-3fa9c1.svg`.
pub fn save(stem: &str, extension: &str, contents: &[u8]) {
    // Fowler, Noll and Vo's hash, of which the upper bits are the best mixed.
    let mix = |hash: u32, byte: &u8| (hash ^ u32::from(*byte)).wrapping_mul(0x0100_0193);
    let mark = contents.iter().fold(0x811c_9dc5, mix) >> 8;
    browser::download(&format!("{stem}-{mark:06x}.{extension}"), contents);
}

/// The file, and a clause that the visitor should be told.
async fn make(
    format: Format,
    picture: &Picture,
    width: Width,
) -> Result<(Vec<u8>, Option<String>)> {
    let lacking = || {
        let missing = image::missing_letters(picture);
        (!missing.is_empty()).then(|| {
            let named = letters::named(&missing);
            format!("this browser has no font for {named}, so the file has boxes there. An SVG keeps them")
        })
    };
    let unused_pixels = matches!(width, Width::Pixels(_)).then(|| {
        "this format has no pixels, so it is sized to suit a page. Choose mm to set its width"
            .into()
    });
    Ok(match format {
        Format::Svg => (svg::at_width(picture, width)?.into(), None),
        Format::Png => (image::png(picture, width)?, lacking()),
        Format::Pdf => {
            let size = picture.millimetres(width)?;
            (Press::load().await?.pdf(picture, size)?, lacking().or(unused_pixels))
        }
        Format::Tikz => {
            let figure = tikz::at_width(picture, width)?;
            let remark = figure.remark().or(unused_pixels);
            (figure.text.into(), remark)
        }
    })
}

#[derive(Clone, PartialEq)]
enum Status {
    Idle,
    Busy,
    Warned(String),
    Failed(Error),
}

#[derive(Clone)]
pub struct Saver(UseStateHandle<Status>);

/// What it has said goes when the `subject` changes.
#[hook]
pub fn use_saver<T: PartialEq + 'static>(subject: T) -> Saver {
    let status = use_state_eq(|| Status::Idle);
    let setter = status.setter();
    use_effect_with(subject, move |_| setter.set(Status::Idle));
    Saver(status)
}

impl Saver {
    /// For any other button that stands with these.
    pub fn report(&self, outcome: Result<()>) {
        self.0.set(outcome.map_or_else(Status::Failed, |()| Status::Idle));
    }

    /// One for each format.
    pub fn buttons(&self, is_enabled: bool, stem: &str, draw: &Draw, settings: &Settings) -> Html {
        let button = |(format, label, extension): (Format, &str, &'static str)| {
            let (status, stem, draw) = (self.0.clone(), stem.to_owned(), draw.clone());
            let width = settings.width();
            let onclick = move |click: MouseEvent| {
                if click.detail() > 1 || *status == Status::Busy {
                    return;
                }
                status.set(Status::Busy);
                let (status, stem, draw) = (status.setter(), stem.clone(), draw.clone());
                let width = width.clone();
                yew::platform::spawn_local(async move {
                    yew::platform::time::sleep(ONE_FRAME).await;
                    let made = async { make(format, &draw.emit(())?, width?).await };
                    status.set(match made.await {
                        Ok((contents, warning)) => {
                            save(&stem, extension, &contents);
                            warning.map_or(Status::Idle, Status::Warned)
                        }
                        Err(error) => Status::Failed(error),
                    });
                });
            };
            button_if(is_enabled, label, Callback::from(onclick))
        };
        FORMATS.into_iter().map(button).collect()
    }

    /// To stand just under the buttons.
    pub fn status(&self) -> Html {
        match &*self.0 {
            Status::Idle => Html::default(),
            Status::Busy => html! { <p class="note making" role="status">{"Making the file…"}</p> },
            Status::Warned(warning) => in_view(html! {
                <p class="note" role="status" data-testid="warning">{sentence(warning)}</p>
            }),
            Status::Failed(error) => problem(&error.to_string()),
        }
    }
}
