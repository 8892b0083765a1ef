//! Language tags, `languages`, and texts in several languages.

use crate::{read, read_clean};
use linkconfig::{Cause, Config, Lang};
use serde_json::json;
use std::collections::BTreeMap;

fn lang(tag: &str) -> Lang {
    Lang::of_tag(tag).unwrap()
}

fn chosen(config: &Config, wishes: &[&str]) -> &'static str {
    config.language_for(wishes.iter().copied().map(lang)).id()
}

#[test]
fn a_tag_finds_its_language_with_or_without_a_region() {
    let table = include_str!("../../../../tests/fixtures/language-tags.json");
    for (id, tags) in serde_json::from_str::<BTreeMap<&str, Vec<&str>>>(table).unwrap() {
        for tag in tags {
            assert_eq!(Lang::of_tag(tag).map_or("none", Lang::id), id, "{tag}");
        }
    }
    assert!(Lang::all().all(|it| Lang::of_tag(it.id()) == Some(it)));
}

#[test]
fn a_site_gives_the_first_wish_that_it_offers_and_otherwise_its_own_first() {
    let stock = Config::default();
    assert_eq!([chosen(&stock, &["fr", "ja"]), chosen(&stock, &[])], ["fr", "en"]);

    let config = read_clean(json!({"languages": ["ja", "zh-CN", "EN", "ja"]}));
    assert_eq!(config.languages(), ["ja", "zh", "en"].map(lang));
    assert_eq!(chosen(&config, &["fr", "en", "ja"]), "en");
    assert_eq!(chosen(&config, &["fr"]), "ja");
    assert_eq!(chosen(&config, &["zh-TW", "en"]), "zh");
    assert_eq!(chosen(&read_clean(json!({"languages": ["zh", "zh-TW"]})), &["zh-HK"]), "zh-Hant");
}

#[test]
fn a_mistake_in_languages_is_named_and_never_leaves_a_site_without_one() {
    let all = Lang::all().count();
    for (written, member, left) in [
        (json!(["ja", "jp"]), "languages[1]", 1),
        (json!(["Japanese"]), "languages[0]", all),
        (json!([]), "languages", all),
        (json!("ja"), "languages", all),
    ] {
        let (config, mistakes) = read(json!({ "languages": written }));
        assert_eq!((&*mistakes[0].0, config.languages().len()), (member, left));
    }
}

#[test]
fn a_text_that_lacks_a_language_is_given_in_its_other_script_or_in_english() {
    let title = |written, tag| {
        read_clean(json!({ "title": written })).title.unwrap().in_language(lang(tag)).to_owned()
    };
    let texts = json!({"ar": "شاي", "en": "Tea", "zh": "奶茶", "pt-BR": "Chá"});
    let given = ["ar", "pt", "zh-TW", "fr"].map(|tag| title(texts.clone(), tag));
    assert_eq!(given, ["شاي", "Chá", "奶茶", "Tea"]);
    assert_eq!(title(json!({"zh": "简", "zh-TW": "繁"}), "zh-Hant"), "繁");
    assert_eq!(title(json!({"ja": "お茶"}), "en"), "お茶");

    let (config, mistakes) = read(json!({"title": {"jp": "お茶", "en": "Tea"}}));
    assert!(matches!(&mistakes[..], [(member, Cause::Unknown(_))] if member == "title.jp"));
    assert_eq!(config.title.unwrap().in_language(lang("ja")), "Tea");
}
