//! What the full page adds to the Line-up view: the search, its settings and the tabs.

mod allowed;
mod answers;
mod finder;
mod page;
mod start;

pub use page::lineup_page;
