//! Each member by itself.

use crate::{at, read, read_bytes, read_clean};
use linkconfig::{Cause, Lang};
use linkcore::Shift;
use linkrules::mode::Family;
use linkrules::tools::ToolCounts;
use serde_json::{Value, json};

#[test]
fn the_tea_shop_has_no_mistake() {
    let (config, mistakes) =
        read_bytes(include_bytes!("../../../../examples/tea-shop/branding/config.json"));
    assert_eq!(mistakes, []);
    let title = config.title.as_ref().unwrap();
    assert_eq!(
        ["zh", "en"].map(|tag| title.in_language(Lang::of_tag(tag).unwrap())),
        ["奶茶连连看", "Tea Link"]
    );
    assert_eq!(config.level("promo").unwrap().setup.pairs(), 18);
}

/// Whether a picture loads and a colour is one is left to the browser.
#[test]
fn each_mistake_is_named_and_costs_only_its_own_member() {
    let (config, mistakes) = read(json!({
        "title": "Tea Link",
        "titel": "Tea",
        "logo": " ",
        "colors": {"accent": 7, "page": "#fff"},
        "tiles": [{"name": "no picture"}, {"src": "brand/cup.svg"}],
        "levels": [
            {"id": "easy"}, {"id": "Promo!"}, {"id": "odd", "rows": 3, "cols": 3},
            {"id": "wide", "rows": 2, "cols": 99, "shift": "sideways"},
        ],
        "modes": ["daily", "chess"],
        "tools": {"bomb": -1, "hint": "1"},
        "claim": {"url": "javascript:alert(1)"},
    }));
    let mut named: Vec<(&str, &str)> =
        mistakes.iter().map(|(member, cause)| (&**member, cause.into())).collect();
    named.sort_unstable();
    let expected = [
        ("claim.url", "not-web"),
        ("colors.accent", "like"),
        ("levels[0].id", "built-in-id"),
        ("levels[1].id", "id"),
        ("levels[2].rows", "odd-cells"),
        ("levels[3].cols", "integer"),
        ("levels[3].shift", "choice"),
        ("logo", "like"),
        ("modes[1]", "choice"),
        ("tiles[0].src", "missing"),
        ("titel", "unknown"),
        ("tools.bomb", "integer"),
    ];
    assert_eq!(named, expected);

    assert_eq!(config.title.as_ref().unwrap().in_language(Lang::ENGLISH), "Tea Link");
    assert_eq!(config.colors.light.page.as_deref(), Some("#fff"));
    let tiles: Vec<_> = config.tiles.iter().map(|it| it.as_ref().map(|it| &*it.src)).collect();
    assert_eq!(tiles, [None, Some("brand/cup.svg")]);
    let levels: Vec<_> = config.levels.iter().map(|it| (&*it.id, it.setup.size())).collect();
    assert_eq!(levels, [("odd", (8, 8)), ("wide", (2, 8))]);
    assert_eq!([Family::Daily, Family::Campaign].map(|it| config.offers(it)), [true, false]);
    assert_eq!(config.tools, Some(ToolCounts { refresh: 3, bomb: 2, hint: 1, undo: 3 }));
    assert_eq!(config.claim.url, None);
}

#[test]
fn a_text_stays_as_written_and_stands_in_for_a_language_that_it_lacks() {
    let text = r#"<img src=x onerror="window.ran=1"> {0} & "tea""#;
    for title in [json!(text), json!({"zh": text})] {
        assert_eq!(
            read_clean(json!({"title": title})).title.unwrap().in_language(Lang::ENGLISH),
            text
        );
    }
}

#[test]
fn a_list_that_is_too_long_keeps_its_first_items() {
    let levels: Vec<Value> = (0..25).map(|number| json!({"id": format!("p{number}")})).collect();
    let (config, mistakes) = read(json!({"levels": levels}));
    assert_eq!(mistakes, [at("levels", Cause::TooMany(24))]);
    assert_eq!(config.levels.last().unwrap().id, "p23");
}

#[test]
fn a_server_is_a_socket_address_or_a_path_on_the_same_host() {
    for server in ["wss://example.com/rooms", "/rooms"] {
        assert_eq!(read_clean(json!({"server": server})).server.as_deref(), Some(server));
    }
    for server in ["rooms", "//example.com/rooms", "https://example.com/rooms"] {
        let (config, mistakes) = read(json!({"server": server}));
        let members: Vec<&str> = mistakes.iter().map(|(member, _)| &**member).collect();
        assert_eq!((config.server, members), (None, vec!["server"]), "{server}");
    }
}

/// The schema only helps in an editor, so nothing else would show that it has drifted.
#[test]
fn the_schema_lists_the_members_shifts_and_modes_that_the_reader_takes() {
    let schema: Value = include_str!("../../../../www/config.schema.json").parse().unwrap();
    let taken = |written| {
        let names = match read(written).1.remove(0).1 {
            Cause::Unknown(names) => names.into(),
            Cause::Choice(names) => names,
            other => panic!("{other:?}"),
        };
        let mut names: Vec<String> = names.split(", ").map(Into::into).collect();
        names.sort();
        names
    };
    let listed = |pointer| {
        let mut names: Vec<String> = match schema.pointer(pointer).unwrap() {
            Value::Object(members) => members.keys().cloned().collect(),
            choices => serde_json::from_value(choices.clone()).unwrap(),
        };
        names.sort();
        names
    };
    let shifts = "/properties/levels/items/properties/shift/enum";
    for (pointer, written) in [
        ("/properties", json!({"?": 1})),
        ("/properties/colors/properties", json!({"colors": {"?": 1}})),
        ("/properties/tiles/items/properties", json!({"tiles": [{"?": 1}]})),
        ("/properties/levels/items/properties", json!({"levels": [{"?": 1}]})),
        ("/properties/tools/properties", json!({"tools": {"?": 1}})),
        ("/properties/claim/properties", json!({"claim": {"?": 1}})),
        ("/properties/modes/items/enum", json!({"modes": ["?"]})),
        (shifts, json!({"levels": [{"id": "a", "shift": "?"}]})),
    ] {
        assert_eq!(listed(pointer), taken(written), "{pointer}");
    }
    assert_eq!(listed(shifts).len(), Shift::ALL.len());
}

#[test]
fn a_list_of_modes_that_are_all_misspelt_leaves_every_mode_on_the_title() {
    let offers = |modes| {
        let (config, _) = read(json!({ "modes": modes }));
        [Family::Classic, Family::Daily].map(|family| config.offers(family))
    };
    assert_eq!(offers(json!(["clasic"])), [true, true]);
    assert_eq!(offers(json!(["clasic", "daily"])), [false, true]);
    assert_eq!(offers(json!([])), [false, false]);
}

#[test]
fn a_tile_that_is_only_an_address_is_told_its_members() {
    let (_, mistakes) = read(json!({"tiles": ["cup.svg"]}));
    assert_eq!(mistakes, [at("tiles[0]", Cause::Object("src, name"))]);
}
