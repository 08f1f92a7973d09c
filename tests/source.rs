//! What must stay true of the source's shape: imports point one way, and no kind is renamed.

use std::fs;
use std::path::{Path, PathBuf};

/// Lowest first. A module may import only from the rows above its own, and from its own row where
/// the row has several.
const LAYERS: &[&[&str]] = &[
    &["board"],
    &["tour"],
    &["control"],
    &["circuit", "search", "count", "magic", "notation", "puzzle", "records"],
    &["diagram", "known"],
    &["options"],
    &["question", "export"],
    &["job"],
    &["command", "api"],
    &["model"],
    &["ui::browser"],
    &["ui::widgets"],
    &["ui::solver"],
    &["ui::counts"],
    &["ui::views"],
    &["ui::router"],
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

/// Each module's path, with every path that it names from the crate's root. Tests are left out.
fn imports() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut imports = Vec::new();
    for file in sources(&root) {
        let parts = file.strip_prefix(&root).unwrap().with_extension("");
        let module = Vec::from_iter(parts.iter().map(|part| part.to_string_lossy())).join("::");
        let text = fs::read_to_string(&file).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let lines = code
            .lines()
            .filter(|line| !module.contains("tests") && !line.trim_start().starts_with("//"));
        for line in lines {
            imports.extend(
                line.split("crate::").skip(1).map(|path| (module.clone(), path.to_owned())),
            );
        }
    }
    imports
}

fn layer(path: &str) -> Option<usize> {
    LAYERS.iter().position(|row| row.iter().any(|name| path.starts_with(name)))
}

#[test]
fn every_file_is_a_module() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let is_module = |file: &PathBuf| {
        let module = match file.ends_with("mod.rs") {
            true => file.parent().unwrap().to_owned(),
            false => file.with_extension(""),
        };
        let declaration = format!("mod {};", module.file_name().unwrap().display());
        let folder = module.parent().unwrap();
        [folder.join("mod.rs"), folder.join("lib.rs"), folder.with_extension("rs")]
            .iter()
            .any(|parent| fs::read_to_string(parent).is_ok_and(|text| text.contains(&declaration)))
    };
    let mut files = sources(&root);
    files.retain(|file| file.extension().is_some_and(|extension| extension == "rs"));
    files.retain(|file| !file.starts_with(root.join("bin")) && *file != root.join("lib.rs"));
    files.retain(|file| !is_module(file));
    assert!(files.is_empty(), "{files:#?}");
}

#[test]
fn no_module_imports_from_a_higher_layer() {
    let imports = imports();
    assert!(imports.len() > 500);
    let is_upward = |(module, path): &&(String, String)| {
        let is_front_end =
            path.starts_with("cli") || path.starts_with("ui") && !module.starts_with("ui");
        layer(module)
            .is_some_and(|own| is_front_end || layer(path).is_some_and(|other| other > own))
    };
    let upward = Vec::from_iter(imports.iter().filter(is_upward));
    assert!(upward.is_empty(), "{upward:#?}");
}

#[test]
fn no_view_imports_another() {
    let view = |path: &str| Some(path.strip_prefix("ui::views::")?.split("::").next()?.to_owned());
    for (module, path) in imports() {
        assert!(
            view(&path).is_none() || view(&module).is_none() || view(&path) == view(&module),
            "{module}: {path}"
        );
    }
}

/// A `kind` in the JSON is the name of a variant, so renaming one would break a promise.
#[test]
fn every_promised_kind_is_still_the_name_of_a_variant() {
    let files = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let code = String::from_iter(files.iter().map(|file| fs::read_to_string(file).unwrap()));
    let enums = code.split("#[strum(serialize_all = \"kebab-case\")]").skip(1);
    let lines = enums.flat_map(|rest| rest.lines().take_while(|&line| line != "}"));
    let variants =
        lines.filter_map(|line| line.strip_prefix("    ")?.split([' ', '(', ',']).next());
    let variants = Vec::from_iter(variants.map(str::to_lowercase));
    let promised = include_str!("samples/kinds.txt").lines().filter(|line| !line.starts_with('#'));
    for kind in promised.flat_map(str::split_whitespace) {
        assert!(variants.contains(&kind.replace('-', "")), "{kind}");
    }
}
