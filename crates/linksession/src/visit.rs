//! What lasts for a whole visit, whichever screen is up. Each screen is lent it for an action.

use crate::attempt::{Attempt, Origin};
use crate::claim::{Claim, Destination, Ticket};
use crate::event::Event;
use crate::platform::Platform;
use crate::profile::Profile;
use crate::request::BadLink;
use crate::storage::invitations::Invitations;
use crate::storage::settings::Switch;
use linkconfig::{Config, Lang};
use linkgame::game::{Context, Game};
use linkgame::look::{Look, MARKS_ATLAS, PLAYERS_ATLAS, TileSet};
use linkgame::modes;
use linkgame::time::{Now, Timeline};
use linkgame::window::Window;
use linkgame::words::Side;
use linkrules::challenge::Challenge;
use linkrules::day::Day;
use linkrules::mode::Mode;
use linkrules::play::BadReplay;
use linkrules::setup::{Setup, ToolSource};

pub struct Visit {
    pub profile: Profile,
    pub env: Environment,
    /// Tells this tab from the others that share its storage.
    pub(crate) tab: u32,
    /// The id of the last attempt that ran in this page.
    pub(crate) last_run: Option<u32>,
    timeline: Timeline,
    /// What the action being applied has brought about so far.
    pub(crate) events: Vec<Event>,
}

/// What the page has reported of itself.
#[derive(Default)]
pub struct Environment {
    pub config: Config,
    /// Whether the config is a pack's, and not the site's own.
    pub is_pack: bool,
    pub now: Now,
    pub window: Window,
    pub hidden: bool,
    pub host: Host,
    /// By a frame's parent. It is not stored, since the player did not choose it.
    pub is_muted: bool,
    pub visit_ticket: Option<Ticket>,
    pub link_lang: Option<Lang>,
    pub browser_langs: Vec<Lang>,
    pub link_tiles: Option<TileSet>,
    /// The atlases that have arrived. `None` where they need not be fetched.
    pub atlases: Option<Vec<String>>,
    /// Until the first board has been dealt.
    pub prefetched_atlas: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Host {
    #[default]
    Browser,
    /// The browser inside WeChat, where a link from a chat opens.
    WeChat,
    MiniProgram,
    /// Not a page at all, but the canvas of WeChat's mini-game.
    MiniGame,
}

impl Visit {
    pub(crate) fn new(platform: Box<dyn Platform>) -> Self {
        let mut profile = Profile::new(platform);
        let (tab, env, timeline) = (profile.entropy(), Environment::default(), Timeline::default());
        Self { profile, env, tab, last_run: None, timeline, events: Vec::new() }
    }

    /// Returns whether the date has changed.
    pub(crate) fn set_time(&mut self, now: Now) -> bool {
        self.timeline.advance(now, self.env.hidden);
        let is_new_day = std::mem::replace(&mut self.env.now, now).today() != now.today();
        if is_new_day {
            self.profile.change_inventory(|inventory| inventory.top_up(now.today()));
        }
        is_new_day
    }

    pub(crate) fn today(&self) -> Day {
        self.env.now.today()
    }

    /// Milliseconds on a clock that counts sleep and never goes back.
    pub(crate) fn instant(&self) -> i64 {
        self.timeline.instant
    }

    pub(crate) fn emit(&mut self, event: impl Into<Event>) {
        self.events.push(event.into());
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        if self.env.is_muted && switch.is_audible() {
            return false;
        }
        // In WeChat, answering a message must not lose a game.
        self.profile.settings.switch(switch).unwrap_or(self.env.host != Host::Browser)
    }

    pub fn lang(&self) -> Lang {
        let Environment { config, link_lang, browser_langs, .. } = &self.env;
        let chosen = [*link_lang, self.profile.settings.lang()].into_iter().flatten();
        config.language_for(chosen.chain(browser_langs.iter().copied()))
    }

    pub(crate) fn game_context(&self) -> Context {
        Context {
            instant: self.instant(),
            inventory: self.profile.inventory.counts,
            reselect: self.is_on(Switch::Reselect),
            pause_when_away: self.is_on(Switch::PauseWhenAway),
            holds_clock: false,
        }
    }

