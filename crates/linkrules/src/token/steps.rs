//! A token's steps. Only removals carry a time, since only they score. Other steps take the time
//! of the one before.

use super::bitstream::{Reader, Writer};
use super::error::{TokenError, sound};
use crate::step::{Act, Step};
use linkcore::{Move, Pos};

/// Most gaps between matches are under 2^11 ms.
const GAP_ORDER: u32 = 11;

pub(super) fn write(out: &mut Writer, size: (u8, u8), steps: &[Step]) {
    out.number(steps.len() as u32, 6);
    let mut clock = 0;
    for step in steps {
        let (tag, pair) = match step.act {
            Act::Match(pair) => (0_u8, Some(pair)),
            Act::Undo => (1, None),
            Act::Refresh => (2, None),
            Act::Hint(pair) => (3, Some(pair)),
            Act::Bomb(pair) => (4, Some(pair)),
            Act::Rewind => (5, None),
        };
        out.number(tag, 0);
        if let Some(Move { a, b }) = pair {
            write_cell(out, size, a);
            write_cell(out, size, b);
        }
        if let Act::Match(_) | Act::Bomb(_) = step.act {
            out.number(step.at - clock, GAP_ORDER);
            clock = step.at;
        }
    }
}

pub(super) fn read(input: &mut Reader, size: (u8, u8)) -> Result<Vec<Step>, TokenError> {
    let pair = |input: &mut Reader| {
        sound(read_cell(input, size).zip(read_cell(input, size))).map(|(a, b)| Move { a, b })
    };
    let mut steps = Vec::new();
    let mut at = 0_u32;
    for _ in 0..sound(input.number(6))? {
        let act = match sound(input.number(0))? {
            0 => Act::Match(pair(input)?),
            1 => Act::Undo,
            2 => Act::Refresh,
            3 => Act::Hint(pair(input)?),
            4 => Act::Bomb(pair(input)?),
            5 => Act::Rewind,
            _ => return Err(TokenError::Newer),
        };
        if let Act::Match(_) | Act::Bomb(_) = act {
            at = sound(input.number(GAP_ORDER).and_then(|gap| at.checked_add(gap)))?;
        }
        steps.push(Step { at, act });
    }
    Ok(steps)
}

fn write_cell(out: &mut Writer, size: (u8, u8), pos: Pos) {
    let index = u32::from(pos.row - 1) * u32::from(size.1) + u32::from(pos.col - 1);
    out.fixed(index, cell_bits(size));
}

fn read_cell(input: &mut Reader, size: (u8, u8)) -> Option<Pos> {
    let (rows, cols) = (u32::from(size.0), u32::from(size.1));
    let index = input.fixed(cell_bits(size)).filter(|&index| index < rows * cols)?;
    Some(Pos::new((index / cols + 1) as u8, (index % cols + 1) as u8))
}

fn cell_bits((rows, cols): (u8, u8)) -> u32 {
    (u32::from(rows) * u32::from(cols)).next_power_of_two().ilog2()
}
