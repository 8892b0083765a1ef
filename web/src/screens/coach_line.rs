//! The line beside the board.

use crate::dom::El;
use crate::text::{filled, named, plain};
use linkgame::game::Question;
use linkgame::game::playback::Kind;
use linkgame::modes::campaign::Novelty;
use linkgame::view::coach_line::CoachLine;

pub fn draw(place: &El, line: Option<CoachLine>) {
    let Some(line) = line else {
        place.renew_for("");
        return;
    };
    let (template, words) = match line {
        CoachLine::Playback(Kind::Replay) => ("playback", plain("coach.replay")),
        CoachLine::Playback(Kind::Solution { pairs_back: 0 }) => {
            ("playback", plain("coach.solution"))
        }
        CoachLine::Playback(Kind::Solution { pairs_back }) => {
            ("playback", filled("coach.solution-back", &[&pairs_back]))
        }
        CoachLine::OfferUndoRestart => ("undo-restart", plain("restart.done")),
        CoachLine::OfferPause(seconds) => ("offer", filled("offer.ask", &[&seconds])),
        CoachLine::Thinking(Question::Rewind) => ("tip", plain("coach.rewinding")),
        CoachLine::Thinking(Question::Tool(_)) => ("tip", plain("coach.thinking")),
        CoachLine::Lost => ("tip", plain("coach.lost")),
        CoachLine::Stuck => ("tip", plain("coach.stuck")),
        CoachLine::WrongTurn => ("tip", plain("coach.wrong-turn")),
        CoachLine::Lesson(turns) => ("tip", named("lesson", &turns.to_string())),
        CoachLine::Shift(shift) => ("shift", named("shift", shift.name())),
        CoachLine::Novelty(Novelty::Shape) => ("shape", plain("coach.shape")),
        CoachLine::Novelty(Novelty::Walls) => ("walls", plain("coach.walls")),
    };
    if place.renew_for(&words) {
        let tip = place.stamp(template);
        tip.slot("words").text(&words);
        if let CoachLine::Shift(shift) = line {
            tip.set("data-shift", &shift.name());
        }
    }
}