    /// With the owner's tools, or else the player's.
    pub(crate) fn deal(
        &self,
        mut setup: Setup,
        challenge: Option<Challenge>,
        origin: Origin,
    ) -> Result<Box<Attempt>, BadLink> {
        if setup.tool_source == ToolSource::Inventory {
            (setup.tools, setup.tool_source) = match self.env.config.tools {
                Some(allowance) => (allowance, ToolSource::Allowance),
                None => (self.profile.inventory.counts, ToolSource::Inventory),
            };
        }
        match Game::deal(setup, challenge) {
            Ok(game) => Ok(Box::new(Attempt::new(game, origin))),
            Err(BadReplay::Deal(error)) => Err(BadLink::Notation(error)),
            Err(_) => Err(BadLink::TooMuchWork),
        }
    }

    pub(crate) fn give_up(&mut self, attempt: &Attempt) {
        let today = self.today();
        self.profile.change_ledger(|ledger| ledger.give_up(attempt, today));
    }

    /// A challenge that is not played now waits on the menu.
    pub(crate) fn keep_on_offer(&mut self, game: &Game) {
        if let Some(challenge) = game.challenge() {
            self.profile.change_list(|list: &mut Invitations| list.add(&challenge.token));
        }
    }

    /// `None` for a win that the site's owner would not honour.
    pub(crate) fn claim(&self, won: &Setup, token: &str, ticket: Option<&Ticket>) -> Option<Claim> {
        let Environment { config, host, .. } = &self.env;
        let page = config.claim.page.clone().filter(|_| *host == Host::MiniProgram);
        let destination =
            page.map(Destination::Page).or(config.claim.url.clone().map(Destination::Url))?;
        let claim = Claim { destination, token: token.into(), ticket: ticket.cloned() };
        config.rewards(won, ticket.is_some()).then_some(claim)
    }

    /// Whether a ticket is all that a win lacks for a reward.
    pub(crate) fn lacks_ticket(&self, attempt: &Attempt) -> bool {
        let rewards = |has_ticket| self.env.config.rewards(attempt.setup(), has_ticket);
        attempt.play().is_cleared() && rewards(true) && !rewards(attempt.origin.ticket.is_some())
    }

    pub(crate) fn claim_of(&self, attempt: &Attempt) -> Option<Claim> {
        let token = attempt.token().filter(|_| attempt.play().is_cleared())?;
        self.claim(attempt.setup(), &token, attempt.origin.ticket.as_ref())
    }

    pub(crate) fn tile_set(&self) -> TileSet {
        self.env.link_tiles.unwrap_or_else(|| self.profile.settings.tiles())
    }

    pub(crate) fn look_of(&self, setup: &Setup) -> Look {
        Look::new(self.tile_set(), &setup.mode, setup.seed)
    }

    pub(crate) fn atlases_of(&self, setup: &Setup) -> Vec<&'static str> {
        if let Mode::WordPairs(board) = &setup.mode
            && board.list == self.env.config.words.fingerprint
        {
            let pairs = board
                .pairs
                .iter()
                .filter_map(|&pair| self.env.config.words.pairs.get(usize::from(pair)));
            return pairs
                .flatten()
                .filter_map(|side| if let Side::Stock(it) = side { Some(it.atlas) } else { None })
                .collect();
        }
        let given = || setup.layout.tiles().map(|(_, kind)| kind).max();
        let mut atlases = self.look_of(setup).atlases_for(setup.kinds.or_else(given).unwrap_or(0));
        atlases.extend((!setup.rules.marks.is_none()).then_some(MARKS_ATLAS));
        atlases.extend(modes::info(setup.mode.family()).has_rivals.then_some(PLAYERS_ATLAS));
        atlases
    }

    pub(crate) fn lacks_pictures(&self, setup: &Setup) -> bool {
        let Some(arrived) = &self.env.atlases else { return false };
        !self.atlases_of(setup).iter().all(|atlas| arrived.iter().any(|name| name == atlas))
    }
}
