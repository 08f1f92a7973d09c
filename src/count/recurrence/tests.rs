use super::*;
use crate::count::Family;
use crate::count::modular::{Modulus, Rule};
use crate::options::Options;

fn strip(query: &str) -> Strip {
    let (across, conditions) = query.split_once("n&").unwrap_or((query.trim_end_matches('n'), ""));
    let options = Options::from_query(conditions);
    let flags = [("directed", Family::Directed), ("geometric", Family::Geometric)];
    let family = flags.into_iter().find(|flag| options.flag(flag.0));
    Strip::new(across, &options, family.map_or(Family::Diagrams, |flag| flag.1), None).unwrap()
}

fn found(query: &str) -> Found {
    find(&Request { strip: strip(query), must_prove: false }, &Control::silent()).unwrap()
}

/// By the engines, which know nothing of recurrences.
fn counted(strip: &Strip, length: u32) -> Option<IBig> {
    strip.count(length, &Control::silent()).unwrap()
}

fn remainder(query: &str, length: u64, modulus: u64) -> Outcome<Remainder> {
    let boards =
        Boards::Long { strip: Box::new(strip(query)), length: length.to_string(), exactly: None };
    let task = Remainders { boards, modulus: modulus.to_string() };
    Ok(remainders(&task, &Control::silent())?.remove(0))
}

#[test]
fn the_published_recurrences_are_found_and_proved() {
    // From the OEIS: A006864, A145401, A003685, A339761 and A194952.
    for (query, from, coefficients) in [
        ("4xn&piece=wazir&closed", 5, "2 2 -2 1"),
        ("6xn&piece=wazir&closed", 15, "5 14 -63 12 90 -35 -66 118 -8 -82 42 28 -4 2"),
        ("3xn&piece=wazir", 9, "3 2 -12 4 12 -8"),
        (
            "3xn&piece=king",
            18,
            "15 -36 -289 708 2617 -1278 -4641 2263 4808 3286 -1422 -3830 -2200 -432 216 216",
        ),
        ("3xn&piece=wazir&closed&wrap=both", 9, "5 -1 -25 26 20 -24"),
    ] {
        let found = found(query);
        assert_eq!((found.coefficients.join(" ").as_str(), found.from), (coefficients, from));
        assert!(found.standing.is_proof(), "{query}");
    }
}

#[test]
fn closed_tours_of_three_ranks_obey_the_recurrence_of_knuth_and_elkies() {
    let even = "6 64 -200 -1000 3016 3488 -24256 23776 104168 -203408 -184704 443392 14336 -151296 \
                145920 -263424 317440 36864 -966656 573440 131072";
    let found = found("3xn&closed");
    assert_eq!(found.coefficients, Vec::from_iter(even.split(' ').flat_map(|c| ["0", c])));
    assert_eq!((found.from, found.growth, found.standing.is_proof()), (45, 3.11949, true));
}

#[test]
fn open_tours_of_four_ranks_have_order_240() {
    let found = found("4xn");
    assert_eq!((found.coefficients.len(), found.standing.is_proof()), (240, true));
    assert!((found.growth - 4.48).abs() < 0.02);
}

#[test]
#[ignore = "takes half a minute"]
fn closed_tours_of_five_ranks_have_order_8212() {
    let found = found("5xn&closed");
    assert_eq!((found.coefficients.len(), found.growth), (8212, 18.12031));
}

