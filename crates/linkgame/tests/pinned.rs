//! Games that a release recorded. Their saves and links must open as they did, for ever.

mod support;

use linkgame::game::Command;
use serde_json::{Value, json};
use support::{NOON, Page, Storage, pinned_games};

#[test]
fn every_pinned_save_opens_where_it_was_and_is_saved_again_whole() {
    for game in pinned_games() {
        let save = &game["save"];
        let (Some(key), Some(value)) = (save["key"].as_str(), save["value"].as_str()) else {
            panic!("no save in {game}");
        };
        let storage = Storage::default();
        storage.put(key, value);
        let mut page = Page::load(&storage, NOON, "");
        assert_eq!(position(&page), expected(save), "{value}");

        page.command(Command::Resume);
        assert_eq!(position(&page.reopen("")), expected(save), "{value}");
        assert_eq!(page.notices(), []);
    }
}

#[test]
fn every_pinned_token_opens_as_a_challenge() {
    for game in pinned_games() {
        let Some(token) = game["token"].as_str() else { continue };
        let page = Page::open(&format!("challenge={token}"));
        let points = game["end"]["score"].as_array().unwrap().iter().flat_map(Value::as_u64);
        assert_eq!(u64::from(page.game().challenge().unwrap().standing.score), points.sum::<u64>());
    }
}

fn position(page: &Page) -> Value {
    let (game, score) = (page.game(), page.game().play().score());
    let points = [score.pairs, score.combos, score.time];
    json!([page.notation(), points, score.longest_combo, game.elapsed_ms(), game.is_assisted()])
}

fn expected(pinned: &Value) -> Value {
    ["board", "score", "longestCombo", "millis", "assisted"].map(|name| pinned[name].clone()).into()
}
