//! Where a win is sent, and which wins are.

use crate::json::Json;
use crate::level::{OwnLevel, is_id};
use crate::mistake::Cause;
use crate::text::Text;
use linkcore::Seed;
use linkgame::modes::{self, Choice, level_id};
use linkrules::day::Day;
use linkrules::mode::Mode;

/// What ends the name of a page, where a host's name would have `com` or `cn`.
const PAGE_ENDINGS: &str =
    "htm html shtm shtml xhtm xhtml php asp aspx ashx jsp cfm cgi do action pdf";

#[derive(Clone, Debug, Default)]
pub struct ClaimTerms {
    pub label: Option<Text>,
    /// A web address, which may be relative to the game's.
    pub url: Option<String>,
    /// A mini-program's own page.
    pub page: Option<String>,
    /// The ids of the levels whose wins count. `None` for all.
    levels: Option<Vec<String>>,
    needs_ticket: bool,
}

impl ClaimTerms {
    pub(crate) fn read(json: &Json, own: &[OwnLevel]) -> Option<Self> {
        let claim = json.object("label, url, page, levels, needsTicket")?;
        if claim.get("url").is_none() && claim.get("page").is_none() {
            json.fail::<()>(Cause::Nowhere);
        }
        let named = claim.read("levels", |list| {
            let ids = list.list(usize::MAX, r#"["promo-1","daily"]"#)?.into_iter().flatten();
            Some(ids.filter_map(|id| read_level(&id, own)).collect())
        });
        let own_ids = || own.iter().map(|level| level.id.clone()).collect();
        Some(Self {
            label: claim.read("label", Text::read),
            url: claim.read("url", read_url),
            page: claim.read("page", read_page),
            levels: named.or((!own.is_empty()).then(own_ids)),
            needs_ticket: claim.read("needsTicket", Json::flag).unwrap_or(false),
        })
    }

    pub(crate) fn cover(&self, mode: &Mode, has_ticket: bool) -> bool {
        self.levels.as_ref().is_none_or(|levels| levels.contains(&level_id(mode)))
            && (has_ticket || !self.needs_ticket)
    }
}

fn read_level(json: &Json, own: &[OwnLevel]) -> Option<String> {
    let id = json.string_like(r#""promo-1""#, is_id)?;
    let built_in = Choice::of_level(&id).and_then(|choice| choice.setup(Seed(0), Day(0)));
    let is_known = built_in
        .is_some_and(|setup| level_id(&setup.mode) == id && modes::is_one_board(&setup.mode))
        || matches!(&*id, "custom" | "typed")
        || own.iter().any(|level| level.id == id);
    if is_known { Some(id) } else { json.fail(Cause::NoLevel(id)) }
}

fn read_page(json: &Json) -> Option<String> {
    let page = json.string_like(r#""/pages/coupon/coupon""#, |page| {
        let (path, query) = page.split_once('?').unwrap_or((page, ""));
        let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"_/-".contains(&byte);
        !path.is_empty()
            && path.bytes().all(is_allowed)
            && query.bytes().all(|it| it.is_ascii_graphic())
    })?;
    Some(format!("/{}", page.strip_prefix('/').unwrap_or(&page)))
}

/// Refuses an address that is meant for another site, though a browser would look for it in the game's folder.
fn read_url(json: &Json) -> Option<String> {
    let address = json.string(r#""https://example.com/coupon""#)?.trim().to_owned();
    let lower = address.to_ascii_lowercase();
    let first_part =
        |text: &str| text.split(['/', '\\', '?', '#']).next().unwrap_or_default().to_owned();
    let is_scheme =
        |part: &str| matches!(part.trim_end_matches([':', ';', '：']), "http" | "https");
    let cause =
        match lower.strip_prefix("https://").or(lower.strip_prefix("http://")).map(first_part) {
            Some(host) if host.is_empty() || host.contains(char::is_whitespace) => {
                Some(Cause::NotWeb)
            }
            Some(host) => is_scheme(&host).then_some(Cause::NoScheme),
            None => match first_part(&lower).split_once([':', '：']) {
                Some((start, _)) if start.is_empty() || is_scheme(start) || is_host(start) => {
                    Some(Cause::NoScheme)
                }
                Some(_) => Some(Cause::NotWeb),
                None => Some(Cause::NoScheme)
                    .filter(|_| is_scheme(&first_part(&lower)) || is_host(&first_part(&lower))),
            },
        };
    cause.map_or(Some(address), |cause| json.fail(cause))
}

fn is_host(name: &str) -> bool {
    let labels: Vec<&str> = name.split(['.', '。']).collect();
    match labels[..] {
        ["localhost"] => true,
        [_, _, _, _] if labels.iter().all(|label| label.parse::<u8>().is_ok()) => true,
        [first, .., last] => {
            let is_domain =
                last.chars().count() > 1 && !last.starts_with(|it: char| it.is_ascii_digit());
            !first.is_empty() && is_domain && !PAGE_ENDINGS.split(' ').any(|ending| ending == last)
        }
        _ => false,
    }
}
