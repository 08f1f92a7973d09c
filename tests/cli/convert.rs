//! `convert`.

use super::*;

#[test]
fn every_text_form_reads_back() {
    let path = &piped(BEVERLEY, "check - --json").json()["path"];
    for form in ["grid", "moves", "csv", "json", "link", "svg --json"] {
        let converted = piped(BEVERLEY, &format!("convert - --to {form}"));
        assert_eq!((converted.status, &*converted.err), (0, ""));
        assert_eq!(&piped(&converted.out, "check - --json").json()["path"], path, "{form}");
    }
    let link = piped(BEVERLEY, "convert - --to link").out;
    assert!(link.starts_with("#t1.") && link.trim().len() <= 48);
    assert_eq!(&quarte(&format!("check {link} --json")).json()["path"], path);
    assert!(piped(BEVERLEY, "convert - --to svg").out.contains("<svg"));
    assert!(piped(BEVERLEY, "convert - --to tikz").out.contains("\\begin{tikzpicture}"));
}

#[test]
fn convert_paints_images() {
    let image = |options: &str| {
        let command = format!("convert tests/samples/beverley.txt {options}");
        let bytes = spawn(&command).wait_with_output().unwrap().stdout;
        assert_eq!(quarte(&format!("{command} --json")).json()["base64"], STANDARD.encode(&bytes));
        bytes
    };
    let png =
        |options| tiny_skia::Pixmap::decode_png(&image(&format!("--to png {options}"))).unwrap();
    let is_grey =
        |png: &tiny_skia::Pixmap| png.pixels().iter().all(|pixel| pixel.red() == pixel.blue());
    let dark =
        |png: &tiny_skia::Pixmap| png.pixels().iter().filter(|pixel| pixel.red() < 60).count();
    let usual = png("");
    let print = png("--width 300 --print --layers numbers");
    assert_eq!(
        (usual.width(), is_grey(&usual), print.width(), is_grey(&print)),
        (800, false, 300, true)
    );
    assert!(dark(&print) > 200 + dark(&png("--width 300 --print --layers colour")));

    let bytes = image("--to gif --width 120");
    let frames = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap().into_iter();
    assert_eq!(Vec::from_iter(frames.map(|frame| frame.unwrap().width)), [120; 64]);
}

#[test]
fn convert_warns_of_tikz_that_is_too_large_for_pdflatex() {
    let tour = quarte("find 100x100").out;
    let run = piped(&tour, "convert - --to tikz --layers path,numbers");
    assert!(run.status == 0 && run.err.starts_with("warning: ") && run.err.contains("LuaLaTeX"));
    let object = piped(&tour, "convert - --to tikz --layers path,numbers --json").json();
    assert_eq!(format!("warning: {}\n", object["warning"].as_str().unwrap()), run.err);
    assert_eq!(piped(&tour, "convert - --to tikz").err, "");
}

#[test]
fn a_timeout_stops_a_conversion() {
    for (board, form) in [
        ("100x100", "gif --width 2000"),
        ("100x100", "png --width 7000"),
        ("256x256", "tikz"),
        ("1000x1000", "csv"),
    ] {
        let tour = quarte(&format!("find {board}")).out;
        let run = piped(&tour, &format!("convert - --to {form} --timeout 0.001 --json"));
        assert_eq!((run.status, &run.json()["outcome"]), (3, &json!("undecided")), "{form}");
    }
}

#[test]
fn convert_keeps_the_layers_of_a_link() {
    let to = |input: &str, options: &str| piped(input, &format!("convert - --to {options}")).out;
    let link = to(BEVERLEY, "link --layers quartes,colour");
    assert_eq!(to(&link, "link"), link);
    assert_eq!(to(&link, "svg"), to(BEVERLEY, "svg --layers quartes,colour"));
    assert_eq!(to(&link, "svg --layers path"), to(BEVERLEY, "svg --layers path"));
    assert_ne!(to(&link, "svg"), to(BEVERLEY, "svg"));
}

#[test]
fn convert_shows_the_layers_asked_for() {
    let to = |options: &str| piped(BEVERLEY, &format!("convert - --to {options}"));
    assert_eq!(to("link --layers sums,path,numbers").out, to("link").out);
    assert!(
        to("svg --layers sums").out.contains(">260<")
            && !to("svg --layers path").out.contains(">260<")
    );
    for (options, cause) in [
        ("png --width 0", "at least 1"),
        ("gif --width 2001", "at most 2000"),
        ("svg --width 300", "only to png and gif"),
        ("grid --print", "--print applies"),
        ("csv --layers path", "--layers applies"),
        ("svg --layers strip", "three or more dimensions"),
    ] {
        let run = to(options);
        assert!(
            run.status == 2 && run.out.is_empty() && run.err.contains(cause),
            "{options}: {}",
            run.err
        );
    }
}

#[test]
fn convert_keeps_several_tours_apart() {
    let mixed = format!(
        "{}{}",
        include_str!("../samples/version-1.json"),
        piped(BEVERLEY, "convert - --to json").out
    );
    for form in ["grid", "moves", "csv", "link"] {
        assert_eq!(
            piped(&piped(&mixed, &format!("convert - --to {form}")).out, "convert - --to json").out,
            mixed
        );
    }
    assert!(piped(&mixed, "convert - --to svg").err.contains("--tour"));
    assert!(piped(&mixed, "convert - --to moves --tour 2").out.starts_with("a8 c7"));
}

#[test]
fn convert_draws_several_tours_as_a_plate() {
    let tours = format!("{}\n{BEVERLEY}", quarte("find 6x6").out);
    let svg = piped(&tours, "convert - --to svg --plate").out;
    assert!(svg.contains(">1</text>") && svg.contains(">2. Beverley’s magic tour</text>"));
    assert_eq!(svg.matches("<text").count(), 2);
    let numbered = piped(&tours, "convert - --to tikz --plate --style numbered --json").json();
    assert_eq!(numbered["text"].as_str().unwrap().matches("pgftext").count(), 2 + 36 + 64);
    assert_eq!(numbered["tours"].as_array().unwrap().len(), 2);
    for (options, cause) in [
        ("--to svg", "--plate"),
        ("--to gif --plate", "applies only to"),
        ("--to svg --plate --style quartes", "6×6"),
        ("--to svg --plate --style line --layers path", "cannot be used with"),
    ] {
        let run = piped(&tours, &format!("convert - {options}"));
        assert!(run.status == 2 && run.err.contains(cause), "{}", run.err);
    }
}
