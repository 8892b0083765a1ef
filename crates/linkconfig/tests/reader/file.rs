//! The file as editors and programs save it, on a static host and under linkserver.

use crate::{at, read_bytes};
use linkconfig::Lang;
use linkconfig::{Cause, with_server};

/// `{"title": "奶茶"}`, as Chinese Notepad's "ANSI" saves it.
const GBK: &[u8] = b"{\"title\": \"\xc4\xcc\xb2\xe8\"}";

/// Its one mistake. linkserver must pass such a file on as it is, for the page to say the same.
#[track_caller]
fn refusal(file: impl AsRef<[u8]>) -> Cause {
    let (config, mistakes) = read_bytes(&file);
    assert_eq!((config.title, with_server(file.as_ref(), "/rooms")), (None, None));
    let [(member, cause)] = mistakes.try_into().unwrap();
    assert_eq!(member, "");
    cause
}

#[test]
fn gbk_and_utf_16_are_to_be_saved_as_utf_8() {
    let utf_16 = |bytes_of: fn(u16) -> [u8; 2]| -> Vec<u8> {
        "\u{feff}{\"title\": \"Tea\"}".encode_utf16().flat_map(bytes_of).collect()
    };
    for file in [GBK.into(), utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes)] {
        assert_eq!(refusal(file), Cause::Encoding);
    }
}

#[test]
fn a_bom_any_line_ending_comments_and_trailing_commas_read_like_a_clean_file() {
    let clean = r#"{"title": "茶 // #1 /* ,} */", "modes": ["daily"]}"#;
    let lines = [
        "\u{feff}{",
        "// 我们的 \"店",
        r#""title": "茶 // #1 /* ,} */", /* on"#,
        r#"two lines */ "modes": ["daily",], // the last"#,
        "}",
        "// no line ending after this",
    ];
    let (expected, _) = read_bytes(clean);
    assert_eq!(expected.title.as_ref().unwrap().in_language(Lang::ENGLISH), "茶 // #1 /* ,} */");
    for ending in ["\n", "\r\n", "\r"] {
        let file = lines.join(ending);
        let (config, mistakes) = read_bytes(&file);
        assert_eq!((format!("{config:?}"), mistakes), (format!("{expected:?}"), vec![]));
        let (served, _) = read_bytes(with_server(file.as_bytes(), "/rooms").unwrap());
        assert_eq!((served.title, served.server), (config.title, Some("/rooms".into())));
    }
}

#[test]
fn escapes_and_a_null_server_are_read_and_get_rooms() {
    let file = br#"{"title": "Tea \ud83c\udf75", "server": null}"#;
    let served = with_server(file, "/rooms").unwrap();
    for (file, server) in [(&file[..], None), (served.as_bytes(), Some("/rooms"))] {
        let (config, mistakes) = read_bytes(file);
        assert_eq!(config.title.unwrap().in_language(Lang::ENGLISH), "Tea 🍵");
        assert_eq!((config.server.as_deref(), mistakes), (server, vec![]));
    }
}

#[test]
fn broken_json_is_named_by_its_line() {
    for (file, line) in [
        ("{\n\"title\": \"Tea\"\n\"logo\": \"a.png\"\n}", 3),
        ("{\n'title': 'Tea'\n}", 2),
        ("{\n\"title\": Tea}", 2),
        ("{\r\n/* one\r\ntwo */\r\n// three\r\n\"title\": Tea\r\n}", 5),
        ("{\n\"title\": \"Tea,\n\"logo\": \"a.png\"\n}\n", 2),
        ("{\n\"colors\": {\"accent\": #0a7},\n\"title\": \"Tea\"\n}", 2),
        ("{\n\"logo\": /brand/a.png,\n\"title\": \"Tea\"\n}", 2),
    ] {
        assert_eq!(refusal(file), Cause::Syntax(line), "{file}");
    }
}

#[test]
fn a_file_that_is_no_object_or_is_huge_is_one_mistake() {
    assert!(matches!(refusal("[]"), Cause::Object(names) if names.contains("title")));
    assert_eq!(refusal(format!(r#"{{"title": "{}"}}"#, "a".repeat(8_000_000))), Cause::TooLarge);
}

#[test]
fn an_empty_file_is_the_stock_game() {
    for file in ["", "\u{feff}\r\n", "// nothing yet", "null", "{}"] {
        assert_eq!(read_bytes(file).1, [], "{file}");
        assert_eq!(with_server(file.as_bytes(), "/rooms").unwrap(), r#"{"server":"/rooms"}"#);
    }
}

#[test]
fn adding_a_server_keeps_the_mistakes() {
    let file = br#"{"titel": "Tea", "tools": {"bomb": 1e1}}"#;
    let (_, mistakes) = read_bytes(file);
    assert_eq!(mistakes[1..], [at("tools.bomb", Cause::Integer(0, 9))]);
    assert_eq!(read_bytes(with_server(file, "/rooms").unwrap()).1, mistakes);
}
