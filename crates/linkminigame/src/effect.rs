//! What the mini-game does once: the presenter's outputs that a canvas has a use for.

use crate::board::Point;
use crate::node::Sprite;
use linkpresenter::layout::Grid;
use linkpresenter::output::{Animation, Output};
use linkrules::step::Removal;
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[tsify(missing_as_null)]
pub(crate) enum Effect {
    Sound {
        name: &'static str,
        count: u32,
    },
    Vibrate,
    Toast {
        text: String,
    },
    Share {
        title: String,
        query: String,
    },
    /// What was moving on the board belongs to another one.
    Clear,
    Track {
        corners: Vec<Point>,
        picture: Sprite,
        heat: String,
        points: u32,
    },
    Slide {
        from: Point,
        to: Point,
    },
    Break {
        at: Point,
        remains: Sprite,
        words: Option<String>,
    },
    Peek {
        at: Point,
        picture: Sprite,
    },
    Shake {
        at: Point,
    },
    NearMiss {
        route: Vec<Point>,
        faults: Vec<Point>,
    },
    Celebration,
}

impl Effect {
    pub(crate) fn of(output: Output, grid: Grid) -> Option<Self> {
        Some(match output {
            Output::Sound(cue) => Self::Sound { name: cue.name(), count: cue.count() },
            Output::Vibrate(_) => Self::Vibrate,
            Output::Toast(text) | Output::Warning(text) => Self::Toast { text },
            Output::DropToast => Self::Toast { text: String::new() },
            Output::Share(share) => Self::Share { title: share.text, query: share.url },
            Output::Animate(animation) => return Self::of_animation(animation, grid),
            _ => return None,
        })
    }

    pub(crate) fn slides(removal: &Removal, grid: Grid) -> impl Iterator<Item = Self> {
        let at = move |pos| Point::of(grid, pos);
        removal.slides.iter().map(move |&(from, to)| Self::Slide { from: at(from), to: at(to) })
    }

    fn of_animation(animation: Animation, grid: Grid) -> Option<Self> {
        let at = |pos| Point::of(grid, pos);
        Some(match animation {
            Animation::Track { path, picture, heat, points } => Self::Track {
                corners: Point::all(grid, &path),
                picture: picture.into(),
                heat,
                points,
            },
            Animation::Break { pos, remains, words, .. } => {
                Self::Break { at: at(pos), remains: remains.into(), words }
            }
            Animation::Peek(pos, picture) => Self::Peek { at: at(pos), picture: picture.into() },
            Animation::Shake(pos) => Self::Shake { at: at(pos) },
            Animation::NearMiss(miss) => Self::NearMiss {
                route: Point::all(grid, &miss.route),
                faults: Point::all(grid, &miss.faults),
            },
            Animation::Celebration(_) => Self::Celebration,
            Animation::Deal | Animation::Clear | Animation::Spotlight(_) => return None,
        })
    }
}
