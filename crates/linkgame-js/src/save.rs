//! A game as one line of text. docs/formats.md gives the layout.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use linkcore::Pos;
use linkgame::game::Game;
use linkrules::challenge::Challenge;
use linkrules::token::{self, TokenError};

const PREFIX: &str = "game";
const VERSION: u32 = 1;

#[derive(Debug, thiserror::Error)]
pub(crate) enum BadSave {
    #[error("is not a save of this game")]
    Foreign,
    #[error("was cut short or changed")]
    Damaged,
    #[error("is from a newer release")]
    Newer,
    #[error("would take too long to replay")]
    TooMuchWork,
}

pub(crate) fn write(game: &Game) -> String {
    let own = token::write(game.setup(), game.play().steps());
    let rival = game.challenge().map_or("", |challenge| &challenge.token);
    // No tile is in row 0, which is the ring.
    let Pos { row, col } = game.selected().unwrap_or(Pos::new(0, 0));
    let body = format!("{PREFIX}{VERSION}.{own}.{rival}.{}.{row}.{col}", game.elapsed_ms());
    format!("{body}.{}", checksum(&body))
}

/// Paused, or over.
pub(crate) fn read(text: &str) -> Result<Game, BadSave> {
    let version = text.split('.').next().and_then(|first| first.strip_prefix(PREFIX)?.parse().ok());
    let version: u32 = version.ok_or(BadSave::Foreign)?;
    let (body, _) = text
        .rsplit_once('.')
        .filter(|&(body, sum)| checksum(body) == sum)
        .ok_or(BadSave::Damaged)?;
    if version > VERSION {
        return Err(BadSave::Newer);
    }
    let [_, own, rival, elapsed, row, col] = body.split('.').collect::<Vec<_>>()[..] else {
        return Err(BadSave::Damaged);
    };
    let (Ok(elapsed), Ok(row), Ok(col)) = (elapsed.parse(), row.parse(), col.parse()) else {
        return Err(BadSave::Damaged);
    };
    let (setup, steps) = token::read(own)?;
    let challenge = (!rival.is_empty()).then(|| Challenge::from_token(rival)).transpose()?;
    let mut game = Game::replayed(setup, &steps, challenge, elapsed).map_err(TokenError::from)?;
    game.restore_selection(Pos { row, col });
    Ok(game)
}

fn checksum(body: &str) -> String {
    format!("{:08x}", Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(body.as_bytes()))
}

impl From<TokenError> for BadSave {
    fn from(error: TokenError) -> Self {
        match error {
            TokenError::Newer => Self::Newer,
            TokenError::TooLarge | TokenError::TooMuchWork => Self::TooMuchWork,
            TokenError::Damaged | TokenError::Illegal(_) => Self::Damaged,
        }
    }
}
