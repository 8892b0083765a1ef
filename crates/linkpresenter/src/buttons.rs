//! From a button or a field to the action that it stands for.

use linkconfig::Lang;
use linkgame::game::Command;
use linkgame::modes::custom::Field;
use linkgame::modes::versus::VersusField;
use linkgame::modes::{Choice, family_named};
use linkrules::day::Day;
use linksession::action::{Action, RoomAction};
use linksession::backup::Medium;
use linksession::event::Shared;
use linksession::panel::{Listed, Panel};
use linksession::slot::Slot;
use linksession::storage::settings::{Setting, Switch};

/// `field` gives what the player has typed into a field, by its name.
pub fn action(name: &str, value: String, field: &dyn Fn(&str) -> String) -> Option<Action> {
    Some(match name {
        "tool" => Action::Game(Command::Use(value.parse().ok()?)),
        "play" | "next" => Action::StartLevel(value),
        "day" => Action::Start(Choice::Daily(Day::parse(&value)?)),
        "month" => Action::PickMonth(value.parse().ok()?),
        "album" => Action::Open(Panel::Album),
        "save-postcard" => Action::SavePostcard(value.parse().ok()?),
        "share-text" => Action::ShareDaily(Shared::AsText),
        "share-picture" => Action::ShareDaily(Shared::AsPicture),
        "got-it" => Action::DismissLesson,
        "size" => Action::PickPuzzle(family_named(&value)?),
        "play-custom" => Action::StartCustom,
        "continue" => Action::Continue(Slot::named(&value)?),
        "accept" => Action::Accept(value),
        "discard" => Action::Discard,
        "restart" => Action::Restart,
        "retry" => Action::Retry,
        "undo-restart" => Action::UndoRestart,
        "menu" => Action::Menu,
        "pause" => Action::Pause,
        "resume" => Action::Game(Command::Resume),
        "redo" => Action::Game(Command::Redo),
        "rewind" => Action::Game(Command::Rewind),
        "replay" => Action::Replay,
        "solution" => Action::ShowSolution,
        "stop" => Action::StopPlayback,
        "share" => Action::Share,
        "send-result" => Action::SendResult(field("player-name")),
        "claim" => Action::Claim(value.parse().ok()),
        "ask-dismiss" => Action::Open(Panel::Dismiss { item: Listed::parse(&value) }),
        "dismiss" => Action::Dismiss,
        "open" => Action::Open(value.parse().ok()?),
        "back" => Action::Back,
        "leaderboard" => Action::PickLeaderboard(value),
        "road" => Action::PickRoad(value.parse().ok()?),
        "mark" => Action::EditCustom(Field::Mark(value.parse().ok()?)),
        "versus" => Action::Open(Panel::Versus),
        "play-versus" => Action::StartVersus,
        "computers" => Action::EditVersus(VersusField::Computers(value.parse().ok()?)),
        "strength" => Action::EditVersus(VersusField::Strength(value.parse().ok()?)),
        "arena" => Action::EditVersus(VersusField::Arena(value.parse().ok()?)),
        "tricks" => Action::EditVersus(VersusField::Tricks),
        "host" => Action::Room(RoomAction::Host),
        "join" => Action::Room(RoomAction::Join(field("room-code"))),
        "rejoin" => Action::Room(RoomAction::Join(value)),
        "invite" => Action::Room(RoomAction::Invite),
        "ready" => Action::Room(RoomAction::Ready),
        "start" => Action::Room(RoomAction::Start),
        "lobby" => Action::Room(RoomAction::Lobby),
        "add-computer" => Action::Room(RoomAction::AddComputer(value.parse().ok()?)),
        "unseat" => Action::Room(RoomAction::Unseat(value.parse().ok()?)),
        "leave" => Action::Room(RoomAction::Leave),
        "export-file" => Action::Export(Medium::File),
        "export-text" => Action::Export(Medium::Text),
        "import" => Action::Import(field("transfer-text")),
        "keep-game" => Action::SettleClash { slot: Slot::named(&value)?, takes_backup: false },
        "take-game" => Action::SettleClash { slot: Slot::named(&value)?, takes_backup: true },
        "lang" => Action::Set(Setting::Lang(Lang::of_tag(&value)?)),
        "theme" => Action::Set(Setting::Theme(value.parse().ok()?)),
        "tiles" => Action::Set(Setting::Tiles(value.parse().ok()?)),
        "offer" => Action::Set(Setting::Switch(Switch::PauseWhenAway, value == "yes")),
        switch => Action::Toggle(switch.parse().ok()?),
    })
}

/// For a volume or a field of the custom form, which acts as it changes.
pub fn field_action(name: &str, value: &str) -> Option<Action> {
    if let Some(of) = name.strip_suffix("-volume") {
        return Some(Action::Set(Setting::Volume(of.parse().ok()?, value.parse().ok()?)));
    }
    Some(Action::EditCustom(match name {
        "rows" => Field::Rows(value.parse().ok()?),
        "cols" => Field::Cols(value.parse().ok()?),
        "kinds" => Field::Kinds(value.parse().ok()?),
        "minutes" => Field::Minutes(value.parse().ok()?),
        "shift" => Field::Shift(value.parse().ok()?),
        _ => return None,
    }))
}
