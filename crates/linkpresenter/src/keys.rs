//! What each key means, by its name in lower case. docs/playing.md lists them.

use linkgame::game::Command;
use linkrules::tools::Tool;
use linksession::action::Action;
use linksession::storage::settings::Switch;

const TO_THE_EDGE: i32 = 99;

pub fn with_control(key: &str, shifted: bool) -> Option<Command> {
    match (key, shifted) {
        ("z", false) => Some(Command::Use(Tool::Undo)),
        ("z", true) | ("y", false) => Some(Command::Redo),
        _ => None,
    }
}

pub fn shortcut(key: &str) -> Option<Action> {
    Some(match key {
        "p" => Action::TogglePause,
        "m" => Action::Toggle(Switch::Sound),
        "r" => Action::Game(Command::Use(Tool::Refresh)),
        "b" => Action::Game(Command::Use(Tool::Bomb)),
        "h" => Action::Game(Command::Use(Tool::Hint)),
        "u" => Action::Game(Command::Use(Tool::Undo)),
        "y" => Action::Game(Command::Redo),
        "w" => Action::Game(Command::Rewind),
        _ => return None,
    })
}

/// Rows down and columns to the right.
pub fn cursor_step(key: &str) -> Option<(i32, i32)> {
    Some(match key {
        "arrowup" => (-1, 0),
        "arrowdown" => (1, 0),
        "arrowleft" => (0, -1),
        "arrowright" => (0, 1),
        "pageup" => (-TO_THE_EDGE, 0),
        "pagedown" => (TO_THE_EDGE, 0),
        "home" => (0, -TO_THE_EDGE),
        "end" => (0, TO_THE_EDGE),
        _ => return None,
    })
}

/// Days onward on the calendar, whose weeks run as the text does.
pub fn day_step(key: &str, is_right_to_left: bool) -> Option<isize> {
    let rightward = if is_right_to_left { -1 } else { 1 };
    Some(match key {
        "arrowup" => -7,
        "arrowdown" => 7,
        "arrowleft" => -rightward,
        "arrowright" => rightward,
        _ => return None,
    })
}
