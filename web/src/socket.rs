//! Keeps the room's socket, which www/room/socket.js owns, in line with the view.

use crate::boot;
use crate::last::Last;
use linkgame::view::View;

#[derive(Default)]
pub struct RoomSocket {
    address: Last<Option<String>>,
}

impl RoomSocket {
    pub fn follow(&mut self, view: &View) {
        if self.address.changes_to(view.socket.clone()) {
            boot::call("connect", &[view.socket.as_deref().into()]);
        }
    }
}

pub fn send(text: &str) {
    boot::call("send", &[text.into()]);
}
