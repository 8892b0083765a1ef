//! All that a session knows, and so all that the view is made from.

use crate::modes::custom::Custom;
use crate::modes::slot::Slot;
use crate::screen::{Panel, Screen};
use crate::storage::progress::Progress;
use crate::storage::records::Records;
use crate::storage::settings::{Lang, Settings, Switch};
use crate::storage::stock::Stock;
use crate::time::Now;
use linkrules::mode::Mode;

pub struct State {
    pub screen: Screen,
    /// The topmost is last.
    pub panels: Vec<Panel>,
    pub profile: Profile,
    pub custom: Custom,
    pub surroundings: Surroundings,
}

/// A copy of what is stored. Every change goes through the vault, which reads storage afresh.
#[derive(Default)]
pub struct Profile {
    pub settings: Settings,
    pub stock: Stock,
    pub records: Records,
    pub progress: Progress,
    /// Brought up to date only while the menu is up.
    pub unfinished: Vec<Unfinished>,
}

/// A stored game, as the menu lists it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unfinished {
    pub slot: Slot,
    pub mode: Mode,
    pub pairs_left: usize,
}

/// What the page has reported of itself.
#[derive(Default)]
pub struct Surroundings {
    pub now: Now,
    pub hidden: bool,
    pub in_mini_program: bool,
    pub link_lang: Option<Lang>,
    pub browser_lang: Option<Lang>,
}

impl State {
    pub(crate) fn new() -> Self {
        Self {
            screen: Screen::MENU,
            panels: Vec::new(),
            profile: Profile::default(),
            custom: Custom::default(),
            surroundings: Surroundings::default(),
        }
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        // In a mini-program, answering a message must not lose a game.
        self.profile.settings.switch(switch).unwrap_or(self.surroundings.in_mini_program)
    }

    /// The seconds lost while away, until the offer to pause next time is answered.
    pub fn pause_offer(&self) -> Option<u32> {
        let is_answered = self.profile.settings.switch(Switch::PauseWhenAway).is_some();
        self.screen.game()?.pause_offer().filter(|_| !is_answered)
    }

    pub fn lang(&self) -> Lang {
        let Surroundings { link_lang, browser_lang, .. } = self.surroundings;
        link_lang.or(self.profile.settings.lang()).or(browser_lang).unwrap_or(Lang::En)
    }
}
