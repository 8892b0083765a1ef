//! The title screen.

use super::album::Album;
use super::bounds::Bounds;
use super::result::Merit;
use super::title::Title;
use crate::own_boards::OwnBoards;
use crate::panel::Listed;
use crate::request::BadLink;
use crate::screen::{ClaimableWin, Invitation};
use crate::slot::Slot;
use crate::state::State;
use crate::storage::saved_game::Unfinished;
use crate::visit::Host;
use linkcore::{Level, Seed};
use linkgame::modes::{self, Choice, campaign};
use linkrules::mode::{Family, Mode, WordBoard};
use linkrules::versus::code::Code;

/// After this many there is enough to lose for a backup to be worth a line on the title.
const WINS_WORTH_A_BACKUP: u32 = 3;

#[derive(Debug)]
pub struct Menu<'a> {
    pub bad_link: Option<&'a BadLink>,
    /// The game that was on screen ended in another tab, or was given up there.
    pub has_lost_its_game: bool,
    pub play: PlayButton,
    /// The owner's levels, and then the classic ones.
    pub levels: Vec<LevelCard<'a>>,
    /// The word boards that are cleared, and all of them.
    pub words: Option<(usize, usize)>,
    /// The cards that are offered, each with the size of its mode that it starts.
    pub modes: Vec<(Family, Family)>,
    /// The board that a Relax in progress has come to. Its card goes on with it.
    pub relax_board: Option<u32>,
    /// Wins to claim, the games to continue other than the one that Play leads to, and challenges.
    pub rows: Vec<Row<'a>>,
    pub room_to_rejoin: Option<Code>,
    pub offers_backup: bool,
    pub has_result: bool,
    pub is_pack: bool,
    pub has_album: bool,
    /// The rule is shown until the first win.
    pub shows_rule: bool,
    pub stars: u32,
    pub most_stars: u32,
    pub daily: Daily,
}

