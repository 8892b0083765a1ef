//! All that there is to draw and do after one action.

use crate::board::Board;
use crate::effect::Effect;
use crate::node::Node;
use linkgame::event::Event as GameEvent;
use linkpresenter::layout::Layout;
use linkpresenter::output::boast;
use linkpresenter::presenter::Presenter;
use linksession::event::Event;
use linksession::session::Session;
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub(crate) struct Frame {
    /// As the site's `data-status`.
    status: String,
    lang: &'static str,
    place: &'static str,
    main: Node,
    sheet: Option<Node>,
    board: Option<Board>,
    effects: Vec<Effect>,
    /// Milliseconds until the next tick.
    next_tick: Option<u32>,
    card: Card,
    standing: Standing,
}

/// What WeChat's own menu shares: the result on screen, or else the game.
#[derive(Serialize, Tsify)]
pub(crate) struct Card {
    title: String,
    query: String,
}

/// What friends are ranked by.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub(crate) struct Standing {
    stars: u32,
    /// Today, in days since 1970, and the score on its daily.
    day: i32,
    daily: Option<u32>,
}

impl Frame {
    pub(crate) fn of(p: &Presenter, session: &Session, events: &[Event], layout: Layout) -> Self {
        let (page, view) = (linkpresenter::page(p), p.view);
        let mut effects = Vec::new();
        for event in events {
            match event {
                Event::NewBoard => effects.push(Effect::Clear),
                Event::Game(GameEvent::Removed(removal)) => {
                    effects.extend(Effect::slides(removal, layout.grid))
                }
                _ => {}
            }
            let outputs = linkpresenter::outputs(p, event, layout).into_iter();
            effects.extend(outputs.filter_map(|output| Effect::of(output, layout.grid)));
        }
        let challenge = view.result().and_then(|result| {
            Some(Card {
                title: boast(p, result),
                query: format!("challenge={}", result.token.as_ref()?),
            })
        });
        let visit = &session.state().visit;
        let today = visit.env.now.today();
        Self {
            status: view.status.to_string(),
            lang: view.lang.id(),
            place: view.place.into(),
            main: page.main.into(),
            sheet: page.sheet.map(Into::into),
            board: view.table().map(|table| Board::of(p, table, layout)),
            effects,
            next_tick: session.next_tick(),
            card: challenge
                .unwrap_or_else(|| Card { title: p.say("tagline"), query: String::new() }),
            standing: Standing {
                stars: visit.profile.progress.total_stars(),
                day: today.0,
                daily: visit.profile.records.daily_score(today),
            },
        }
    }
}
