//! The rest of the page, loaded once the first tour is on screen.

fn main() {
    quarte_page::views();
}
