//! What each event sounds and feels like. www/audio/cues.js has the sounds.

use linkgame::event::{Event as GameEvent, Reason};
use linkrules::marks::Mark;
use linksession::event::Event;
use linksession::view::combo::is_praised;
use linksession::view::{PageStatus, View};
use strum::IntoStaticStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Cue {
    Tap,
    /// With the combo's length, which raises the pitch.
    Match(u32),
    Praise,
    Bomb,
    Refusal,
    Tool,
    Countdown,
    /// Of a race in a room.
    Start,
    /// With the stars, each of which chimes as it lands.
    Win(u32),
    Loss,
    Peek,
    Trick,
    LostLife,
    /// The end of a mark, which has a sound of its name.
    Broken(Mark),
    Burnt,
}

impl Cue {
    pub fn name(self) -> &'static str {
        if let Self::Broken(mark) = self { mark.into() } else { self.into() }
    }

    pub fn count(self) -> u32 {
        if let Self::Match(count) | Self::Win(count) = self { count } else { 0 }
    }

    /// Milliseconds on and off, in turn.
    pub(crate) fn vibration(self) -> Option<&'static [u32]> {
        Some(match self {
            Self::Tap | Self::Tool | Self::Countdown | Self::Peek | Self::Broken(_) => return None,
            Self::Match(_) => &[12],
            Self::Praise => &[12, 40, 24],
            Self::Refusal | Self::Trick => &[25, 40, 25],
            Self::Bomb | Self::Burnt => &[60],
            Self::Win(_) => &[40, 60, 40, 60, 90],
            Self::Loss | Self::LostLife | Self::Start => &[180],
        })
    }
}

/// A hidden page is silent, but for the call to a race.
pub(crate) fn cues(event: &Event, view: &View) -> Vec<Cue> {
    let mut cues = Vec::from_iter(match event {
        Event::StartsIn(0) => Some(Cue::Start),
        Event::StartsIn(_) => Some(Cue::Countdown),
        _ if view.is_hidden => return Vec::new(),
        Event::Game(event) => of_game(event, view),
        Event::SeatsChanged => Some(Cue::Tool),
        Event::VolumeTried => Some(Cue::Match(1)),
        Event::BoardCleared => Some(Cue::Win(0)),
        _ => None,
    });
    if let Event::Game(GameEvent::Removed(removal)) = event {
        for broken in &removal.broken {
            let cue = if broken.is_burnt { Cue::Burnt } else { Cue::Broken(broken.mark) };
            if !cues.contains(&cue) {
                cues.push(cue);
            }
        }
    }
    cues
}

fn of_game(event: &GameEvent, view: &View) -> Option<Cue> {
    use GameEvent::*;
    Some(match event {
        Selected(_) | Deselected => Cue::Tap,
        Removed(removal) if removal.combo == 0 => Cue::Bomb,
        Removed(removal) if is_praised(removal.combo) => Cue::Praise,
        Removed(removal) => Cue::Match(removal.combo),
        Mismatch(_)
        | Blocked(..)
        | Held(..)
        | Stuck
        | Declined(Reason::NoneLeft(_) | Reason::BoardLost) => Cue::Refusal,
        Reshuffled { .. } | Undone { .. } | Reminded(_) | Hinted { .. } | Rewound { .. } => {
            Cue::Tool
        }
        TrickComing => Cue::Trick,
        Peeked(..) => Cue::Peek,
        LostLife if view.status != PageStatus::Lost => Cue::LostLife,
        Countdown(_) => Cue::Countdown,
        Ended if view.status == PageStatus::Won => {
            let stars = view.result().and_then(|result| result.stars).unwrap_or_default();
            Cue::Win(stars.into_iter().map(u32::from).sum())
        }
        Ended => Cue::Loss,
        _ => return None,
    })
}
