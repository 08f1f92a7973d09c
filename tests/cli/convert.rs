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
        ("pdf --width 300", "in millimetres"),
        ("gif --width 30mm", "in pixels"),
        ("svg --width 3in", "“3in” is not a width"),
        ("svg --width 5001mm", "5,000 mm"),
        ("svg --plotter --layers path", "cannot be used with"),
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

fn binary(input: &str, options: &str) -> Vec<u8> {
    let object = piped(input, &format!("convert - {options} --json")).json();
    STANDARD.decode(object["base64"].as_str().expect(options)).unwrap()
}

/// The text between two others.
fn between<'a>(text: &'a str, before: &str, after: &str) -> &'a str {
    text.split_once(before).unwrap().1.split_once(after).unwrap().0
}

/// The numbers of an SVG of a puzzle, by rank and file.
fn written_in(svg: &str) -> Vec<(u32, u32, u32)> {
    let place = |line, axis| between(line, axis, "\"").parse::<f64>().unwrap() as u32 / 60;
    let entry = |line| {
        (place(line, " y=\""), place(line, " x=\""), between(line, ">", "<").parse().unwrap())
    };
    svg.lines().filter(|line| line.starts_with("<text")).map(entry).collect()
}

#[test]
fn a_puzzle_is_drawn_from_its_grid_or_its_link_and_shows_its_answer_only_if_asked() {
    let made = quarte("puzzle 5x5 --level easy --json").json();
    let grid = quarte("puzzle 5x5 --level easy").out;
    let svg = piped(&grid, "convert - --to svg").out;
    let mut clues: Vec<(u32, u32, u32)> = serde_json::from_value(made["clues"].clone()).unwrap();
    clues.sort_unstable();
    assert_eq!(written_in(&svg), clues);
    assert_eq!(quarte(&format!("convert {} --to svg", made["link"].as_str().unwrap())).out, svg);

    let mut answer = written_in(&piped(&grid, "convert - --to svg --answer").out);
    answer.sort_by_key(|entry| entry.2);
    assert_eq!(json!(Vec::from_iter(answer.iter().map(|entry| [entry.0, entry.1]))), made["path"]);

    assert_eq!(piped(&grid, "convert - --to tikz").out.matches("pgftext").count(), clues.len());
    assert!(binary(&grid, "--to png").starts_with(b"\x89PNG"));
    assert!(binary(&grid, "--to pdf --answer").starts_with(b"%PDF-"));
}

#[test]
fn what_a_puzzle_cannot_be_drawn_with_is_named() {
    let loose = "1 . . . .\n. . . . .\n. . 25 . .\n. . . . .\n. . . . .\n";
    for (options, cause) in [
        ("svg --answer", "several solutions"),
        ("svg --answer --piece ferz", "no solution"),
        ("svg --plotter", "without its answer"),
        ("svg --style line", "--style is only for tours"),
        ("gif", "only for tours"),
    ] {
        let run = piped(loose, &format!("convert - --to {options}"));
        assert!(run.status == 2 && run.err.contains(cause), "{options}: {}", run.err);
    }
}

#[test]
fn a_figure_has_its_size_in_millimetres() {
    let svg = piped(BEVERLEY, "convert - --to svg --width 85.5mm --style line").out;
    assert!(svg.contains("width=\"85.5mm\" height=\"85.5mm\""));

    let pdf = binary(BEVERLEY, "--to pdf --width 127mm --style line --plate");
    let pdf = String::from_utf8_lossy(&pdf);
    assert!(between(&pdf, "/MediaBox [", "]").starts_with("0 0 360 "));
    assert!(pdf.contains("/ToUnicode") && !pdf.contains("/BaseFont"), "its letters are in it");

    let png = binary(BEVERLEY, "--to png --width 50.8mm");
    let png = png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap();
    assert_eq!((png.info().width, png.info().pixel_dims.unwrap().xppu), (600, 11_811));
}

#[test]
fn a_plotter_gets_one_stroke_through_a_million_cells() {
    let tour = quarte("find 1000x1000 --closed").out;
    let svg = piped(&tour, "convert - --to svg --plotter --width 800mm").out;
    assert!(svg.len() < 10_000_000 && svg.contains("width=\"800mm\""));
    assert_eq!(svg.matches('<').count(), "<svg <title </title <path </svg".matches('<').count());
    let steps = between(&svg, " d=\"", "\"").split_once('l').unwrap().1;
    let mut place = (0, 0);
    let mut visited = std::collections::HashSet::new();
    for (x, y) in steps.split(' ').map(|step| step.split_once(',').unwrap()) {
        let (x, y): (i32, i32) = (x.parse().unwrap(), y.parse().unwrap());
        place = (place.0 + x, place.1 + y);
        assert!((x * y).abs() == 2 && visited.insert(place));
    }
    assert_eq!((place, visited.len()), ((0, 0), 1_000_000));
}

#[test]
fn checkpoints_walls_and_letters_are_drawn_and_a_letter_that_cannot_be_is_named() {
    let drawn = |made: &Value, options: &str| {
        quarte(&format!("convert {} --to {options}", made["link"].as_str().unwrap()))
    };
    let path = quarte("puzzle 5x5 --game checkpoints --walls --json").json();
    let svg = drawn(&path, "svg").out;
    let count = |name: &str| path[name].as_array().unwrap().len();
    assert_eq!(svg.matches("<circle").count(), count("clues"));
    assert_eq!(svg.matches("stroke-width=\"6.6\"").count(), count("walls"));
    assert_eq!(
        piped(&quarte("puzzle 5x5 --game checkpoints --walls").out, "convert - --to svg").out,
        svg
    );

    let text = "天地玄黄宇宙洪荒日月盈昃";
    let words = quarte(&format!("puzzle 3x4 --words {text} --json")).json();
    let letters = |svg: &str| String::from_iter(svg.chars().filter(|&each| text.contains(each)));
    let grid = letters(&drawn(&words, "svg").out);
    assert!(grid.chars().count() == 12 && grid != text);
    assert_eq!(letters(&drawn(&words, "svg --answer").out), grid.clone() + text);
    let typed = quarte(&format!("puzzle 3x4 --words {text}")).out;
    assert_eq!(letters(&piped(&typed, "convert - --to svg").out), grid);
    let first = format!("“{}”", words["letters"][0][2].as_str().unwrap());
    for (form, status) in [("png", 2), ("pdf", 2), ("tikz", 0)] {
        let run = drawn(&words, form);
        assert!(run.status == status && run.err.contains(&first), "{form}: {}", run.err);
    }
}
