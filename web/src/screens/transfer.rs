//! The sheet that makes and restores backups.

use crate::dom::El;
use crate::wording;
use linkgame::view::sheet::Transfer;

pub fn draw(sheet: &El, transfer: &Transfer) {
    if transfer.leads_with_text {
        put_first(&sheet.button("export-text"));
        put_first(&sheet.button("import"));
    }
    let clash = sheet.slot("clash");
    clash.show(transfer.clash.is_some());
    if let Some([ours, theirs]) = &transfer.clash {
        clash
            .button("keep-game")
            .set("data-value", &ours.slot.name())
            .text(&wording::game("import.keep", ours));
        clash
            .button("take-game")
            .set("data-value", &ours.slot.name())
            .text(&wording::game("import.take", theirs));
    }
    sheet.slot("report").text(&transfer.import.map(wording::import).unwrap_or_default());
}

fn put_first(button: &El) {
    if let Some(before) = button.0.previous_element_sibling() {
        let _ = before.before_with_node_1(&button.0);
    }
}