/// Something that waits for the player, and can be dismissed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row<'a> {
    Win { id: u32, title: Title<'a>, is_opened: bool },
    Game(Resumable<'a>),
    Invitation { token: &'a str, title: Title<'a>, target: Option<Merit> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Resumable<'a> {
    pub slot: Slot,
    pub title: Title<'a>,
    pub pairs_left: usize,
}

/// One tap from the title to a board: the first of the owner's boards that is not done, or else the campaign from where the
/// player left it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayButton {
    pub mode: Mode,
    /// Whether it is in progress.
    pub continues: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelCard<'a> {
    pub id: &'a str,
    pub size: (u8, u8),
    pub is_won: bool,
    pub is_locked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Daily {
    NoStreak,
    /// Days in a row, which today's win would extend.
    Due(u32),
    Won(u32),
}

impl<'a> Menu<'a> {
    pub(super) fn of(state: &'a State) -> Option<Self> {
        let menu = state.screen.menu()?;
        let (progress, today) = (&state.visit.profile.progress, state.visit.env.now.today());
        let config = &state.visit.env.config;
        let next = next_game(state);
        let is_next = |game: &&Unfinished| match (game.slot, &game.mode, &next) {
            (Slot::Challenge, ..) => false,
            // A locked level that a link opened is not where the campaign has got to.
            (_, &Mode::Campaign(level), Mode::Campaign(_)) => progress.is_unlocked(level),
            (_, mode, _) if mode.run().is_some() || mode.family() == Family::WordPairs => {
                mode.family() == next.family()
            }
            (_, mode, _) => *mode == next,
        };
        let (begun, mut others): (Vec<_>, Vec<_>) = menu.unfinished.iter().partition(is_next);
        let boards = OwnBoards(&state.visit);
        // A calm game has no end, so it would never leave the list.
        let has_a_card = |game: &mut &Unfinished| matches!(game.slot, Slot::Own(family) if modes::info(family).is_calm && config.offers(family));
        let relax = others.extract_if(.., has_a_card).next();
        let own = config.levels.iter().map(|level| LevelCard {
            id: &level.id,
            size: Bounds::size_of(&level.setup),
            is_won: boards.is_won(level),
            is_locked: boards.is_locked(&level.setup.mode),
        });
        let classic = Level::ALL.iter().map(|level| LevelCard {
            id: level.id,
            size: (level.rows, level.cols),
            is_won: false,
            is_locked: false,
        });
        let levels = own.chain(classic.filter(|_| config.offers(Family::Classic)));
        let wins = menu.wins.iter().map(|win| Row::of_win(state, win));
        let games = others.into_iter().map(|game| Row::Game(Resumable::of(state, game)));
        let invitations = menu.invitations.iter().map(|it| Row::of_invitation(state, it));
        Some(Self {
            bad_link: menu.bad_link.as_ref(),
            room_to_rejoin: menu.room_to_rejoin,
            play: match begun.first() {
                Some(game) => PlayButton { mode: game.mode.clone(), continues: true },
                None => PlayButton { mode: next, continues: false },
            },
            levels: levels.collect(),
            words: (!config.words.is_empty()).then(|| boards.words()),
            has_result: boards.has_result(),
            has_album: Album::is_offered(state),
            shows_rule: config.words.is_empty() && state.visit.profile.records.wins() == 0,
            is_pack: state.visit.env.is_pack,
            modes: modes::cards()
                .filter(|&card| config.offers(card))
                .map(|card| (card, size_of(state, card)))
                .collect(),
            relax_board: relax.and_then(|game| Some(game.mode.run()?.board())),
            has_lost_its_game: menu.has_lost_its_game,
            rows: wins.chain(games).chain(invitations).collect(),
            offers_backup: state.visit.env.host != Host::MiniGame
                && !state.visit.env.is_pack
                && state.visit.profile.records.wins() >= WINS_WORTH_A_BACKUP
                && !state.visit.profile.settings.knows_of_backups,
            stars: progress.total_stars(),
            most_stars: 3 * u32::from(campaign::LEVELS),
            daily: match progress.streak(today) {
                0 => Daily::NoStreak,
                days if progress.has_won_daily(today) => Daily::Won(days),
                days => Daily::Due(days),
            },
        })
    }
}

fn next_game(state: &State) -> Mode {
    let config = &state.visit.env.config;
    let today = state.visit.today();
    let classic = Mode::Classic(Level::ALL[0].id.into());
    let named = modes::cards().filter(|&it| !modes::info(it).has_rivals);
    let named = named.filter_map(|card| Choice::Named(size_of(state, card)).setup(Seed(0), today));
    let first = [Mode::Campaign(state.visit.profile.progress.next_level()), classic.clone()];
    let mut built_in = first.into_iter().chain(named.map(|setup| setup.mode));
    let words = (!config.words.is_empty()).then(|| Mode::WordPairs(WordBoard::default()));
    let first_level = config.levels.first().map(|level| level.setup.mode.clone());
    let own = OwnBoards(&state.visit).first_undone().or(words).or(first_level);
    own.or_else(|| built_in.find(|mode| config.offers(mode.family()))).unwrap_or(classic)
}

/// The player's last choice where there is one to make, or else what suits the screen.
fn size_of(state: &State, card: Family) -> Family {
    let chosen = state.visit.profile.settings.puzzle.as_deref().and_then(modes::family_named);
    let chosen =
        chosen.filter(|&size| modes::info(size).card == card && modes::info(card).offers_sizes);
    chosen.unwrap_or_else(|| modes::size_for(card, state.visit.env.window))
}

impl<'a> Row<'a> {
    pub fn item(self) -> Listed {
        match self {
            Self::Win { id, .. } => Listed::Win(id),
            Self::Game(game) => Listed::Game(game.slot),
            Self::Invitation { token, .. } => Listed::Invitation(token.into()),
        }
    }

    fn of_win(state: &State, win: &'a ClaimableWin) -> Self {
        let title = Title::new(state, &win.mode, Slot::of(&win.mode, false));
        Self::Win { id: win.id, title, is_opened: win.is_opened }
    }

    fn of_invitation(state: &State, Invitation { token, setup, standing }: &'a Invitation) -> Self {
        let target = standing.map(|standing| Merit::of(standing, setup));
        Self::Invitation { token, title: Title::new(state, &setup.mode, Slot::Challenge), target }
    }
}

impl<'a> Resumable<'a> {
    /// The size of a puzzle, from which another can be chosen.
    pub fn puzzle(self) -> Option<Family> {
        let Slot::Own(size) = self.slot else { return None };
        modes::info(size).offers_sizes.then_some(size)
    }

    pub(super) fn of(state: &State, game: &'a Unfinished) -> Self {
        Self {
            slot: game.slot,
            title: Title::of_unfinished(state, game),
            pairs_left: game.pairs_left,
        }
    }
}
