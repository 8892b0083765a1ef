//! The whole page.

use crate::component::Component;
use crate::presenter::{Presenter, say};
use crate::screens::{hud, menu, sheet};
use linksession::storage::settings::{Switch, Theme};
use linksession::view::Main;
use linksession::view::sheet::Sheet;

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    /// The theme and the scenery.
    pub look: Component,
    /// Which screen is up, and how its game stands.
    pub status: Component,
    /// The tab's.
    pub title: Component,
    /// The `menu`, or the `game` round the board.
    pub main: Component,
    pub sheet: Option<Component>,
}

pub fn page(p: &Presenter) -> Page {
    let (view, table) = (p.view, p.view.table());
    let theme = match view.theme {
        Theme::Auto if p.device.prefers_dark() => Theme::Dark,
        Theme::Auto => Theme::Light,
        chosen => chosen,
    };
    let mut look = Component::new("look");
    look.root()
        .state("theme", theme)
        .state("place", <&str>::from(view.place))
        .flag("contrast", view.switched_on.contains(&Switch::Contrast));

    let mut status = Component::new("status");
    status
        .root()
        .flag("started", true)
        .state("status", view.status)
        .flag("table", table.is_some())
        .flag("sheet", view.sheet.is_some())
        .flag(
            "screen",
            matches!(view.sheet, Some(Sheet::Map(_) | Sheet::Album(_) | Sheet::Records(_))),
        )
        .flag("playback", table.is_some_and(|table| table.is_playback))
        .flag("interlude", table.is_some_and(|table| table.is_interlude));

    let title = match view.summons {
        Some(summons) => {
            say!(p, &format!("room.{}", <&str>::from(summons)), title = p.say("title"))
        }
        None => p.say("title"),
    };
    let main = match &view.main {
        Main::Menu(it) => menu::menu(p, it),
        Main::Table(it) => hud::hud(p, it),
    };
    let sheet = view.sheet.as_ref().map(|it| sheet::sheet(p, it));
    Page { look, status, title: Component::line("title", title), main, sheet }
}
