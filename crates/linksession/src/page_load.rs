use crate::claim::Ticket;
use crate::nav_stack::NavStack;
use crate::request::{BadLink, Request, without_punctuation};
use linkconfig::{Config, Lang};
use linkgame::look::TileSet;
use linkgame::window::Window;

/// What a page knows when it has loaded.
#[derive(Clone, Debug)]
pub struct PageLoad {
    pub config: Config,
    pub is_pack: bool,
    pub request: Result<Option<Request>, BadLink>,
    /// The ticket of a link that names no game. It goes to each game that is started on the title.
    pub visit_ticket: Option<Ticket>,
    /// What the link gives for a room's code.
    pub room: Option<String>,
    /// The name of a profile other than the usual one.
    pub scope: Option<String>,
    pub link_lang: Option<Lang>,
    /// The browser's, most wanted first.
    pub browser_langs: Vec<Lang>,
    /// Where the page was before a reload, or on Back from another site.
    pub nav_stack: Option<NavStack>,
    /// The tile set that the link asks for, or the name that is no set's.
    pub link_tiles: Option<Result<TileSet, String>>,
    /// The atlases that have arrived. The page reports each later one. `None` where they need not be fetched.
    pub atlases: Option<Vec<String>>,
    /// An atlas that the page asked for before the game had loaded.
    pub prefetched_atlas: Option<String>,
    pub window: Window,
}

impl PageLoad {
    /// `hash` is what follows the URL's `#`, if it has one.
    pub fn new(
        config: Config,
        parameter: &dyn Fn(&str) -> Option<String>,
        hash: Option<&str>,
        browser_tags: &[String],
    ) -> Self {
        let tiles = parameter("tiles").map(|id| without_punctuation(&id).trim().to_owned());
        let ticket = parameter("ticket").map(|text| without_punctuation(&text).trim().to_owned());
        let ticket = ticket.filter(|text| !text.is_empty()).map(Ticket::try_from).transpose();
        let request = (ticket.clone().map_err(|text| BadLink::Value("ticket", text)))
            .and_then(|ticket| Request::parse(&config, parameter, hash, ticket));
        Self {
            visit_ticket: ticket.ok().flatten().filter(|_| matches!(request, Ok(None))),
            request,
            config,
            is_pack: false,
            link_lang: parameter("lang").and_then(|tag| Lang::of_tag(without_punctuation(&tag))),
            room: parameter("room").filter(|code| !code.trim().is_empty()),
            scope: parameter("profile").filter(|name| !name.is_empty()),
            nav_stack: None,
            link_tiles: tiles.filter(|id| !id.is_empty()).map(|id| id.parse().map_err(|_| id)),
            atlases: None,
            prefetched_atlas: None,
            window: Window::default(),
            browser_langs: browser_tags.iter().filter_map(|tag| Lang::of_tag(tag)).collect(),
        }
    }

    /// The parameters that no longer hold once the player has left the link's game.
    pub fn parameters_of_its_game(&self) -> Vec<&'static str> {
        let ticket = self.visit_ticket.is_none().then_some("ticket");
        Request::PARAMETERS.into_iter().chain(ticket).collect()
    }
}
