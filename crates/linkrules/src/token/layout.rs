//! A token's shift, size and cells.

use super::bitstream::{Reader, Writer};
use super::error::{TokenError, known, sound};
use crate::setup::{MAX_KINDS, Setup, odd_kind};
use linkcore::{Board, Cell, Pos, Shift};

pub(super) fn write(out: &mut Writer, setup: &Setup) {
    let (layout, (rows, cols)) = (&setup.layout, setup.size());
    out.number(Shift::ALL.iter().position(|&shift| shift == layout.shift()).unwrap_or(0) as u32, 2);
    out.fixed(rows, 6);
    out.fixed(cols, 6);
    let plain =
        setup.kinds.is_some() && layout.tile_count() == usize::from(rows) * usize::from(cols);
    out.fixed(plain, 1);
    if plain {
        return;
    }
    for pos in (1..=rows).flat_map(|row| (1..=cols).map(move |col| Pos { row, col })) {
        match layout.cell(pos) {
            Cell::Empty => out.fixed(0b00_u8, 2),
            Cell::Wall => out.fixed(0b01_u8, 2),
            Cell::Tile(kind) => {
                out.fixed(true, 1);
                if setup.kinds.is_none() {
                    out.fixed(kind, 6);
                }
            }
        }
    }
}

pub(super) fn read(input: &mut Reader, with_kinds: bool) -> Result<Board, TokenError> {
    let shift = *known(Shift::ALL.get(sound(input.number(2))? as usize))?;
    let layout = sound(read_cells(input, with_kinds))?;
    if layout.tile_count() == 0 || odd_kind(&layout).is_some() {
        return Err(TokenError::Damaged);
    }
    sound(layout.with_shift(shift).ok())
}

fn read_cells(input: &mut Reader, with_kinds: bool) -> Option<Board> {
    let (rows, cols, plain) = (input.fixed(6)? as usize, input.fixed(6)? as usize, input.flag()?);
    let mut cells = Vec::new();
    for _ in 0..rows * cols {
        let is_tile = plain || input.flag()?;
        cells.push(if is_tile && with_kinds {
            Cell::Tile(input.fixed(6).filter(|&kind| kind <= MAX_KINDS.into())? as u8)
        } else if is_tile {
            Cell::Tile(1)
        } else if input.flag()? {
            Cell::Wall
        } else {
            Cell::Empty
        });
    }
    let mut cells = cells.into_iter();
    Board::ringed(rows, cols, |_| cells.next().unwrap_or(Cell::Empty)).ok()
}
