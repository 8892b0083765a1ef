//! The site's languages, and which of them a language tag asks for.

use crate::json::Json;
use crate::mistake::Cause;

/// Their ids, with `, ` between them. build.rs lists them.
pub(crate) const LANGUAGES: &str = env!("LANGUAGES");

/// A language that has a catalog in www/lang.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lang(&'static str);

impl Lang {
    pub const ENGLISH: Self = Self("en");

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        LANGUAGES.split(", ").map(Self)
    }

    /// Its catalog's name, such as `ja` or `zh-Hant`.
    pub fn id(self) -> &'static str {
        self.0
    }

    /// From `ja`, `pt-BR`, `zh_TW` and the like. www/language-tags.js does the same for the pages' scripts.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let subtags: Vec<&str> = tag.trim().split(['-', '_']).collect();
        let has = |wanted: &str| subtags[1..].iter().any(|it| it.eq_ignore_ascii_case(wanted));
        let is_traditional = !has("hans") && ["tw", "hk", "mo"].into_iter().any(has);
        let is_asked_for = |subtag: &str| has(subtag) || (subtag == "Hant" && is_traditional);
        // Of the catalogs of one language, the most particular that fits.
        Self::all()
            .filter(|lang| lang.base().eq_ignore_ascii_case(subtags[0]))
            .max_by_key(|lang| (lang.0.split('-').skip(1).all(is_asked_for), lang.0.len()))
    }

    /// Whether they are one language, perhaps in two scripts or regions.
    pub fn is_akin_to(self, other: Self) -> bool {
        self.base() == other.base()
    }

    fn base(self) -> &'static str {
        self.0.split('-').next().unwrap_or(self.0)
    }

    /// `None` if no item is a language, since a site needs one.
    pub(crate) fn read_all(list: &Json) -> Option<Vec<Self>> {
        const LIKE: &str = r#"["en", "ja"]"#;
        let items = list.list(usize::MAX, LIKE)?;
        if items.is_empty() {
            return list.fail(Cause::Like(LIKE));
        }
        let mut languages = Vec::new();
        for item in items.into_iter().flatten() {
            let lang = item.as_type::<String>().and_then(|tag| Self::of_tag(&tag));
            let lang = lang.or_else(|| item.fail(Cause::Choice(LANGUAGES.into())));
            languages.extend(lang.filter(|lang| !languages.contains(lang)));
        }
        (!languages.is_empty()).then_some(languages)
    }
}
