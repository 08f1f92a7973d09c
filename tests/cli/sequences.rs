//! Recurrences, remainders, and what an OEIS contributor needs.

use crate::quarte;

#[test]
fn a_recurrence_is_printed_as_the_oeis_writes_one() {
    let plain = quarte("recurrence 4xn --piece wazir --closed").out;
    assert!(plain.starts_with("a(n) = 2*a(n-1) + 2*a(n-2) - 2*a(n-3) + a(n-4) for n >= 5\n"));
    assert!(plain.contains("\nOrder 4, growth 2.53862 a file.\nProved."));
    let json = quarte("recurrence 3xn --closed --json").out;
    assert!(json.starts_with(r#"{"order":42,"coefficients":["0","6","0","64","#));
    assert!(json.contains(r#""from":45,"growth":3.11949,"proved":true"#));
}

#[test]
fn any_count_has_a_remainder() {
    for (arguments, out) in [
        ("6x6 --closed --modulo 1000", "862\n"),
        ("6x6 --closed --geometric --modulo 1", "0\n"),
        ("5x5 --clues a1:1 --modulo 2^8", "48\n"),
        ("4x5..7 --modulo 100", "5  82\n6  44\n7  78\n"),
        // The wazir has n² − n + 2 paths on 2×n.
        ("2x10^18 --piece wazir --modulo 10^9+7", "2354\n"),
        ("2x1,000,000,000 --piece wazir --modulo 1e18", "999999999000000002\n"),
        ("3x999999999999999999 --closed --modulo 97", "0\n"),
    ] {
        assert_eq!(quarte(&format!("count {arguments}")).out, out, "{arguments}");
    }
    let exact = quarte("count 4x1401 --geometric").out;
    let remainder = quarte("count 4x1401 --geometric --modulo 1e18").out;
    assert_eq!(format!("{remainder:0>19}"), exact[exact.len() - 19..]);
}

#[test]
fn what_cannot_be_honoured_is_named() {
    for (line, words) in [
        ("recurrence 3x9", "like 3xn"),
        ("recurrence 3xn --clues a1:1", "“clues”"),
        ("recurrence 3xn --with turns=20", "“with”"),
        ("recurrence 3xn --whirling", "whirling"),
        ("recurrence 3xn --piece rook", "rook"),
        ("recurrence 3xn --geometric --prove", "no recurrence can be proved"),
        ("recurrence 40xn", "too many states"),
        ("count 3x10^18 --symmetry half --modulo 7", "no recurrence can be proved"),
        ("count 3x10^18 --with turns=20 --modulo 7", "“with”"),
        ("count 3x10^19 --modulo 7", "the length must be"),
        ("count 6x6 --modulo 0", "the modulus must be"),
        ("count 6x6 --modulo 10^18+1", "the modulus must be"),
        ("count 6x6 --modulo 7 --by-start", "--by-start"),
        ("count 6x6 --twice --estimate", "--estimate"),
        ("count 5x5 --clues a1:1 --twice", "“clues”"),
        ("count 4x3..6 --start f1", "only at its corners"),
        ("count 1..4^2 --holes top-left", "length 1"),
        ("count 4x3..6 --comments", "--bfile"),
    ] {
        let run = quarte(line);
        assert!(run.status == 2 && run.err.contains(words), "{line}: {}", run.err);
    }
}

#[test]
fn a_corner_can_be_named_wherever_a_cell_can() {
    let count = |conditions| quarte(&format!("count 3x4 --piece king {conditions}")).out;
    for (corners, squares) in [
        ("--start Top-Left --end bottom-right", "--start a3 --end d1"),
        ("--holes top-right,bottom-left", "--holes d3,a1"),
        ("--through top-left-b2,c2-bottom-right", "--through a3-b2,c2-d1"),
        ("--avoid top-left-to-b2", "--avoid a3-to-b2"),
        ("--clues bottom-right:3", "--clues d1:3"),
    ] {
        assert!(count(corners) == count(squares) && count(corners).len() > 2, "{corners}");
    }
    let triangles = quarte("count triangle:2..3 --piece wazir --start top-left --end bottom-right");
    assert_eq!(triangles.out, "2  1\n3  2\n");
}

/// The terms are the OEIS's own.
#[test]
fn each_named_sequence_has_its_terms_and_its_offset() {
    const DIAGONAL: &str = "--start top-left --end bottom-right";
    for (number, boards, conditions, offset, terms) in [
        ("A308131", "1..5^2", "", 2, "0 0 0 864"),
        ("A165134", "1..5^2", "--directed", 1, "1 0 0 0 1728"),
        ("A001230", "1..6^2", "--closed", 1, "0 0 9862"),
        ("A308129", "1..4^2 --piece king", "", 1, "1 12 392 171592"),
        ("A158651", "1..3^2 --piece king", "--directed", 1, "1 24 784"),
        ("A140519", "1..4^2 --piece king", "--closed", 2, "3 16 2830"),
        ("A140521", "1..4^2 --piece king", "--closed --directed", 2, "6 32 5660"),
        ("A272445", "1..4^2 --piece king", DIAGONAL, 1, "1 2 30 4942"),
        ("A339761", "3x1..4 --piece king", "", 1, "1 48 392 4678"),
        ("A339762", "4x1..3 --piece king", "", 1, "1 208 4678"),
        ("A339200", "3x1..4 --piece king", "--closed", 2, "4 16 120"),
        ("A339201", "4x1..4 --piece king", "--closed", 2, "8 120 2830"),
        ("A120443", "1..4^2 --piece wazir", "", 1, "1 4 20 276"),
        ("A096969", "1..4^2 --piece wazir", "--directed", 1, "1 8 40 552"),
        ("A003763", "1..6^2 --piece wazir", "--closed", 1, "1 6 1072"),
        ("A145157", "1..4^2 --piece wazir", "--start top-left", 1, "1 2 8 52"),
        ("A001184", "1..5^2 --piece wazir", DIAGONAL, 0, "1 2 104"),
        ("A000532", "1..5^2 --piece wazir", "--start top-left --end top-right", 1, "1 1 2 8 86"),
        ("A268838", "1..4^2 --piece wazir", "--wrap both", 1, "1 4 756 45696"),
        ("A222199", "1..4^2 --piece wazir", "--wrap both --closed", 3, "48 1344"),
        ("A003685", "3x1..4 --piece wazir", "", 1, "1 8 20 62"),
        ("A003695", "4x1..4 --piece wazir", "", 1, "1 14 62 276"),
        ("A006864", "4x1..5 --piece wazir", "--closed", 1, "0 1 2 6 14"),
        ("A145401", "6x1..5 --piece wazir", "--closed", 1, "0 1 4 37 154"),
        ("A194952", "3x1..5 --piece wazir", "--wrap both --closed", 3, "48 126 390"),
        ("A216588", "4x1..5 --piece wazir", "--wrap both --closed", 3, "126 1344 2930"),
    ] {
        let file = quarte(&format!("count {boards} {conditions} --bfile --comments")).out;
        let lines = (offset..).zip(terms.split(' ')).map(|(n, term)| format!("{n} {term}\n"));
        let version = concat!("# Quarte ", env!("CARGO_PKG_VERSION"));
        assert!(file.ends_with(&format!("{version}\n{}", String::from_iter(lines))), "{file}");
        assert!(file.contains(&format!("\n# OEIS {number}")) && file.is_ascii(), "{file}");
    }
}

#[test]
fn the_command_in_a_b_file_writes_that_file() {
    for arguments in [
        "2..4^2 --piece king --holes bottom-right --start a1 --geometric",
        "rhombus:3x2..4 --piece wazir --closed",
        "4..5^2 --piece king --whirling --closed",
        "3x4 --through a1-b3",
    ] {
        let file = quarte(&format!("count {arguments} --bfile --comments")).out;
        let command = file.lines().find_map(|line| line.strip_prefix("# quarte ")).unwrap();
        assert_eq!(quarte(command).out, file);
    }
}

#[test]
fn a_second_computation_names_its_method() {
    for (arguments, count, kind) in [
        ("5x6 --closed", "8", "branching"),
        ("5x12 --closed", "4557702762", "sparse-sweep"),
        ("3x10 --closed --geometric", "6", "branching"),
        ("4x8", "31088", "general-sweep"),
        ("2x300 --piece wazir", "89702", "plain-sweep-modulo-prime"),
        ("5x5 --closed", "0", "argument"),
        ("3x7..8 --directed", "792", "branching"),
    ] {
        let json = quarte(&format!("count {arguments} --twice --json")).out;
        assert!(json.contains(&format!(r#""count":"{count}""#)), "{json}");
        assert!(json.contains(&format!(r#""kind":"{kind}"}}"#)), "{json}");
    }
}

#[test]
fn a_short_range_of_wide_boards_is_swept_the_other_way() {
    assert_eq!(quarte("count 8x3..4 --memory 50").out, "3  396\n4  31088\n");
    assert_eq!(quarte("count 10x3..4 --closed --memory 50").out, "3  16\n4  0\n");
}

#[test]
fn the_citation_is_of_this_version() {
    let line = concat!("\nversion: ", env!("CARGO_PKG_VERSION"), "\n");
    assert!(include_str!("../../CITATION.cff").contains(line));
}
