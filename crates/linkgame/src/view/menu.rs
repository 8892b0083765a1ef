//! The title screen.

use super::title::Title;
use crate::modes::campaign;
use crate::modes::slot::Slot;
use crate::notice::Elsewhere;
use crate::request::BadLink;
use crate::screen::Screen;
use crate::state::State;
use crate::storage::saved_game::Unfinished;
use crate::storage::settings::Lang;
use linkrules::mode::Mode;
use strum::IntoEnumIterator;

/// After this many there is enough to lose for a backup to be worth a line on the title.
const WINS_WORTH_A_BACKUP: u32 = 3;

#[derive(Debug)]
pub struct Menu<'a> {
    pub bad_link: Option<&'a BadLink>,
    pub elsewhere: Option<Elsewhere>,
    pub play: PlayButton,
    /// The games to continue, other than the one that Play leads to.
    pub unfinished: Vec<Resumable<'a>>,
    /// Challenges that wait, with their tokens.
    pub invitations: Vec<(Title<'a>, &'a str)>,
    pub offers_backup: bool,
    pub stars: u32,
    pub most_stars: u32,
    pub daily: Daily,
    /// What the language button switches to.
    pub next_lang: Lang,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Resumable<'a> {
    pub slot: Slot,
    pub title: Title<'a>,
    pub pairs_left: usize,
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
        // A locked level that a link opened is not where the campaign has got to.
        let is_next = |game: &&Unfinished| match (game.slot, &game.mode) {
            (Slot::CAMPAIGN, &Mode::Campaign(level)) => progress.is_unlocked(level),
            _ => false,
        };
        let (campaign, others): (Vec<_>, Vec<_>) =
            state.profile.unfinished.iter().partition(is_next);
        let invitations = state.profile.invitations.iter().map(|invitation| {
            (Title::new(state, &invitation.mode, Slot::Challenge), invitation.token.as_str())
        });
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
            elsewhere: state.elsewhere,
            unfinished: others.into_iter().map(|game| Resumable::of(state, game)).collect(),
            invitations: invitations.collect(),
            offers_backup: state.profile.records.wins() >= WINS_WORTH_A_BACKUP
                && !state.profile.settings.knows_of_backups,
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

impl<'a> Resumable<'a> {
    pub(super) fn of(state: &State, game: &'a Unfinished) -> Self {
        Self {
            slot: game.slot,
            title: Title::of_unfinished(state, game),
            pairs_left: game.pairs_left,
        }
    }
}
