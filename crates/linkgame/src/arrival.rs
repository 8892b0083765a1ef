use crate::config::Config;
use crate::request::{BadLink, Request, without_punctuation};
use crate::storage::settings::Lang;
use crate::trail::Trail;

/// What a page knows when it has loaded.
#[derive(Clone, Debug)]
pub struct Arrival {
    pub config: Config,
    pub request: Result<Option<Request>, BadLink>,
    pub link_lang: Option<Lang>,
    pub browser_lang: Option<Lang>,
    /// Where the page was before a reload, or on Back from another site.
    pub trail: Option<Trail>,
    /// The kinds whose pictures have arrived.
    pub pictures_up_to: u8,
}

impl Arrival {
    /// `hash` is what follows the URL's `#`, if it has one.
    pub fn new(
        config: Config,
        parameter: &dyn Fn(&str) -> Option<String>,
        hash: Option<&str>,
        browser_lang: &str,
    ) -> Self {
        Self {
            request: Request::parse(&config, parameter, hash),
            config,
            link_lang: parameter("lang").and_then(|tag| Lang::of_tag(without_punctuation(&tag))),
            trail: None,
            pictures_up_to: u8::MAX,
            browser_lang: Lang::of_tag(browser_lang),
        }
    }
}
