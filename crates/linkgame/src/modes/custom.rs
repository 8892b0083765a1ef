//! The custom game's form. Every value that it can hold is playable.

use linkcore::Shift;
use linkrules::challenge::MAX_SIDE;
use linkrules::setup::MAX_KINDS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Custom {
    pub(super) rows: u8,
    pub(super) cols: u8,
    pub(super) kinds: u8,
    pub shift: Shift,
    pub(super) seconds: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Rows(u8),
    Cols(u8),
    Kinds(u8),
    /// 0 for no limit.
    Minutes(u8),
    Shift(Shift),
}

impl Default for Custom {
    fn default() -> Self {
        Self { rows: 10, cols: 8, kinds: 12, shift: Shift::None, seconds: None }
    }
}

impl Custom {
    pub fn size(&self) -> (u8, u8) {
        (self.rows, self.cols)
    }

    pub fn kinds(&self) -> u8 {
        self.kinds
    }

    /// 0 for no limit.
    pub fn minutes(&self) -> u8 {
        (self.seconds.unwrap_or(0) / 60) as u8
    }

    pub fn set(&mut self, field: Field) {
        match field {
            Field::Rows(rows) => (self.rows, self.cols) = with_even_area(rows, self.cols),
            Field::Cols(cols) => (self.cols, self.rows) = with_even_area(cols, self.rows),
            Field::Kinds(kinds) => self.kinds = kinds.clamp(1, MAX_KINDS),
            Field::Minutes(minutes) => {
                self.seconds = (minutes > 0).then_some(u32::from(minutes) * 60);
            }
            Field::Shift(shift) => self.shift = shift,
        }
    }

    /// With under three pairs of each kind, dead ends are common.
    pub fn has_few_pairs(&self) -> bool {
        usize::from(self.rows) * usize::from(self.cols) < 6 * usize::from(self.kinds)
    }
}

/// The side that was chosen stands, and the other gives way.
fn with_even_area(chosen: u8, other: u8) -> (u8, u8) {
    let chosen = chosen.clamp(2, MAX_SIDE);
    (chosen, other + (chosen & other & 1))
}
