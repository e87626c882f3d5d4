//! A menu too long for the screen, shown a page at a time.

use std::ops::Range;

use crate::engine::Leave;
use crate::shell::console::App;

/// So that a page fits 24 rows, even where some of its lines are broken in two.
const PAGE: usize = 10;

/// Shows a menu of `count` entries, and gives the index of the one chosen. Those in `fixed` are on
/// every page. An entry's number does not depend on the page, and can be typed on any.
///
/// `label` is asked only about the page in sight, so it may be slow.
pub(super) fn choose_from_pages(
    app: &mut App,
    title: &str,
    count: usize,
    fixed: Range<usize>,
    label: impl Fn(&App, usize) -> String,
) -> Result<usize, Leave> {
    let lang = app.lang();
    let paged: Vec<_> = (0..count).filter(|index| !fixed.contains(index)).collect();
    let pages: Vec<_> = paged.chunks(PAGE).collect();
    if pages.len() <= 1 {
        let labels: Vec<_> = (0..count).map(|index| label(app, index)).collect();
        return app.console.menu(title, &labels, 0);
    }

    let (next, previous) = (count, count + 1);
    let mut page = 0;
    loop {
        let shown = pages[page].iter().copied().chain(fixed.clone());
        let mut entries: Vec<_> = shown.map(|index| (index, label(app, index))).collect();
        entries.extend([(next, lang.next_page()), (previous, lang.previous_page())]);
        let title = lang.page_of(title, page + 1, pages.len());
        // Whoever has turned one page can go on turning them with Enter.
        let default = if page == 0 { 0 } else { next };
        match app.console.numbered_menu(&title, &entries, default)? {
            chosen if chosen == next => page = (page + 1) % pages.len(),
            chosen if chosen == previous => page = (page + pages.len() - 1) % pages.len(),
            chosen => return Ok(chosen),
        }
    }
}
