//! Draws the whole page from what the presenter makes of the view.

use crate::binder::{Bound, translate};
use crate::board::BoardView;
use crate::dom::{self, El};
use crate::draw_cache::DrawCache;
use crate::focus::Focus;
use crate::services;
use crate::toast::drop_toast;
use linkconfig::Lang;
use linkgame::event::Event as GameEvent;
use linkpresenter::component::Component;
use linkpresenter::presenter::Presenter;
use linksession::event::Event;

pub struct PageView {
    pub board: BoardView,
    focus: Focus,
    lang: DrawCache<Lang>,
    look: Option<Bound>,
    status: Option<Bound>,
    title: Option<Bound>,
    main: Option<Bound>,
    sheet: Option<Bound>,
}

impl PageView {
    pub fn new() -> Self {
        let (board, focus, lang) = (BoardView::new(), Focus::default(), DrawCache::default());
        Self { board, focus, lang, look: None, status: None, title: None, main: None, sheet: None }
    }

    pub fn draw(&mut self, p: &Presenter, events: &[Event], may_have_resized: bool) {
        let (page, had_focus) = (linkpresenter::page(p), dom::focused());
        let is_new_lang = self.lang.changes_to(p.language.lang());
        if is_new_lang {
            self.change_language(p);
        }
        let has_ended = events.contains(&Event::Game(GameEvent::Ended));
        let is_new_board = events.contains(&Event::NewBoard);

        draw_in_place(p, &mut self.look, ":root", &page.look);
        draw_in_place(p, &mut self.status, "body", &page.status);
        draw_in_place(p, &mut self.title, "title", &page.title);
        let main =
            draw_in_place(p, &mut self.main, &format!("#{}", page.main.template), &page.main);
        if is_new_board {
            self.board.clear();
        }
        if let Some(table) = p.view.table() {
            self.board.draw(p, table, events, is_new_lang || is_new_board || may_have_resized);
        }
        let sheet = self.draw_sheet(p, page.sheet.as_ref(), has_ended);
        self.focus.follow(p.view, events, &sheet.unwrap_or(main), had_focus);
    }

    /// Translating the markup writes over what the components wrote, so they are all bound again.
    fn change_language(&mut self, p: &Presenter) {
        if let Some(main) = self.main.take() {
            main.unbind();
        }
        (self.title, self.sheet) = (None, None);
        dom::find("#sheet").clear().show(false);
        dom::find("#announcer").clear();
        drop_toast();
        services::mark_page_language();
        translate(p, &dom::root());
    }

    /// Only the sheet on top is in the page, so each action's button is there once.
    fn draw_sheet(
        &mut self,
        p: &Presenter,
        sheet: Option<&Component>,
        has_ended: bool,
    ) -> Option<El> {
        let Some(sheet) = sheet else {
            if self.sheet.take().is_some() {
                dom::find("#sheet").clear().show(false);
            }
            return None;
        };
        self.sheet.take_if(|bound| !bound.can_show(sheet));
        let bound = self.sheet.get_or_insert_with(|| {
            let bound = Bound::to_template(p, sheet);
            // A result that is come back to is not celebrated again.
            dom::find("#sheet")
                .clear()
                .show(true)
                .flag("data-fresh", has_ended)
                .append(as_dialog(&bound.element));
            bound
        });
        bound.update(p, sheet);
        Some(bound.element.clone())
    }
}

/// For a component whose markup is always in index.html.
fn draw_in_place(
    p: &Presenter,
    bound: &mut Option<Bound>,
    selector: &str,
    component: &Component,
) -> El {
    if let Some(other) = bound.take_if(|bound| !bound.can_show(component)) {
        other.unbind();
    }
    let bound = bound.get_or_insert_with(|| Bound::to(dom::find(selector), component));
    bound.update(p, component);
    bound.element.clone()
}

fn as_dialog(sheet: &El) -> El {
    sheet.set("role", &"dialog").set("aria-modal", &true).set("aria-labelledby", &"sheet-title");
    sheet.find("h2").set("id", &"sheet-title");
    for holder in sheet.all("[data-copy-of]") {
        holder.attr("data-copy-of").map(|original| holder.append(dom::find(&original).duplicate()));
    }
    sheet.clone()
}
