//! What each event shows, sounds, says and asks of the outside.

mod on_board;
mod types;

pub use crate::words::games::boast;
pub use types::{Animation, Card, HostMessage, Output, Share};

use crate::component::Component;
use crate::cue::cues;
use crate::layout::Layout;
use crate::presenter::{Presenter, say};
use crate::words::{daily, problems};
use linkgame::event::Event as GameEvent;
use linkgame::look::Place;
use linkgame::modes::level_id;
use linkrules::play::Ending;
use linksession::claim::{Claim, Destination};
use linksession::event::{Event, Shared};
use linksession::notice::Notice;
use linksession::storage::settings::Switch;
use linksession::view::result::ResultSheet;
use linksession::view::sheet::Sheet;
use linksession::view::{Main, PageStatus};

/// `layout` is that of the board on screen, if there is one.
pub fn outputs(p: &Presenter, event: &Event, layout: Layout) -> Vec<Output> {
    let mut outputs = match (event, p.view.table()) {
        (Event::Game(GameEvent::Ended), _) => ended(p),
        (Event::Game(event), Some(table)) => on_board::outputs(p, event, table, layout.grid),
        (Event::NewBoard, Some(_)) => vec![Output::Animate(Animation::Deal)],
        (Event::Started, Some(table)) => {
            let start =
                HostMessage::Start { level: level_id(table.title.mode), seed: table.seed.0 };
            let tip = (layout.is_tiny() && p.device.can_pinch())
                .then(|| Output::Toast(p.say("toast.zoom")));
            tip.into_iter().chain([Output::TellHost(start)]).collect()
        }
        (Event::BoardCleared, _) => vec![celebration(), Output::Announce(p.say("result.won"))],
        _ => Vec::from_iter(request(p, event)),
    };
    outputs.extend(progress(p, event).map(Output::TellHost));
    for cue in cues(event, p.view) {
        outputs.extend(p.view.audio.has_sounds.then_some(Output::Sound(cue)));
        outputs.extend(
            cue.vibration()
                .filter(|_| p.view.switched_on.contains(&Switch::Vibration))
                .map(Output::Vibrate),
        );
    }
    outputs
}

/// What a frame's host is told once the page has loaded.
pub fn greeting(p: &Presenter) -> Vec<HostMessage> {
    let problem = if let Main::Menu(menu) = &p.view.main { menu.bad_link } else { None };
    let error =
        problem.map(|problem| HostMessage::Error { message: problems::bad_link(p, problem) });
    [HostMessage::Ready].into_iter().chain(error).collect()
}

fn request(p: &Presenter, event: &Event) -> Option<Output> {
    let share = |text, query: String, refused| {
        let (title, url, copied) = (p.say("title"), p.device.link(&query), p.say("share.copied"));
        Output::Share(Share { title, text, url, copied, refused })
    };
    let card = |place: Place, heading, lines, paces| {
        Output::SharePicture(Card {
            place: place.into(),
            heading,
            lines,
            paces,
            failure: p.say("album.failed"),
        })
    };
    Some(match event {
        Event::Notice(notice @ Notice::Storage(_)) => Output::Warning(problems::notice(p, notice)),
        Event::Notice(notice) => Output::Toast(problems::notice(p, notice)),
        Event::LangChosen if p.language.lang() != p.view.lang => {
            Output::Toast(p.say("toast.language-late"))
        }
        Event::PressIgnored => Output::CancelPress,
        Event::LinkLeft => Output::LinkLeft,
        Event::WorthKeeping => Output::AskToKeepStorage,
        Event::Send(text) => Output::Send(text.clone()),
        Event::Claim(claim) => open_claim(p, claim),
        Event::Share => {
            let result = p.view.result()?;
            share(boast(p, result), format!("challenge={}", result.token.as_ref()?), None)
        }
        Event::ShareDaily(form) => {
            let Some(Sheet::ShareDaily(it)) = &p.view.sheet else { return None };
            match form {
                Shared::AsText => Output::ShareText {
                    text: daily::text(p, it),
                    copied: p.say("daily.copied"),
                    refused: p.say("transfer.copy-by-hand"),
                },
                Shared::AsPicture => card(
                    it.place,
                    daily::heading(p, it),
                    daily::figures(p, it),
                    it.result.paces.clone(),
                ),
            }
        }
        &Event::SavePostcard(place) => {
            let name = p.named("chapter", &(place as u8 + 1).to_string());
            card(place, say!(p, "album.greeting", place = name), vec![p.say("title")], Vec::new())
        }
        Event::Invite => {
            let code = p.view.nav_stack.room()?;
            let text = say!(p, "invite.text", code = code, title = p.say("title"));
            share(text, format!("room={code}"), Some(p.say("transfer.copy-by-hand")))
        }
        Event::PointAtWeChatMenu => Output::PointAtWeChatMenu(Component::new("wechat-menu")),
        Event::SendResult(name, course) => Output::SendResult(name.clone(), course.clone()),
        Event::SaveFile(text) => Output::SaveFile(text.clone()),
        Event::CopyText(text) => Output::CopyBackup {
            text: text.clone(),
            copied: p.say("transfer.copied"),
            refused: p.say("transfer.copy-by-hand"),
        },
        _ => return None,
    })
}

fn ended(p: &Presenter) -> Vec<Output> {
    let party = (p.view.status == PageStatus::Won).then(celebration);
    let report = p.view.result().map(|result| Output::TellHost(report(p, result)));
    [Output::DropToast].into_iter().chain(party).chain(report).collect()
}

/// For the one event of each step of the player's.
fn progress(p: &Presenter, event: &Event) -> Option<HostMessage> {
    use GameEvent::{Hinted, Removed, Reshuffled, Rewound, TakenBack, Undone};
    let table = p.view.table().filter(|table| !table.is_playback)?;
    let Event::Game(event) = event else { return None };
    let is_step = matches!(event, Removed(_) | Hinted { .. } | Reshuffled { free: false, .. });
    let goes_back = matches!(event, Undone { .. } | Rewound { .. } | TakenBack);
    (is_step || goes_back).then(|| HostMessage::Progress {
        score: table.score,
        pairs_left: table.pairs_left,
        seconds_left: table.clock.limit.map(|_| table.clock.seconds),
    })
}

fn report(p: &Presenter, result: &ResultSheet) -> HostMessage {
    HostMessage::Result {
        level: level_id(result.title.mode),
        seed: result.seed.0,
        won: result.ending == Ending::Won,
        score: result.score.total(),
        seconds: result.seconds,
        title: boast(p, result),
        challenge: result.token.clone(),
        lang: p.language.lang().id(),
    }
}

fn celebration() -> Output {
    Output::Animate(Animation::Celebration(Component::new("celebration")))
}

fn open_claim(p: &Presenter, claim: &Claim) -> Output {
    let parameters = claim.parameters().into_iter().map(|(name, value)| (name, value.to_owned()));
    match claim.destination.clone() {
        Destination::Url(url) => Output::OpenUrl { url, parameters: parameters.collect() },
        Destination::Page(mut path) => {
            // Neither value has a character that needs escaping.
            for (name, value) in parameters {
                path += &format!("{}{name}={value}", if path.contains('?') { '&' } else { '?' });
            }
            Output::OpenPage { path, failure: p.say("claim.failed") }
        }
    }
}
