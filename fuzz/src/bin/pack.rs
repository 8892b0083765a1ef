//! A pack as a file, as a link and as its bare config, and result links.
#![no_main]

use linkgame_fuzz::{NOON, Page, Storage, link_on, play_and_reload};
use linkworkshop::pack::Pack;
use linkworkshop::{link, results};

const PICTURE: &[u8] = include_bytes!("../../../tests/fixtures/packs/round.png");
const LINK: &str = include_str!("../../../tests/fixtures/packs/link-v1.txt");

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let bare = Pack::new(bytes, |_| Ok(Some(PICTURE.to_vec())));
    for pack in [Pack::of_file(bytes), Pack::of_link(&text), bare].into_iter().flatten() {
        assert!(pack.config.server.is_none() && pack.config.claim.url.is_none());
        assert!(pack.config.pictures().all(|(_, src)| !src.contains(':') && !src.starts_with('/')));
        assert_eq!(Pack::of_file(&pack.to_file()).map(|again| again.id()), Ok(pack.id()));
        let first_level = pack.config.levels.first().map_or("easy", |level| &level.id);
        for level in ["word-pairs", first_level] {
            let arrival = link_on(pack.config.clone(), &format!("level={level}"));
            let mut page = Page::arriving(&Storage::default(), NOON, arrival);
            if page.waiting().is_none() {
                play_and_reload(&mut page, bytes.len());
            }
        }
    }
    // Sealed, since the checksum would keep every mutation from the reader behind it.
    let (pack, sealed) = (Pack::of_link(LINK).unwrap(), link::write(&text).unwrap_or_default());
    results::table(&pack.config, &format!("{text}\n#result={sealed}"));
});
