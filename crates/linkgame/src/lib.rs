//! One game in play, and the modes that deal it. **Internal**: no stable API.
//!
//! A [`Command`](game::Command) and the time go into [`Game::apply`](game::Game::apply), and
//! [`Event`](event::Event)s come out. A game knows nothing of profiles, screens or storage.
//!
//! ```
//! use linkcore::Seed;
//! use linkgame::game::{Command, Context, Game};
//! use linkgame::modes::Choice;
//! use linkrules::day::Day;
//!
//! let setup = Choice::of_level("easy").unwrap().setup(Seed(1), Day(0)).unwrap();
//! let mut game = Game::deal(setup, None).unwrap();
//! let pair = game.play().moves()[0];
//! for command in [Command::Resume, Command::Tap(pair.a), Command::Tap(pair.b)] {
//!     game.apply(command, &Context::default());
//! }
//! assert_eq!(game.play().pairs_left(), 17);
//! ```

pub mod course;
pub mod event;
pub mod game;
pub mod look;
pub mod modes;
pub mod near_miss;
pub mod simulation;
pub mod time;
pub mod window;
pub mod words;
