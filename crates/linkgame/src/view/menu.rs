//! The title screen.

use crate::modes::campaign;
use crate::modes::slot::Slot;
use crate::request::BadLink;
use crate::screen::Screen;
use crate::state::{State, Unfinished};
use crate::storage::settings::Lang;
use linkrules::mode::Mode;
use strum::IntoEnumIterator;

#[derive(Debug)]
pub struct Menu<'a> {
    pub bad_link: Option<&'a BadLink>,
    pub play: PlayButton,
    /// The games to continue, other than the one that Play leads to.
    pub unfinished: Vec<&'a Unfinished>,
    pub stars: u32,
    pub most_stars: u32,
    pub daily: Daily,
    /// What the language button switches to.
    pub next_lang: Lang,
}

/// One tap from the title to a board: the campaign, from where the player left it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayButton {
    pub level: u8,
    /// Whether the level is in progress.
    pub continues: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Daily {
    NoStreak,
    /// Days in a row, which today's win would extend.
    Due(u32),
    Won(u32),
}

impl<'a> Menu<'a> {
    pub(super) fn of(state: &'a State) -> Self {
        let (progress, today) = (&state.profile.progress, state.surroundings.now.today());
        let (campaign, unfinished): (Vec<&Unfinished>, _) =
            state.profile.unfinished.iter().partition(|game| game.slot == Slot::CAMPAIGN);
        let lang = state.lang();
        Self {
            bad_link: match &state.screen {
                Screen::Menu { bad_link } => bad_link.as_ref(),
                _ => None,
            },
            play: match campaign.first().map(|game| &game.mode) {
                Some(&Mode::Campaign(level)) => PlayButton { level, continues: true },
                _ => PlayButton { level: progress.next_level(), continues: false },
            },
            unfinished,
            stars: progress.total_stars(),
            most_stars: 3 * u32::from(campaign::LEVELS),
            daily: match progress.streak(today) {
                0 => Daily::NoStreak,
                days if progress.has_won_daily(today) => Daily::Won(days),
                days => Daily::Due(days),
            },
            next_lang: Lang::iter()
                .cycle()
                .skip_while(|&other| other != lang)
                .nth(1)
                .unwrap_or(lang),
        }
    }
}
