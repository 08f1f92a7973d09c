//! The stored routes.

use super::*;

#[test]
fn our_stored_routes_are_legal_and_are_told_of_their_records() {
    let entries = ours::entries();
    assert_eq!(entries.len(), records().len());
    for ours::Entry { record, query, route, value, bound } in entries {
        assert!(query.starts_with(&record.query()) && route.check().legal, "{query}");
        assert!(record.margin(bound) >= record.margin(value).max(0), "{query}");
        assert_eq!(reached_by(&route).contains(&(record, value)), record.margin(value) >= 0);
    }
    assert_eq!(reached_by(&beverley()), []);
}

#[test]
fn every_published_uncrossed_record_is_reached_and_proved_to_twelve() {
    let is_uncrossed = |entry: &ours::Entry| entry.query.contains("uncrossed");
    for ours::Entry { record, value, bound, .. } in ours::entries().into_iter().filter(is_uncrossed)
    {
        assert!(value == record.value && (bound == value || record.side > 12), "{record:?}");
    }
}

/// The small ones are searched for again, and under `--ignored` all.
fn assert_other_leapers_hold(most_cells: u32) {
    let leapers = ours::leapers();
    assert_eq!(leapers.len(), 3 * 2 * 7);
    for leaper in leapers {
        let ours::Leaper { query, route, is_closed, bound } = &leaper;
        if !route.cells.is_empty() {
            let crossings =
                Facts::with_closing(route, *is_closed).unwrap().value(Measure::Crossings);
            assert!(
                route.check().legal && question(query).admits(route) && crossings == Some(0),
                "{query}"
            );
        }
        if route.board.size() <= most_cells {
            let found = longest_of(query);
            assert_eq!(
                (&found.route, found.value, found.bound),
                (route, leaper.moves(), *bound),
                "{query}"
            );
        }
    }
}

#[test]
fn the_stored_paths_of_other_leapers_are_uncrossed() {
    assert_other_leapers_hold(81);
}

#[test]
#[ignore = "long"]
fn the_stored_paths_of_other_leapers_are_what_the_searches_give() {
    assert_other_leapers_hold(u32::MAX);
}

#[test]
#[ignore = "long"]
fn our_stored_routes_and_bounds_are_what_the_searches_give() {
    for ours::Entry { record, query, route, bound, .. } in ours::entries() {
        let found = search_for(&record, query, None);
        assert_eq!((found.route, found.bound), (route, bound), "{query}");
    }
}
