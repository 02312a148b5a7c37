//! The full page.

fn main() {
    sneaksense_web::page::mount();
}
