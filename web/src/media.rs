//! Keeps what www/services.js fetches, plays and connects to in line with the view.

use crate::draw_cache::DrawCache;
use crate::inbox::act;
use crate::services::{self, callback, names};
use linkgame::look::TileSet;
use linksession::action::{Action, RoomAction};
use linksession::room_client::Socket;
use linksession::view::media::{Audio, atlases_to_prefetch};
use linksession::view::{PageStatus, View};

#[derive(Default)]
pub struct Media {
    atlases: DrawCache<Vec<&'static str>>,
    set: DrawCache<TileSet>,
    audio: DrawCache<Audio>,
    stays_awake: DrawCache<bool>,
    pack_progress: DrawCache<(usize, usize)>,
}

#[derive(Default)]
pub struct RoomSocket {
    address: DrawCache<Option<String>>,
}

impl Media {
    pub fn follow(&mut self, view: &View) {
        if self.atlases.changes_to(view.atlases.clone()) {
            services::fetch_atlases(names(&view.atlases));
        }
        if view.status != PageStatus::Loading && self.set.changes_to(view.tiles) {
            services::prefetch_atlases(names(&atlases_to_prefetch(view.tiles)));
        }
        if self.stays_awake.changes_to(view.stays_awake) {
            services::stay_awake(view.stays_awake);
        }
        if let Some((done, total)) =
            view.pack_progress.filter(|&it| self.pack_progress.changes_to(it))
        {
            services::note_pack_progress(done, total);
        }
        if self.audio.changes_to(view.audio) {
            let Audio { has_sounds, tune, music_volume, effects_volume } = view.audio;
            services::set_audio(has_sounds, tune.map(Into::into), music_volume, effects_volume);
        }
    }
}

impl RoomSocket {
    pub fn follow(&mut self, view: &View) {
        let report = |socket| act(Action::Room(RoomAction::Socket(socket)));
        if self.address.changes_to(view.socket.clone()) {
            services::connect(
                view.socket.as_deref(),
                callback(move |is_open| {
                    report(if is_open { Socket::Opened } else { Socket::Closed })
                }),
                callback(move |text| report(Socket::Message(text))),
            );
        }
    }
}
