//! `count`.

use super::*;

#[test]
fn count_sweeps_other_boards() {
    for (arguments, count) in [
        ("3x3 --holes b2 --closed --directed", "2"),
        ("3x3 --holes b2 --start a1 --end b3", "1"),
        ("1x5 --piece wazir --wrap files", "5"),
    ] {
        let run = quarte(&format!("count {arguments}"));
        assert_eq!((run.status, run.out.trim()), (0, count), "{arguments}");
        assert_eq!(quarte(&format!("--json count {arguments} --threads 1")).json()["count"], count);
    }
    assert_eq!(quarte("count 3x10..12 --closed --bfile").out, "10 16\n11 0\n12 176\n");
    assert_eq!(quarte("count 6x8 --closed --estimate --json").json()["oeis"], "A175881");
    for (arguments, cause) in
        [("12x12", "too wide"), ("5x5 --start z9", "--start"), ("5x5 --memory 0", "at least 1")]
    {
        let run = quarte(&format!("count {arguments}"));
        assert!(run.status == 2 && run.err.contains(cause), "{arguments}: {}", run.err);
    }
}

#[test]
fn count_keeps_its_rows_at_the_memory_cap() {
    let run = quarte("count 7x1..20 --closed --memory 20");
    assert!(
        run.status == 3 && run.out.starts_with(" 1  0\n") && run.err.contains("20 MB"),
        "{}",
        run.err
    );
    let json = quarte("count 7x1..20 --closed --memory 20 --json").json();
    assert_eq!((&json["outcome"], &json["counts"][0]["count"]), (&json!("undecided"), &json!("0")));
}

#[test]
fn count_gives_a_range() {
    assert_eq!(quarte("count 4x3..6 --bfile").out, "3 8\n4 0\n5 82\n6 744\n");
    assert_eq!(quarte("count 4x9..10").out, " 9  189688\n10  1213112\n");
    assert_eq!(
        quarte("count 4x5..6 --json").json()["counts"][1],
        json!({ "n": 6, "count": "744" })
    );
}

#[test]
fn a_b_file_remarks_on_another_index_and_on_overlong_terms() {
    let five = quarte("count 5x1..9 --closed --bfile");
    assert_eq!(five.out, "1 0\n2 0\n3 8\n4 44202\n");
    assert!(five.err.contains("A175855 (its term n is the 5×2n board)"), "{}", five.err);
    assert_eq!(quarte("count 4x8 --symmetric --bfile").out, "");
    assert_eq!(quarte("count 4x1..9 --bfile").err, "");

    let long = quarte("count 4x1530..1535 --bfile");
    let terms = Vec::from_iter(long.out.lines().map(|line| line.split_once(' ').unwrap()));
    let (overlong, _) = terms.iter().find(|(_, count)| count.len() > 1000).unwrap();
    assert_eq!((long.status, terms.len()), (0, 6));
    assert!(long.err.contains(&format!("before term {overlong}.")), "{}", long.err);
}
