//! A token's setup, the one part in which the formats differ.

use super::bitstream::{Reader, Writer};
use super::error::{TokenError, known, sound};
use super::layout;
use crate::day::Day;
use crate::limits::MARKED_SIDE;
use crate::lineup::{Lineup, MOST_COMPUTERS, Strength};
use crate::mode::{Mode, WordBoard};
use crate::rules::{Clock, MAX_SECONDS, Rules, Version};
use crate::run::Run;
use crate::score::Score;
use crate::setup::{MAX_KINDS, Setup, ToolSource};
use crate::tools::{Tool, ToolCounts};
use linkcore::Seed;
use strum::{FromRepr, IntoEnumIterator};

/// Every format is read, and the latest is written.
#[derive(Clone, Copy, FromRepr)]
pub(super) enum Format {
    /// Three bits for the mode, and one for the rules.
    V1 = 1,
    /// A number for the mode and a list for the rules, so that both can grow.
    V2,
}

impl Format {
    pub(super) const LATEST: Self = Self::V2;
}

pub(super) fn write(out: &mut Writer, setup: &Setup) {
    write_mode(out, &setup.mode);
    out.fixed(setup.seed.0, 32);
    out.number(setup.rules.clock.limit().unwrap_or(0), 8);
    write_rules(out, &setup.rules);
    out.fixed(setup.tool_source == ToolSource::Allowance, 1);
    for tool in Tool::iter() {
        out.number(setup.tools[tool], 2);
    }
    out.fixed(setup.kinds.unwrap_or(0), 6);
    layout::write(out, setup);
}

pub(super) fn read(
    input: &mut Reader,
    format: Format,
    version: Version,
) -> Result<Setup, TokenError> {
    let mode = read_mode(input, format)?;
    let seed = Seed(sound(input.fixed(32))?);
    let seconds = sound(input.number(8).filter(|&seconds| seconds <= MAX_SECONDS))?;
    let clock = Clock::of_limit((seconds > 0).then_some(seconds));
    let rules = Rules { version, clock, ..read_rules(input, format)? };
    let tool_source =
        if sound(input.flag())? { ToolSource::Allowance } else { ToolSource::Inventory };
    let mut tools = ToolCounts::default();
    for tool in Tool::iter() {
        tools[tool] = sound(input.byte(2))?;
    }
    let kinds = sound(input.fixed(6).filter(|&kinds| kinds <= MAX_KINDS.into()))? as u8;
    let kinds = (kinds > 0).then_some(kinds);
    let layout = layout::read(input, kinds.is_none())?;
    let setup = Setup { mode, layout, kinds, seed, rules, tools, tool_source };
    let (rows, cols) = setup.size();
    let costs_more = !rules.marks.is_none() || matches!(setup.mode, Mode::Versus(_));
    if costs_more && rows.max(cols) > MARKED_SIDE {
        return Err(TokenError::TooLarge);
    }
    Ok(setup)
}

fn write_mode(out: &mut Writer, mode: &Mode) {
    out.number(mode.family() as u32, 2);
    match mode {
        Mode::Classic(id) => {
            out.number(id.len() as u32, 3);
            id.bytes().for_each(|byte| out.fixed(byte, 7));
        }
        Mode::Campaign(number) => out.number(*number, 6),
        Mode::Daily(day) => out.number(day.0 as u32, 15),
        Mode::Versus(lineup) => {
            out.number(lineup.computers, 1);
            out.number(lineup.strength as u32, 1);
            out.fixed(lineup.has_tricks, 1);
        }
        Mode::WordPairs(WordBoard { list, number, total, pairs }) => {
            out.fixed(*list, 32);
            let numbers = [*number, *total, pairs.len() as u16];
            numbers.iter().chain(pairs).for_each(|&number| out.number(number, 4));
        }
        _ => mode.run().into_iter().for_each(|run| write_run(out, run)),
    }
}

fn write_run(out: &mut Writer, run: Run) {
    out.number(run.cleared, 2);
    run.score.parts().into_iter().for_each(|part| out.number(part, 8));
    out.number(run.millis, 16);
    out.fixed(run.is_assisted, 1);
}

fn read_run(input: &mut Reader) -> Option<Run> {
    let cleared = input.number(2)?;
    let mut part = || input.number(8);
    let score = Score::of_parts([part()?, part()?, part()?, part()?]);
    Some(Run { cleared, score, millis: input.number(16)?, is_assisted: input.flag()? })
}

