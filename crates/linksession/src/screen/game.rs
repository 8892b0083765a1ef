//! A game that is running or paused.

use super::autosave::Autosave;
use crate::achievements::Achievement;
use crate::attempt::{Attempt, Origin};
use crate::event::Event;
use crate::notice::Notice;
use crate::own_boards::word_board;
use crate::storage::invitations::Invitations;
use crate::visit::Visit;
use linkcore::{Cell, Move};
use linkgame::event::Event as GameEvent;
use linkgame::game::{Command, Game};
use linkgame::modes::{daily, runs};
use linkrules::mode::Mode;
use linkrules::setup::ToolSource;

const INTERLUDE_MS: i64 = 1400;

pub struct GameScreen {
    pub attempt: Box<Attempt>,
    /// While there is one, the game is paused and the player is asked which stays.
    pub conflict: Option<Conflict>,
    pub interlude: Option<Interlude>,
    /// Another tab has resumed this game, which is shown as it stands there.
    pub is_owned_elsewhere: bool,
    /// The game is to run as soon as its pictures are there.
    pub waits_for_pictures: bool,
    pub(super) is_lesson_dismissed: bool,
    pub(super) autosave: Autosave,
}

/// Another game that needs this one's slot.
pub enum Conflict {
    /// The player asked for it.
    Replace(Box<Attempt>),
    /// Another tab played it while this one could not be saved.
    Clash(Box<Attempt>),
}

/// The board of a run that was just cleared. It stays on screen for a moment, though the next has
/// been dealt and saved.
pub struct Interlude {
    pub cleared: Box<Game>,
    /// On the visit's timeline.
    until: i64,
}

impl GameScreen {
    /// Paused.
    pub(crate) fn new(visit: &mut Visit, attempt: Box<Attempt>) -> Box<Self> {
        visit.emit(Event::NewBoard);
        Box::new(Self {
            attempt,
            conflict: None,
            interlude: None,
            is_owned_elsewhere: false,
            waits_for_pictures: false,
            is_lesson_dismissed: false,
            autosave: Autosave::default(),
        })
    }

    /// For a game that has just been dealt.
    pub(crate) fn begin(visit: &mut Visit, mut attempt: Box<Attempt>) -> Box<Self> {
        let records = &visit.profile.records;
        attempt.is_repeat =
            attempt.board_fingerprint().is_some_and(|board| records.has_seen(board));
        if let Some(challenge) = attempt.challenge() {
            visit.profile.change_list(|list: &mut Invitations| list.remove(&challenge.token));
        }
        let mut screen = Self::new(visit, attempt);
        visit.events.extend(screen.attempt.opening_reshuffle().map(Event::Game));
        if screen.attempt.is_over() {
            visit.emit(GameEvent::Ended);
        } else {
            screen.run_unless_at_starting_line(visit);
        }
        screen
    }

    pub(crate) fn command(&mut self, visit: &mut Visit, command: Command) {
        self.follow_interlude(visit, command);
        match command {
            Command::Resume if !self.prepare_to_run(visit) => return,
            Command::Pause => self.waits_for_pictures = false,
            _ => {}
        }
        let was_untouched = self.attempt.play().steps().is_empty();
        let uses_inventory = self.attempt.setup().tool_source == ToolSource::Inventory;
        let mut context = visit.game_context();
        context.holds_clock = self.waits_for_lesson();
        // On a word board a wrong second tap is an answer, and counts.
        context.reselect &= word_board(&self.attempt).is_none();
        let events = self.attempt.game.apply(command, &context);
        if was_untouched && !self.attempt.play().steps().is_empty() {
            self.note_first_move(visit);
        }
        for event in events {
            match event {
                GameEvent::Spent(tool) if uses_inventory => {
                    visit.profile.change_inventory(|inventory| inventory.spend(tool))
                }
                GameEvent::Mismatch(pair) => self.note_mistake(visit, pair),
                GameEvent::Ended if self.deal_next_board(visit) => continue,
                _ => {}
            }
            visit.emit(event);
        }
    }

    /// The clock waits while the player reads about a new mark.
    pub(crate) fn waits_for_lesson(&self) -> bool {
        !self.is_lesson_dismissed && self.attempt.opens_with_a_lesson()
    }

    pub(crate) fn dismiss_lesson(&mut self, visit: &mut Visit) {
        // So that the time starts now, and not at the last tick.
        self.command(visit, Command::Tick);
        self.is_lesson_dismissed = true;
    }

    pub(crate) fn run_unless_at_starting_line(&mut self, visit: &mut Visit) {
        if !self.attempt.is_at_starting_line() {
            self.command(visit, Command::Resume);
        }
    }

    /// Gives this game up for the other one of a conflict.
    pub(crate) fn discard(&mut self, visit: &mut Visit) {
        let Some(conflict) = self.conflict.take() else { return };
        visit.give_up(&self.attempt);
        match conflict {
            Conflict::Replace(new) => *self = *Self::begin(visit, new),
            Conflict::Clash(theirs) => {
                *self = *Self::new(visit, theirs);
                visit.emit(Event::LinkLeft);
                self.run_unless_at_starting_line(visit);
            }
        }
    }

