//! The line beside the board.

use crate::component::Component;
use crate::presenter::{Presenter, say};
use crate::tiles::add_sample;
use crate::words::games;
use linkgame::game::Question;
use linkgame::game::playback::Kind;
use linkgame::modes::campaign::Novelty;
use linkrules::marks::Mark;
use linkrules::versus::standings::TrickKind;
use linksession::room_client::Connection;
use linksession::view::coach_line::CoachLine;
use linksession::view::race::Alert;

pub(super) fn line(p: &Presenter, line: CoachLine) -> Component {
    let (template, words) = match line {
        CoachLine::Playback(Kind::Replay) => ("playback", p.say("coach.replay")),
        CoachLine::Playback(Kind::Solution { pairs_back: 0 }) => {
            ("playback", p.say("coach.solution"))
        }
        CoachLine::Playback(Kind::Solution { pairs_back }) => {
            ("playback", say!(p, "coach.solution-back", pairs = pairs_back))
        }
        CoachLine::OfferUndoRestart => ("undo-restart", p.say("restart.done")),
        CoachLine::OfferPause(seconds) => ("offer", say!(p, "offer.ask", seconds = seconds)),
        CoachLine::Thinking(Question::Rewind) => ("tip", p.say("coach.rewinding")),
        CoachLine::Thinking(Question::Tool(_)) => ("tip", p.say("coach.thinking")),
        CoachLine::Lost => ("tip", p.say("coach.lost")),
        CoachLine::Stuck => ("tip", p.say("coach.stuck")),
        CoachLine::WrongTurn => ("tip", p.say("coach.wrong-turn")),
        CoachLine::Lesson(turns) => ("tip", p.named("lesson", &turns.to_string())),
        CoachLine::Shift(shift) => ("shift", p.named("shift", shift.name())),
        CoachLine::Novelty(Novelty::Shape) => ("shape", p.say("coach.shape")),
        CoachLine::Novelty(Novelty::Walls) => ("walls", p.say("coach.walls")),
        CoachLine::NewMark(mark)
        | CoachLine::Novelty(Novelty::Mark(mark))
        | CoachLine::Reminder(mark) => ("mark", p.named("teach", mark.into())),
        CoachLine::PuzzleSizes(_) => ("sizes", p.say("puzzle.size")),
        CoachLine::Connection(Connection::Shut(_)) => ("tip", p.say("race.alone")),
        CoachLine::Connection(Connection::Unreachable) => ("tip", p.say("race.unreachable")),
        CoachLine::Connection(_) => ("tip", p.say("race.lost")),
        CoachLine::MovedOn => ("tip", p.say("race.moved-on")),
        CoachLine::Race(it) => ("alert", alert(p, it)),
        CoachLine::WordPairs => ("tip", p.say("words.rule")),
        CoachLine::Lives => ("lives", p.say("coach.lives")),
    };
    let mut it = Component::keyed(template, &words);
    it.slot("words").text(words);
    match line {
        CoachLine::Shift(shift) => _ = it.root().state("shift", shift.name()),
        CoachLine::PuzzleSizes(size) => _ = it.root().chosen(<&str>::from(size)),
        CoachLine::NewMark(mark)
        | CoachLine::Novelty(Novelty::Mark(mark))
        | CoachLine::Reminder(mark) => {
            it.slot("key").shown(mark == Mark::Lock);
            it.button("got-it").shown(line == CoachLine::NewMark(mark));
            add_sample(&mut it, Some(mark));
        }
        _ => {}
    }
    it
}

fn alert(p: &Presenter, alert: Alert) -> String {
    match alert {
        Alert::Idle(seconds) => say!(p, "race.idle", seconds = seconds),
        Alert::Closing(seconds) => say!(p, "race.closing", seconds = seconds),
        Alert::TrickComing(kind, sender) => {
            let key =
                if kind == TrickKind::UpsideDown { "race.flip-coming" } else { "race.fog-coming" };
            say!(p, key, player = games::player(p, sender.avatar, sender.computer))
        }
        Alert::Tricked => p.say("race.tricked"),
        Alert::Rules { has_tricks } => {
            p.say(if has_tricks { "race.rules-tricks" } else { "race.rules" })
        }
    }
}
