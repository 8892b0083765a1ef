//! What the page's URL asks for.

use crate::dom::{self, window};
use crate::{device, history};
use linkconfig::Config;
use linksession::page_load::PageLoad;

pub fn page_load(config: Config) -> PageLoad {
    let (href, parameters) = (dom::address().href(), dom::address().search_params());
    let hash = href.split_once('#').map(|(_, hash)| hash);
    let navigator = window().navigator();
    // Some web-views have no list.
    let listed = navigator.languages().into_iter().filter_map(|tag| tag.as_string());
    let tags = Vec::from_iter(listed.chain(navigator.language()));
    let link = PageLoad::new(config, &|name| parameters.get(name), hash, &tags);
    PageLoad { nav_stack: history::stack_before_load(), window: device::window_size(), ..link }
}
