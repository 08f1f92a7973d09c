//! The shards that an address asks for, and dividing them among friends.

use crate::browser;
use crate::browser::history;
use crate::model::address::{Address, Screen};
use crate::widgets::{CopyButton, link, note, problem};
use quarte::board::parse_positive;
use quarte::error::{Result, refuse};
use quarte::magic::census::{Class, Plan, Shard};
use quarte::options::OptionError;
use quarte::run::shards::MOST_SHARDS;
use quarte::words::{counted, thousands};
use std::rc::Rc;
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// So many that a laptop searches one in a few seconds.
pub const USUAL_SHARDS: u32 = 20_000;
/// Holds the address of the range last searched in each census, a line each, newest first.
const KEY: &str = "quarte-census-ranges-1";
const MOST_FRIENDS: u32 = 100;

/// A run of one plan's shards.
#[derive(Clone, Copy, PartialEq)]
pub struct Share {
    pub plan: Plan,
    pub first: u32,
    pub last: u32,
}

impl Share {
    pub fn whole(plan: Plan) -> Self {
        Self { plan, first: 1, last: plan.shards }
    }

    pub fn of(address: &Address) -> Result<Self> {
        address.allow_only(&["class", "shards", "from", "to"])?;
        let class = address.get("class").map(Class::parse).transpose()?;
        let plan = Plan { shards: address.positive("shards", USUAL_SHARDS, MOST_SHARDS)?, class };
        let shard = |name, default| {
            Shard { plan, index: address.positive(name, default, MOST_SHARDS)? }.check()
        };
        let first = shard("from", 1)?.index;
        let last = shard("to", plan.shards)?.index;
        if first > last {
            refuse!(OptionError::ShardsBackwards { first, last });
        }
        Ok(Self { plan, first, last })
    }

    fn searched() -> Vec<Self> {
        let lines = browser::kept(KEY).unwrap_or_default();
        lines.lines().filter_map(|line| Self::of(&Address::parse(line)?).ok()).collect()
    }

    /// The range that was last searched in this browser.
    pub fn last() -> Option<Self> {
        Self::searched().first().copied()
    }

    /// The range of this census that was last searched, or else all of it.
    pub fn last_of(plan: Plan) -> Self {
        Self::searched().into_iter().find(|share| share.plan == plan).unwrap_or(Self::whole(plan))
    }

    /// So that the census opens on it next time.
    pub fn note_as_latest(self) {
        let others = Self::searched().into_iter().filter(|share| share.plan != self.plan);
        let lines: String = [self]
            .into_iter()
            .chain(others)
            .map(|share| format!("{}\n", share.address()))
            .collect();
        browser::keep(KEY, &lines);
    }

    pub fn address(self) -> Address {
        let census = Address::from(Screen::Census);
        let census = self.plan.class.map_or(census.clone(), |class| census.with("class", class));
        let whole = census.with("shards", self.plan.shards);
        if self == Self::whole(self.plan) {
            whole
        } else {
            whole.with("from", self.first).with("to", self.last)
        }
    }

    pub fn size(self) -> u32 {
        self.last - self.first + 1
    }

    /// "Shard 7", "Shards 1–5,000".
    pub fn name(self) -> String {
        match self.size() {
            1 => format!("Shard {}", thousands(self.first)),
            _ => format!("Shards {}–{}", thousands(self.first), thousands(self.last)),
        }
    }

    /// The same search on the command line.
    pub fn command(self) -> String {
        let class = self.plan.class.map(|class| format!(" --class {class}")).unwrap_or_default();
        format!(
            "quarte magic census --shard {}..{}/{}{class}",
            self.first, self.last, self.plan.shards
        )
    }

    fn split(self, parts: u32) -> impl Iterator<Item = Self> {
        let cut = move |part: u32| self.first + self.size() * part / parts;
        (0..parts).map(move |part| Self { first: cut(part), last: cut(part + 1) - 1, ..self })
    }
}

#[derive(Properties, PartialEq)]
pub struct SplitProps {
    pub share: Share,
}

#[component]
pub fn Split(&SplitProps { share }: &SplitProps) -> Html {
    let typed = use_state(|| "2".to_owned());
    let friends = parse_positive(&typed, "the number of people", MOST_FRIENDS)
        .map(|friends| friends.min(share.size()));
    let oninput = move |event: InputEvent| {
        typed.set(event.target_unchecked_into::<HtmlInputElement>().value())
    };
    let part = |part: Share| {
        let text = Callback::from(move |()| {
            let page = history::whole_address();
            Rc::from(format!(
                "{}{}",
                page.split(['?', '#']).next().unwrap_or_default(),
                part.address()
            ))
        });
        html! {
            <li class="buttons">
                {link("", part.address(), &part.name())}
                <CopyButton label="Copy link" class="" {text} />
            </li>
        }
    };
    html! { <>
        <div class="buttons">
            <label class="field inline">
                {format!("Split {} among", counted(share.size() as usize, "shard"))}
                <input type="number" min="1" max={MOST_FRIENDS.to_string()}
                    ~defaultValue="2" {oninput} />{"people"}
            </label>
        </div>
        {match friends {
            Ok(friends) => html! {
                <ul class="shares" data-testid="shares">{ for share.split(friends).map(part) }</ul>
            },
            Err(error) => problem(&error.to_string()),
        }}
        {note("Each opens a link, searches, and sends you the exported file to import.")}
    </> }
}