#[test]
fn a_recurrence_holds_for_the_engines_counts_from_its_length_and_not_before() {
    for query in [
        "1xn&piece=wazir",
        "2xn&piece=king&directed",
        "2xn",
        "3xn&piece=wazir&closed&directed&start=a1",
        "3xn&piece=wazir&start=top-left&end=bottom-right",
        "3xn&piece=wazir&end=top-right&holes=bottom-right,b3",
        "3xn&piece=wazir&through=b2-c2&avoid=top-left-a2",
        "2xn&piece=king&closed&start=top-right&end=bottom-right",
        "2xn&piece=king&closed&start=top-left&end=bottom-right",
        "2xn&piece=wazir&wrap=mobius",
        "3xn&piece=wazir&closed&wrap=klein",
        "3xn&piece=wazir&wrap=ranks&closed",
        "2xn&piece=silver",
        "2xn&piece=king&through=a1-to-b2",
        "2xn&piece=wazir/ferz&start=bottom-right",
        "rhombus:2xn&piece=wazir&closed",
        "2x2xn&piece=wazir&closed",
        "3xn&piece=wazir&closed&geometric",
        "2xn&piece=wazir&symmetry=half",
    ] {
        let (strip, found) = (strip(query), found(query));
        let holds_at = |length: u32| {
            let mut sum = IBig::ZERO;
            for (back, c) in (1..).zip(&found.coefficients) {
                let earlier = length.checked_sub(back).filter(|&earlier| earlier > 0)?;
                sum += c.parse::<IBig>().unwrap() * counted(&strip, earlier)?;
            }
            Some(sum == counted(&strip, length)?)
        };
        for length in [found.from, found.from + 1, found.from + 12] {
            assert_eq!(holds_at(length), Some(true), "{query} at {length}");
        }
        assert!(found.from == 1 || holds_at(found.from - 1) != Some(true), "{query}");
        assert_eq!(found.standing.is_proof(), strip.specimen.is_plain_count(), "{query}");
        if strip.specimen.is_plain_count() {
            let exact = Modulus(MAX_MODULUS).residue(&counted(&strip, 31).unwrap()).to_string();
            assert_eq!(remainder(query, 31, MAX_MODULUS).unwrap().count, exact, "{query}");
        }
    }
}

#[test]
fn growth_is_the_largest_root_even_if_that_is_repeated_or_has_a_twin() {
    for (denominator, expected) in [
        (&[1, -1, -1][..], 1.61803),
        (&[1, -4, 6, -4, 1], 1.0),
        (&[1, 0, -6, 0, 9], 1.73205),
        (&[1, 0, 0, -27], 3.0),
        (&[1], 0.0),
    ] {
        let denominator = Vec::from_iter(denominator.iter().map(|&q| IBig::from(q)));
        assert_eq!(growth::growth(&denominator, 1), expected);
    }
}

#[test]
fn a_remainder_is_that_of_the_exact_count_for_any_modulus() {
    for (query, length) in [("3xn&closed", 700), ("3xn&closed", 701), ("3xn&piece=king", 301)] {
        let exact = counted(&strip(query), length).unwrap();
        for modulus in [1, 2, 12, 1 << 59, 1_000_000_007, 1_000_000_007 * 998_244_353, MAX_MODULUS]
        {
            let count = remainder(query, length.into(), modulus).unwrap().count;
            assert_eq!(count, (&exact % modulus).to_string(), "{query} modulo {modulus}");
        }
    }
}

#[test]
fn a_board_may_be_a_quintillion_long() {
    // The wazir has n² − n + 2 paths on 2×n.
    for modulus in [999_999_999_999_999_989, 3u64.pow(37)] {
        let n = u128::from(MAX_LENGTH);
        let found = remainder("2xn&piece=wazir", MAX_LENGTH, modulus).unwrap();
        assert_eq!(found.count, ((n * n - n + 2) % u128::from(modulus)).to_string());
        assert_eq!(found.reduction, Reduction::ProvedRecurrence { order: 3 });
    }
}

#[test]
fn no_remainder_rests_on_a_recurrence_that_only_fits() {
    let refusal = remainder("3xn&piece=wazir&geometric", MAX_LENGTH, 7).unwrap_err();
    assert_eq!(refusal.kind(), "recurrence-not-provable");
}

#[test]
fn a_rule_is_not_sought_through_a_factor_of_the_modulus() {
    let shortest = |modulus| Rule::shortest(&[2, 6, 18, 54], Modulus(modulus), &Control::silent());
    assert_eq!(shortest(101).unwrap().unwrap().coefficients, [1, 98]);
    assert!(shortest(100).unwrap().is_none());
    assert_eq!(Modulus::primes().next(), Some(Modulus((1 << 60) - 93)));
}
