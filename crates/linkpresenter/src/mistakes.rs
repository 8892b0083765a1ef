//! What is wrong with `config.json`, for the site's owner.

use crate::presenter::Language;
use linkconfig::Mistake;
use std::fmt::Display;

pub fn of_file(language: &dyn Language, Mistake { member, cause }: &Mistake) -> String {
    sentence(language, member, cause.into(), &cause.values())
}

/// For what only a browser can find, such as a picture that does not load.
pub fn of_page(language: &dyn Language, member: &str, cause: &str, value: &str) -> String {
    sentence(language, member, cause, &[("value", &value)])
}

fn sentence(
    language: &dyn Language,
    member: &str,
    cause: &str,
    values: &[(&str, &dyn Display)],
) -> String {
    let words =
        language.message(&format!("mistake.{cause}"), values).unwrap_or_else(|| cause.into());
    if member.is_empty() {
        format!("config.json {words}")
    } else {
        format!("config.json: {member} {words}")
    }
}