fn read_mode(input: &mut Reader, format: Format) -> Result<Mode, TokenError> {
    let family = sound(match format {
        Format::V1 => input.fixed(3),
        Format::V2 => input.number(2),
    })?;
    sound(match known(Mode::from_repr(family as usize))? {
        Mode::Classic(_) => read_level_id(input).map(Mode::Classic),
        Mode::Campaign(_) => input.byte(6).filter(|&number| number > 0).map(Mode::Campaign),
        Mode::Daily(_) => {
            let day = input.number(15).map(|days| Day(days as i32));
            day.filter(|day| day.is_on_the_calendar()).map(Mode::Daily)
        }
        Mode::Relax(_) => read_run(input).map(Mode::Relax),
        Mode::Arcade(_) => read_run(input).map(Mode::Arcade),
        Mode::ArcadeWide(_) => read_run(input).map(Mode::ArcadeWide),
        Mode::Versus(_) => Some(Mode::Versus(read_lineup(input)?)),
        Mode::WordPairs(_) => read_word_board(input).map(Mode::WordPairs),
        plain => Some(plain),
    })
}

fn read_word_board(input: &mut Reader) -> Option<WordBoard> {
    let list = input.fixed(32)?;
    let mut next = || u16::try_from(input.number(4)?).ok();
    let (number, total, count) = (next()?, next()?, next().filter(|&it| it <= MAX_KINDS.into())?);
    Some(WordBoard {
        list,
        number,
        total,
        pairs: (0..count).map(|_| next()).collect::<Option<_>>()?,
    })
}

fn read_lineup(input: &mut Reader) -> Result<Lineup, TokenError> {
    let computers = known(Some(sound(input.byte(1))?).filter(|&count| count <= MOST_COMPUTERS))?;
    let strength = known(Strength::from_repr(sound(input.byte(1))?.into()))?;
    Ok(Lineup { computers, strength, has_tricks: sound(input.flag())? })
}

fn read_level_id(input: &mut Reader) -> Option<String> {
    let length = input.byte(3).filter(|length| (1..=32).contains(length))?;
    let letter =
        |_| char::from_u32(input.fixed(7)?).filter(|c| matches!(c, 'a'..='z' | '0'..='9' | '-'));
    (0..length).map(letter).collect()
}

/// Without the zeros at the end, so that a new rule lengthens only the tokens that use it.
fn write_rules(out: &mut Writer, rules: &Rules) {
    let mut choices = rules.choices();
    while choices.last() == Some(&0) {
        choices.pop();
    }
    out.number(choices.len() as u32, 0);
    for choice in choices {
        out.number(choice as u32, 1);
    }
}

fn read_rules(input: &mut Reader, format: Format) -> Result<Rules, TokenError> {
    match format {
        Format::V1 => Ok(if sound(input.flag())? { Rules::shisen_sho() } else { Rules::default() }),
        Format::V2 => {
            let count = sound(input.byte(0))?;
            let choices: Option<Vec<usize>> =
                (0..count).map(|_| Some(input.number(1)? as usize)).collect();
            known(Rules::of_choices(&sound(choices)?))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reader_of(write: impl FnOnce(&mut Writer)) -> Reader {
        let mut out = Writer::default();
        write(&mut out);
        Reader::open(&out.seal()).unwrap()
    }

    #[test]
    fn a_mode_that_a_later_release_added_is_newer_and_not_damaged() {
        for family in [40_u32, 4000] {
            let mut input = reader_of(|out| out.number(family, 2));
            assert_eq!(read_mode(&mut input, Format::V2), Err(TokenError::Newer));
        }
    }

    #[test]
    fn a_rule_that_a_later_release_added_is_newer_only_if_the_game_uses_it() {
        for (choices, expected) in [
            (vec![0; 30], Ok(Rules::default())),
            ([vec![0; 29], vec![1]].concat(), Err(TokenError::Newer)),
            (vec![30], Err(TokenError::Newer)),
        ] {
            let mut input = reader_of(|out| {
                out.number(choices.len() as u32, 0);
                choices.iter().for_each(|&choice: &u32| out.number(choice, 1));
            });
            assert_eq!(read_rules(&mut input, Format::V2), expected);
        }
    }
}