    pub(crate) fn has_clash(&self) -> bool {
        matches!(self.conflict, Some(Conflict::Clash(_)))
    }

    /// The daily that waits to replace a game is today's, unless a missed day was asked for.
    pub(crate) fn meet_new_day(&mut self, visit: &Visit) {
        if let Some(Conflict::Replace(new)) = &mut self.conflict
            && let Some(Mode::Daily(_)) = new.own_mode()
            && !new.is_of_a_missed_day()
            && let Some(setup) = daily::setup(visit.today())
            && let Ok(todays) = visit.deal(
                setup,
                None,
                Origin { begun_on: Some(visit.today()), ..new.origin.clone() },
            )
        {
            *new = todays;
        }
    }

    pub(crate) fn millis_of_interlude(&self, visit: &Visit) -> Option<u32> {
        Some((self.interlude.as_ref()?.until - visit.instant()).max(0) as u32)
    }

    /// In a clash the slot holds the other game, until the player has chosen.
    pub(crate) fn save(&mut self, visit: &mut Visit) {
        if !self.has_clash() {
            self.autosave.save(visit, &self.attempt, None);
        }
    }

    pub(crate) fn close(&mut self, visit: &mut Visit) {
        if !self.has_clash() {
            self.autosave.close(visit, &self.attempt);
        }
    }

    pub(crate) fn is_saved_to_the_second(&self) -> bool {
        self.autosave.is_current_to_the_second(&self.attempt)
    }

    /// Whether its slot holds just what this tab last stored.
    pub(crate) fn is_as_stored(&self, visit: &mut Visit) -> bool {
        visit.profile.slots().stored(self.attempt.slot()) == self.autosave.saved
    }

    /// Resuming settles a conflict in favour of this game. Returns whether it may run now.
    fn prepare_to_run(&mut self, visit: &mut Visit) -> bool {
        match self.conflict.take() {
            Some(Conflict::Replace(_)) => visit.emit(Event::LinkLeft),
            Some(Conflict::Clash(theirs)) => {
                visit.give_up(&theirs);
                self.autosave = Autosave::default();
            }
            None => {}
        }
        self.autosave.take_ownership(visit);
        self.is_owned_elsewhere = false;
        self.waits_for_pictures = visit.lacks_pictures(self.attempt.setup());
        let id = self.attempt.origin.id;
        if !self.waits_for_pictures && visit.last_run.replace(id) != Some(id) {
            visit.emit(Event::Started);
        }
        !self.waits_for_pictures
    }

    fn note_mistake(&self, visit: &mut Visit, Move { a, b }: Move) {
        let cells = [a, b].map(|pos| self.attempt.play().board().cell(pos));
        if let (Some(board), [Cell::Tile(first), Cell::Tile(second)]) =
            (word_board(&self.attempt), cells)
        {
            visit.profile.change_course(|course| {
                course.note_mistake(&visit.env.config.words, board, [first, second])
            });
        }
    }

    /// From now on, any other game on the same board is a repeat try.
    fn note_first_move(&mut self, visit: &mut Visit) {
        self.attempt.given_up = None;
        if let Some(board) = self.attempt.board_fingerprint() {
            self.attempt.is_repeat |= visit.profile.records.has_seen(board);
            visit.profile.change_records(|records| records.mark_seen(board));
        }
    }

    /// For a game that has just ended. Returns whether its run goes on.
    fn deal_next_board(&mut self, visit: &mut Visit) -> bool {
        let cleared = &mut self.attempt;
        let Some(setup) = cleared.own_mode().and_then(|_| runs::next(cleared.play())) else {
            return false;
        };
        if let Some(tool) = visit.profile.change_ledger(|ledger| ledger.reward(cleared, false)) {
            visit.emit(Event::Notice(Notice::Earned(tool)));
        }
        let relax_boards = if cleared.is_calm() { cleared.run().cleared + 1 } else { 0 };
        let earned = visit.profile.change_ledger(|ledger| ledger.keep_achievements(relax_boards));
        if earned.contains(&Achievement::Relax) && !visit.env.is_pack {
            visit.emit(Event::Notice(Notice::Achieved(Achievement::Relax)));
        }
        let next =
            visit.deal(setup, None, cleared.origin.clone()).expect("a rectangle can be dealt");
        let cleared = Box::new(std::mem::replace(&mut cleared.game, next.game));
        self.interlude = Some(Interlude { cleared, until: visit.instant() + INTERLUDE_MS });
        visit.events.extend([Event::BoardCleared, Event::WorthKeeping]);
        true
    }

    /// Comes before the game's own answer to each command.
    fn follow_interlude(&mut self, visit: &mut Visit, command: Command) {
        let is_due = self.millis_of_interlude(visit) == Some(0);
        let is_cut_short = matches!(command, Command::Pause | Command::Resume | Command::Leave);
        if (is_due || is_cut_short) && self.interlude.take().is_some() {
            visit.emit(Event::NewBoard);
            if !is_cut_short {
                self.run_unless_at_starting_line(visit);
            }
        }
    }
}
