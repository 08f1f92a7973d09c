//! The first part of the page: its masthead and Explore.

fn main() {
    quarte_page::app();
}
