//! Does what the presenter asks to be done once.

use crate::binder::Bound;
use crate::board::BoardView;
use crate::services::{self, callback, to_js};
use crate::toast::{self, toast};
use crate::{dom, inbox};
use linkpresenter::output::{Output, Share};
use linkpresenter::presenter::Presenter;
use linksession::action::Action;
use linksession::panel::Panel;

const WECHAT_POINTER_MS: i32 = 5000;

pub fn perform(p: &Presenter, output: Output, board: &BoardView) {
    match output {
        Output::Sound(cue) => services::play_cue(cue.name(), cue.count()),
        Output::Speak(word) => services::speak(&word),
        Output::SendResult(name, course) => services::send_result(&name, &course),
        Output::Vibrate(pattern) => services::vibrate(pattern),
        Output::Animate(animation) => board.animate(p, animation),
        Output::Toast(text) => toast(&text),
        Output::DropToast => toast::drop_toast(),
        Output::Warning(text) => toast::warn(&text),
        Output::Announce(text) => toast::announce(&text),
        Output::CancelPress => dom::cancel_current_event(),
        Output::AskToKeepStorage => services::ask_to_keep_storage(),
        Output::Send(text) => services::send(&text),
        Output::TellHost(message) => services::tell_host(to_js(&message)),
        Output::LinkLeft => services::post_link_left(),
        Output::OpenUrl { url, parameters } => services::open_url(&url, to_js(&parameters)),
        Output::OpenPage { path, failure } => {
            services::open_page(&path, callback(move |_: String| toast(&failure)))
        }
        Output::Share(link) => share(link),
        Output::ShareText { text, copied, refused } => {
            dom::root().all("#daily-text").iter().for_each(|field| field.select_text(&text));
            let done = move |outcome: String| match &*outcome {
                "copied" => toast(&copied),
                "refused" => toast(&refused),
                _ => {}
            };
            services::share_text(&text, callback(done));
        }
        Output::SharePicture(card) => {
            services::share_picture(to_js(&card), callback(|failure: String| toast(&failure)))
        }
        Output::PointAtWeChatMenu(pointer) => {
            Bound::append_to(dom::find("#wechat-menu").clear(), p, &pointer)
                .remove_after(WECHAT_POINTER_MS)
        }
        Output::SaveFile(text) => services::save_file(&text),
        Output::CopyBackup { text, copied, refused } => {
            // Selected, for where the clipboard is refused.
            dom::root().all("#transfer-text").iter().for_each(|field| field.select_text(&text));
            services::copy(
                &text,
                callback(move |worked| toast(if worked { &copied } else { &refused })),
            );
        }
    }
}

fn share(Share { title, text, url, copied, refused }: Share) {
    let done = move |outcome: String| match (&*outcome, &refused) {
        ("copied", _) => toast(&copied),
        // Or there was nothing to share to. Either way, offer the link.
        ("cancelled", _) => dom::root()
            .all("[data-action=open][data-value=link]")
            .iter()
            .for_each(|it| _ = it.show(true)),
        (_, Some(words)) => {
            dom::root().all("#room-link").iter().for_each(|field| field.input().select());
            toast(words);
        }
        (_, None) => inbox::act(Action::Open(Panel::Link)),
    };
    services::share(&title, &text, &url, callback(done));
}
