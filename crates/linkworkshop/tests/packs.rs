//! Packs as links and files, from friends and from strangers.

use linkconfig::Cause;
use linkworkshop::archive::{self, MOST_BYTES};
use linkworkshop::level::estimate;
use linkworkshop::link;
use linkworkshop::pack::Pack;
use linkworkshop::refusal::Refusal;
use serde_json::{Value, json};

const LINK: &str = include_str!("../../../tests/fixtures/packs/link-v1.txt");
const FILE: &[u8] = include_bytes!("../../../tests/fixtures/packs/file-v1.zip");
const PICTURE: &[u8] = include_bytes!("../../../tests/fixtures/packs/round.png");

fn refusal_of(written: &Value) -> Option<Refusal> {
    Pack::new(written.to_string().as_bytes(), |_| Ok(Some(PICTURE.to_vec()))).err()
}

fn cause_of(written: &Value) -> Option<Cause> {
    if let Refusal::Mistake(mistake) = refusal_of(written)? { Some(mistake.cause) } else { None }
}

/// The id names a pack's progress in storage, so it must stay too.
#[test]
fn a_link_and_a_file_of_version_1_open_whole() {
    let (linked, filed) = (Pack::of_link(LINK).unwrap(), Pack::of_file(FILE).unwrap());
    assert_eq!(
        (linked.config.words.pairs.len(), linked.config.levels.len(), &*linked.id()),
        (8, 1, "125b27bb4654c1c3")
    );
    assert_eq!(
        (filed.pictures["pictures/a.png"].as_slice(), &*filed.id()),
        (PICTURE, "06c530248d181e0d")
    );
    assert_eq!(Pack::of_file(&linked.to_file()).unwrap().id(), linked.id());
    assert_eq!(filed.to_link(), None);
}

#[test]
fn a_link_or_a_file_that_is_cut_short_or_changed_never_gives_another_pack() {
    let (link, ids) =
        (LINK.trim(), [Pack::of_link(LINK), Pack::of_file(FILE)].map(|it| it.unwrap().id()));
    for at in 0..link.len() {
        assert_eq!(Pack::of_link(&link[..at]).err(), Some(Refusal::Damaged), "{at}");
        let changed = format!("{}A{}", &link[..at], &link[at + 1..]);
        assert!(Pack::of_link(&changed).ok().is_none_or(|it| it.id() == ids[0]), "{at}");
    }
    for at in 0..FILE.len() {
        let mut changed = FILE.to_vec();
        changed[at] ^= 0x10;
        assert!(Pack::of_file(&FILE[..at]).is_err(), "{at}");
        assert!(Pack::of_file(&changed).ok().is_none_or(|it| it.id() == ids[1]), "{at}");
    }
    assert!(Pack::of_link(&format!("{link}。请大家完成")).is_ok());
}

#[test]
fn a_newer_pack_is_called_newer_whatever_else_it_holds() {
    assert_eq!(Pack::of_link(&LINK.replacen('1', "2", 1)).err(), Some(Refusal::Newer));
    assert_eq!(refusal_of(&json!({"sounds": [], "version": 2})), Some(Refusal::Newer));
}

#[test]
fn a_pack_names_no_address_and_holds_only_raster_pictures() {
    let addresses =
        ["https://a.example/a.png", "//a.example/a.png", "/a.png", "../a.png", "data:image/png,a"];
    let pictures = addresses.map(|src| {
        [
            json!({"logo": src}),
            json!({"background": src}),
            json!({"tiles": [{"src": src}]}),
            json!({"pairs": [["a", {"src": src}]]}),
        ]
    });
    let others = [
        json!({"server": "/rooms"}),
        json!({"claim": {"url": "https://a.example"}}),
        json!({"claim": {"page": "/pages/a"}}),
    ];
    for written in pictures.iter().flatten().chain(&others) {
        assert!(cause_of(written).is_some(), "{written}");
    }
    assert_eq!(refusal_of(&json!({"logo": "pictures/a.png"})), None);
    let config = br#"{"logo": "a.png"}"#.as_slice();
    let with_svg = archive::write([
        ("config.json", config),
        ("a.png", b"<svg xmlns='http://www.w3.org/2000/svg'/>"),
    ]);
    assert_eq!(Pack::of_file(&with_svg).err(), Some(Refusal::BadPicture("a.png".into())));
    assert_eq!(
        Pack::of_file(&archive::write([("config.json", config)])).err(),
        Some(Refusal::MissingPicture("a.png".into()))
    );
}

#[test]
fn a_folder_that_was_zipped_by_hand_opens() {
    let config = "\u{feff}{\"logo\": \"./a.png\"}".as_bytes();
    let file = archive::write([
        ("__MACOSX/my pack/._config.json", b"junk".as_slice()),
        ("my pack/config.json", config),
        ("my pack/a.png", PICTURE),
    ]);
    assert_eq!(Pack::of_file(&file).unwrap().pictures.len(), 1);
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let bomb = archive::write([("config.json", vec![b' '; MOST_BYTES + 1].as_slice())]);
    assert_eq!(Pack::of_file(&bomb).err(), Some(Refusal::TooLarge));
    assert_eq!(
        Pack::of_link(&format!("1.{}", "A".repeat(link::MOST_CHARS + 1))).err(),
        Some(Refusal::TooLarge)
    );
    let pairs =
        |count: usize, chars| json!({"pairs": vec![["a".to_owned(), "字".repeat(chars)]; count]});
    assert_eq!((refusal_of(&pairs(5000, 8)), refusal_of(&pairs(1, 80))), (None, None));
    assert!(refusal_of(&pairs(5001, 8)).is_some());
    assert_eq!(cause_of(&pairs(1, 81)), Some(Cause::TooLong(80)));
}

#[test]
fn a_drawn_level_is_graded_or_told_why_it_cannot_be_dealt() {
    let judge = |level: Value| estimate(&json!({"levels": [level]}).to_string());
    let grade = |side: u8, kinds: u8| {
        judge(json!({"id": "a", "rows": side, "cols": side, "kinds": kinds})).unwrap().grade
    };
    assert_eq!([grade(4, 2), grade(14, 36)], [1, 5]);
    assert_eq!(
        judge(json!({"id": "a", "shape": "####/#x#x/####"})).unwrap_err().cause,
        Cause::ShapeWalledIn
    );
}
