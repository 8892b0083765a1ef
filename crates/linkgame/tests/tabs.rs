//! Two tabs on one store. Unless a test sends it, the storage event has not arrived yet.

mod support;

use linkgame::action::Action;
use linkgame::event::Event;
use linkgame::game::{Command, Status};
use linkgame::notice::Notice;
use linkgame::storage::settings::Switch;
use linkrules::tools::Tool;
use support::{Page, notice};

fn same_game_twice() -> (Page, Page) {
    let mut first = Page::open("level=easy");
    first.link_any();
    let second = first.reopen("level=easy");
    (first, second)
}

#[test]
fn neither_loses_the_others_records_stars_or_settings() {
    let mut first = Page::open("level=easy");
    let mut second = first.reopen("level=c1");
    first.switch(Switch::Sound, false);
    second.switch(Switch::Reselect, true);
    first.win();
    second.win();
    first.start("daily");
    second.start("easy");
    first.win();
    second.win();

    let third = first.reopen("");
    assert_eq!(["easy", "campaign", "daily"].map(|id| third.table(id).best.len()), [2, 1, 1]);
    assert_eq!((third.progress().stars(1), third.progress().best_streak), (3, 1));
    let settings = third.state();
    assert!(!settings.is_on(Switch::Sound) && settings.is_on(Switch::Reselect));
}

#[test]
fn one_tool_cannot_be_spent_twice() {
    let mut first = Page::open("level=easy");
    let mut second = first.reopen("level=c3");
    first.use_tool(Tool::Bomb);
    second.use_tool(Tool::Bomb);
    assert_eq!(first.use_tool(Tool::Bomb), [notice(Notice::NoneLeft(Tool::Bomb))]);
    assert_eq!((first.tools(), first.pairs_left()), ([3, 0, 3, 3], 17));
}

#[test]
fn a_dailys_allowance_cannot_be_spent_twice() {
    let mut first = Page::open("level=daily");
    let mut second = first.reopen("level=daily");
    first.use_tool(Tool::Bomb);
    second.command(Command::Resume);
    assert_eq!(second.use_tool(Tool::Bomb), [notice(Notice::NoneLeft(Tool::Bomb))]);
}

#[test]
fn the_storage_event_brings_counts_and_the_menu_up_to_date() {
    let mut menu = Page::open("");
    let mut other = menu.reopen("level=easy");
    other.use_tool(Tool::Bomb);
    menu.send(Action::StorageChanged);
    assert_eq!((menu.tools(), menu.unfinished()[0].pairs_left), ([3, 1, 3, 3], 17));
}

#[test]
fn a_game_played_on_in_another_tab_is_followed_and_paused() {
    let (mut first, mut second) = same_game_twice();
    second.command(Command::Resume);
    second.link_any();
    assert_eq!(first.tap(1, 1), [Event::NewBoard, notice(Notice::PlayedElsewhere)]);
    assert_eq!((first.snapshot(), first.status()), (second.snapshot(), Status::Paused));
}

#[test]
fn following_writes_nothing_so_two_tabs_come_to_rest() {
    let (mut first, mut second) = same_game_twice();
    for input in [Action::Game(Command::Use(Tool::Hint)), Action::Game(Command::Tick), Action::Menu]
    {
        first.freeze(1500);
        first.send(input);
        let writes = first.storage.writes();
        second.send(Action::StorageChanged);
        assert_eq!(first.storage.writes(), writes);
    }
    assert_eq!((first.notices(), second.notices()), (vec![], vec![]));
}

#[test]
fn looking_at_a_game_in_another_tab_does_not_interrupt_it() {
    let (mut first, mut second) = same_game_twice();
    second.send(Action::Menu);
    assert_eq!((first.send(Action::StorageChanged), first.status()), (vec![], Status::Playing));
}

#[test]
fn a_game_that_ended_in_another_tab_is_closed_here() {
    let (mut first, mut second) = same_game_twice();
    first.win();
    second.command(Command::Resume);
    assert!(second.is_in_menu() && second.unfinished().is_empty());
    assert_eq!(second.notices(), [Notice::PlayedElsewhere]);
    assert_eq!(second.table("easy").played, 1);
}

#[test]
fn a_game_counts_once_even_if_its_slot_was_taken_meanwhile() {
    let (mut first, mut second) = same_game_twice();
    first.tap(6, 6);
    first.command(Command::Deselect);
    second.command(Command::Resume);
    first.reopen("").send(Action::Restart);
    for tab in [&mut first, &mut second] {
        tab.send(Action::StorageChanged);
    }
    for tab in [&mut first, &mut second] {
        tab.run_out_of_time();
    }
    assert_eq!(second.table("easy").played, 1);
    assert_eq!(second.reopen("").pairs_left(), 18, "the other game keeps the slot");
}

#[test]
fn a_tab_that_could_not_save_does_not_overwrite_one_that_could() {
    let mut first = Page::open("level=easy");
    first.storage.set_full(true);
    first.win();
    first.storage.set_full(false);
    first.reopen("level=c1").win();
    first.start("normal");
    first.win();
    let third = first.reopen("");
    assert_eq!(["campaign", "normal"].map(|id| third.table(id).won), [1, 1]);
}
