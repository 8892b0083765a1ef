//! A row of buttons of which one is pressed.

use crate::dom::El;

pub fn add(group: &El, action: &str, value: &str, label: &str) -> El {
    let chip = group.add("button", "");
    chip.set("data-action", &action).set("data-value", &value).text(&label);
    chip
}

pub fn press(group: &El, value: &str) {
    for chip in group.all("button") {
        chip.set("aria-pressed", &(chip.attr("data-value").as_deref() == Some(value)));
    }
}
