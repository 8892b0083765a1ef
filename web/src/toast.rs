//! Words that come and go.

use crate::dom;

/// Shown, and read out, for about as long as it takes to read.
pub fn toast(text: &str) {
    drop_toast();
    // A character of Chinese, Japanese or Korean says as much as three letters.
    let letters: i32 = text.chars().map(|it| if it < '\u{2e80}' { 1 } else { 3 }).sum();
    dom::find("#toasts").add("p", "").text(text).remove_after(1200 + 45 * letters);
}

/// Leaves a warning about storage, which must outlast the taps that follow it.
pub fn drop_toast() {
    dom::find("#toasts").all(":not([data-warning])").iter().for_each(|old| old.0.remove());
}

pub fn warn(text: &str) {
    dom::find("#toasts").add("p", "").flag("data-warning", true).text(text).remove_after(7000);
}

/// For screen readers alone. A new node each time, so that the same words are read again.
pub fn announce(text: &str) {
    dom::find("#announcer").clear().add("p", "").text(text);
}
