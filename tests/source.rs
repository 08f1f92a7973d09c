//! What must stay true of the source's shape: imports point one way, and no kind is renamed.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

/// The core's modules, lowest first. One may import only from those before it, so there can be no cycle.
const CORE: &[&str] = &[
    "words", "error", "run", "board", "options", "tour", "question", "graph", "search", "count",
    "records", "magic", "puzzle", "notation", "atlas", "diagram", "export", "job", "command",
    "api", "cli",
];
/// The same for the page.
const PAGE: &[&str] =
    &["canvas", "model", "browser", "widgets", "solver", "counts", "views", "router"];
/// These only gather the others.
const ROOTS: &[&str] = &["lib", "main"];

fn in_workspace(folder: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    files.filter(|file| file.extension().is_some_and(|extension| extension == "rs")).collect()
}

fn all_sources() -> Vec<PathBuf> {
    ["src", "page/src", "python/src", "solver/src"]
        .map(|folder| sources(&in_workspace(folder)))
        .concat()
}

/// Every path that a module's code names from outside itself, as from the crate's root.
fn paths_in(module: &str, text: &str) -> Vec<String> {
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let code = Vec::from_iter(lines).join(" ");
    let mut paths = Vec::new();
    for (place, _) in code.match_indices("crate::").chain(code.match_indices("super::")) {
        if code[..place].ends_with("::") {
            continue;
        }
        let mut base = Vec::from_iter(module.trim_end_matches("::mod").split("::"));
        let mut rest = &code[place..];
        while let Some(later) = rest.strip_prefix("super::") {
            base.pop();
            rest = later;
        }
        if let Some(later) = rest.strip_prefix("crate::") {
            base.clear();
            rest = later;
        }
        let path = rest.split(|c: char| !(c.is_alphanumeric() || "_:".contains(c))).next().unwrap();
        let whole = String::from_iter(base.iter().map(|part| format!("{part}::"))) + path;
        match rest[path.len()..].strip_prefix('{') {
            Some(group) if whole.is_empty() || whole.ends_with("::") => {
                let names = group.split(';').next().unwrap().split(',').map(str::trim);
                paths.extend(names.filter(|name| name.len() > 1).map(|name| whole.clone() + name));
            }
            _ => paths.push(whole),
        }
    }
    paths
}

/// Each module's path, with each of its [`paths_in`]. Tests are left out.
fn imports(folder: &str) -> Vec<(String, String)> {
    let root = in_workspace(folder);
    let mut imports = Vec::new();
    for file in &sources(&root) {
        let parts = file.strip_prefix(&root).unwrap().with_extension("");
        let module = Vec::from_iter(parts.iter().map(|part| part.to_string_lossy())).join("::");
        if !module.contains("tests") && !ROOTS.iter().any(|root| is_within(&module, root)) {
            let paths = paths_in(&module, &fs::read_to_string(file).unwrap());
            imports.extend(paths.into_iter().map(|path| (module.clone(), path)));
        }
    }
    imports
}

fn is_within(path: &str, module: &str) -> bool {
    path.strip_prefix(module)
        .is_some_and(|rest| !rest.starts_with(|c: char| c.is_alphanumeric() || c == '_'))
}

/// A module that is in no layer may neither import nor be imported.
fn is_allowed(order: &[&str], module: &str, path: &str) -> bool {
    let layer = |path: &str| order.iter().position(|name| is_within(path, name));
    layer(module).zip(layer(path)).is_some_and(|(own, other)| other <= own)
}

#[test]
fn every_file_is_a_module() {
    let is_module = |file: &PathBuf| {
        let module = if file.ends_with("mod.rs") {
            file.parent().unwrap().to_owned()
        } else {
            file.with_extension("")
        };
        let declaration = format!("mod {};", module.file_name().unwrap().display());
        let folder = module.parent().unwrap();
        [folder.join("mod.rs"), folder.join("lib.rs"), folder.with_extension("rs")]
            .iter()
            .any(|parent| fs::read_to_string(parent).is_ok_and(|text| text.contains(&declaration)))
    };
    let mut files = all_sources();
    files.retain(|file| !ROOTS.iter().any(|root| file.ends_with(format!("src/{root}.rs"))));
    files.retain(|file| !is_module(file));
    assert!(files.is_empty(), "{files:#?}");
}

#[test]
fn no_module_imports_from_a_higher_layer() {
    for (folder, order) in [("src", CORE), ("page/src", PAGE)] {
        let mut imports = imports(folder);
        assert!(imports.len() > 200);
        imports.retain(|(module, path)| !is_allowed(order, module, path));
        assert!(imports.is_empty(), "{imports:#?}");
    }
}

#[test]
fn an_upward_import_is_seen_however_it_is_spelt() {
    for (module, code, is_upward) in [
        ("graph::fold", "use crate::search::Answer;", true),
        ("graph::fold", "use crate::{board,\n    search::find};", true),
        ("graph::fold", "use super::super::search;", true),
        ("graph::mod", "let answer = super::search::find();", true),
        ("graph::fold", "use crate::unheard_of::Thing;", true),
        ("graph::fold", "use super::{Group, Moves};\nuse crate::{board, question};", false),
    ] {
        let is_seen = paths_in(module, code).iter().any(|path| !is_allowed(CORE, module, path));
        assert_eq!(is_seen, is_upward, "{code}");
    }
}

#[test]
fn no_view_imports_another() {
    let view = |path: &str| Some(path.strip_prefix("views::")?.split("::").next()?.to_owned());
    for (module, path) in imports("page/src") {
        assert!(
            view(&path).is_none() || view(&module).is_none() || view(&path) == view(&module),
            "{module}: {path}"
        );
    }
}

/// The compiler cannot tell this of the core, whose functions are public for the other crates.
#[test]
fn every_public_function_is_called() {
    let mut files = all_sources();
    files.extend(["tests", "benches"].iter().flat_map(|folder| sources(&in_workspace(folder))));
    let code = String::from_iter(files.iter().map(|file| fs::read_to_string(file).unwrap()));
    let words = Vec::from_iter(code.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let uses = words.windows(2).filter(|pair| pair[0] != "fn");
    let used = HashSet::<_>::from_iter(uses.map(|pair| pair[1]));
    let mut core = sources(&in_workspace("src"));
    core.retain(|file| !file.starts_with(in_workspace("src/api")));
    for file in core {
        for rest in fs::read_to_string(&file).unwrap().split("pub fn ").skip(1) {
            let name = rest.split(['(', '<']).next().unwrap();
            assert!(used.contains(name), "{}: {name}", file.display());
        }
    }
}

/// A `kind` in the JSON is the name of a variant, so renaming one would break a promise.
#[test]
fn every_promised_kind_is_still_the_name_of_a_variant() {
    let files = all_sources();
    let code = String::from_iter(files.iter().map(|file| fs::read_to_string(file).unwrap()));
    let enums = code.split("#[strum(serialize_all = \"kebab-case\")]").skip(1);
    let lines = enums.flat_map(|rest| rest.lines().take_while(|&line| line != "}"));
    let variants =
        lines.filter_map(|line| line.strip_prefix("    ")?.split([' ', '(', ',']).next());
    let variants = Vec::from_iter(variants.map(str::to_lowercase));
    let promised = include_str!("samples/kinds.txt").lines().filter(|line| !line.starts_with('#'));
    for kind in promised.flat_map(str::split_whitespace) {
        let is_renamed = code.contains(&format!("#[strum(serialize = \"{kind}\")]"));
        assert!(is_renamed || variants.contains(&kind.replace('-', "")), "{kind}");
    }
}
