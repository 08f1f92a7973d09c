//! `js/answers.d.ts` is derived from the reports. `QUARTE_REWRITE=1 cargo test typescript` writes it.

use super::{Command, for_each_command};
use std::collections::BTreeMap;
use ts_rs::{Config, TS, TypeVisitor};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/js/answers.d.ts");
const HEAD: &str = "\
// Derived from the reports in src/command/, by typescript.rs there.

import type { Cell } from \"./types.js\";
";

/// Each named type that has been met, by its name.
struct Declarations(BTreeMap<String, String>);

fn config() -> Config {
    Config::new().with_large_int("number")
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() {
            let text = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config()));
            if self.0.insert(T::ident(&config()), text).is_none() {
                T::visit_dependencies(self);
            }
        }
        T::visit_generics(self);
    }
}

fn declarations<C: Command<Report: TS + 'static>>() -> Declarations {
    let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
    let name = String::from_iter(C::spec().name.split(' ').map(capitalised)) + "Answer";
    let mut report = C::Report::name(&config());
    let mut declarations = Declarations(BTreeMap::new());
    declarations.visit::<C::Report>();
    if C::IS_TIMED {
        report += " & { seconds?: number }";
    }
    declarations.0.insert(name.clone(), format!("export type {name} = {report};\n"));
    declarations
}

#[test]
fn the_typescript_types_are_those_of_the_reports() {
    // These are only ever flattened into others, but programs name them.
    let mut parts = Declarations(BTreeMap::new());
    parts.visit::<crate::notation::RouteObject>();
    parts.visit::<super::records::Standing>();
    parts.visit::<super::census::CensusFinds>();
    let all = for_each_command!(declarations).into_iter().chain([parts]).flat_map(|each| each.0);
    let types = Vec::from_iter(BTreeMap::from_iter(all).into_values()).join("\n");
    let text = String::from_iter(
        format!("{HEAD}\n{types}").lines().map(|line| line.trim_end().to_owned() + "\n"),
    );
    if std::env::var_os("QUARTE_REWRITE").is_some() {
        std::fs::write(PATH, &text).unwrap();
    }
    assert!(std::fs::read_to_string(PATH).unwrap() == text, "run it with QUARTE_REWRITE=1");
}
