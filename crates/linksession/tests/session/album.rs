//! Postcards and achievements, the lesson's clock, and volumes.

use linkgame::game::Command;
use linkgame::look::Place;
use linksession::achievements::Achievement::{self, *};
use linksession::action::Action;
use linksession::event::Event;
use linksession::panel::Panel;
use linksession::storage::settings::{Setting, Switch};
use linksession::view::album::Album;
use linksession::view::result::Finale;
use linksession::view::sheet::Sheet;
use serde_json::json;
use testkit::{NOON, Page, Storage, fixture_storage};

fn album(page: &mut Page) -> Album {
    page.send(Action::Open(Panel::Album));
    let Some(Sheet::Album(album)) = page.session.view().sheet else { panic!("no album") };
    page.send(Action::Back);
    album
}

fn earned(page: &mut Page) -> Vec<Achievement> {
    album(page).achievements.iter().filter(|it| it.is_earned()).map(|it| it.achievement).collect()
}

fn announced(page: &Page) -> Vec<Achievement> {
    page.result().achievements.iter().filter(|it| it.is_earned()).map(|it| it.achievement).collect()
}

fn with_stars(stars: &[u8], query: &str) -> Page {
    let storage = Storage::default();
    storage.put(
        "progress",
        &json!({"version": 2, "data": {"stars": stars, "dailies": [], "bestStreak": 0}})
            .to_string(),
    );
    Page::load(&storage, NOON, query)
}

#[test]
fn a_player_of_either_earlier_release_finds_what_they_have_earned() {
    for version in ["v1", "v2"] {
        let mut page = Page::load(&fixture_storage(version), NOON, "");
        let pieces: u32 = album(&mut page).postcards.iter().map(|it| it.pieces).sum();
        assert!(pieces > 0 && pieces == page.progress().total_stars(), "{version}");
        assert!(earned(&mut page).contains(&FirstWin), "{version}");
    }
}

#[test]
fn the_last_star_of_a_place_finishes_its_postcard_once_and_only_then_can_it_be_saved() {
    let mut page = with_stars(&[3, 3, 3, 3, 1, 3, 3, 3, 3, 3], "level=c5");
    assert_eq!(page.send(Action::SavePostcard(1)), []);
    page.win();
    let card = page.result().postcard.unwrap();
    assert_eq!(
        (card.pieces, card.new_pieces, page.result().finale),
        (30, 2, Some(Finale::Postcard))
    );
    assert!(announced(&page).contains(&Postcard));
    assert_eq!(page.send(Action::SavePostcard(1)), [Event::SavePostcard(Place::Orchard)]);
    page.send(Action::Restart);
    page.win();
    assert_eq!((page.result().finale, announced(&page)), (None, vec![]));
}

#[test]
fn a_chapters_last_level_is_an_event_and_its_others_are_not() {
    for (level, finale) in [(9, None), (10, Some(Finale::Chapter))] {
        let mut page = with_stars(&[1; 9], &format!("level=c{level}"));
        page.win();
        assert_eq!(page.result().finale, finale);
    }
}

#[test]
fn an_achievement_outlives_the_result_that_earned_it_and_travels_in_the_export() {
    let mut page = Page::open("level=normal");
    page.win_at_pace(100);
    assert!(announced(&page).contains(&Swift));
    let mut stored: serde_json::Value = page.storage.item("records").unwrap().parse().unwrap();
    stored["data"]["tables"][0]["best"] = json!([]);
    page.storage.put("records", &stored.to_string());
    let mut elsewhere = Page::open("");
    elsewhere.import(&page.reopen("").export()).unwrap();
    assert!(earned(&mut elsewhere).contains(&Swift));
}

#[test]
fn a_slow_win_is_not_swift_and_five_boards_of_relax_count() {
    let mut page = Page::open("level=normal");
    page.win_at_pace(2000);
    assert!(!earned(&mut page).contains(&Swift));
    page.start("relax");
    for board in 1..=5 {
        assert!(!earned(&mut page).contains(&Relax), "{board}");
        page.clear_board(0);
        page.wait(2000);
    }
    assert!(earned(&mut page).contains(&Relax));
}

#[test]
fn the_trend_has_the_latest_results_in_order_and_a_second_import_adds_none() {
    let (mut page, mut scores) = (Page::open(""), Vec::new());
    for game in 0..22 {
        page.start("easy");
        page.win_at_pace(200 * (game % 7));
        scores.push(page.score());
    }
    assert_eq!(page.leaderboard("easy").trend(), scores[2..]);
    let backup = page.export();
    page.import(&backup).unwrap();
    assert_eq!(page.leaderboard("easy").trend(), scores[2..]);
}

#[test]
fn on_a_level_that_teaches_a_mark_the_clock_waits_for_the_lesson_or_the_first_move() {
    let starts: [fn(&mut Page); 2] =
        [|page| drop(page.send(Action::DismissLesson)), |page| drop(page.match_any())];
    for start in starts {
        let mut page = Page::open("level=c61");
        let full = page.seconds();
        page.wait(500_500);
        page.leave_for(60_000);
        let mut page = page.reload("level=c61");
        page.command(Command::Resume);
        page.wait(9_500);
        assert_eq!(page.seconds(), full);
        start(&mut page);
        page.wait(3_000);
        assert_eq!(page.seconds(), full - 3);
    }
    let mut page = Page::open("level=c62");
    let full = page.seconds();
    page.wait(3_000);
    assert_eq!(page.seconds(), full - 3);
}

#[test]
fn each_volume_is_its_own_and_outlives_the_speaker_and_a_reload() {
    let mut page = Page::open("");
    page.send(Action::Set(Setting::Volume(Switch::Music, 3)));
    page.switch(Switch::Sound, false);
    let mut page = page.reload("");
    let heard = |page: &Page| {
        let audio = page.session.view().audio;
        (audio.has_sounds, audio.tune.is_some(), audio.music_volume, audio.effects_volume)
    };
    assert_eq!(heard(&page), (false, false, 3, 10));
    page.switch(Switch::Sound, true);
    assert_eq!(heard(&page), (true, true, 3, 10));
}
