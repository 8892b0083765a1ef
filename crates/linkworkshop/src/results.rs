//! A player's result as a link, and the table that an author makes of many.

use crate::link;
use crate::refusal::Refusal;
use linkconfig::Config;
use linkcore::Seed;
use linkgame::course::Course;
use linkrules::limits::CHALLENGE_WORK;
use linkrules::mode::Mode;
use linkrules::play::Play;
use linkrules::token;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use tsify::Tsify;

const MARKER: &str = "#result=";
/// In characters.
const LONGEST_NAME: usize = 40;
/// More than a school's worth. Any further links are not read.
const MOST_LINKS: usize = 2000;

#[derive(Serialize, Deserialize)]
struct Sent {
    name: String,
    /// A fingerprint of the pack's pairs and levels.
    pack: u32,
    course: Course,
}

#[derive(Debug, Default, Serialize, Tsify)]
pub struct Table {
    pub rows: Vec<Row>,
    /// The links that were not counted.
    pub refused: Vec<Refused>,
    pub repeats: usize,
    /// The links beyond the limit.
    pub unread: usize,
    /// The most missed first.
    pub missed: Vec<Missed>,
}

#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Row {
    pub name: String,
    pub boards: usize,
    pub seconds: u32,
    pub mistakes: usize,
    /// By their places in the list.
    pub missed: Vec<u16>,
}

#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Refused {
    /// In the pasted text, from 1.
    pub line: usize,
    pub fault: Fault,
    /// Empty unless the link could be read.
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Fault {
    Damaged,
    Newer,
    OtherPack,
}

#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Missed {
    pub pair: u16,
    pub players: usize,
}

/// The hash of a result's link.
pub fn write(config: &Config, name: &str, course: Course) -> Result<String, Refusal> {
    let sent = Sent { name: tidy(name), pack: fingerprint(config), course };
    Ok(format!(
        "{MARKER}{}",
        link::write(&serde_json::to_string(&sent).expect("a result is plain data"))?
    ))
}

/// From any text that holds result links, such as a whole chat.
pub fn table(config: &Config, text: &str) -> Table {
    let (mut table, mut seen, pack) = (Table::default(), BTreeSet::new(), fingerprint(config));
    let mut links = (1..)
        .zip(text.lines())
        .flat_map(|(line, words)| words.split(MARKER).skip(1).map(move |link| (line, link)));
    for (line, link) in links.by_ref().take(MOST_LINKS) {
        let mut refuse =
            |fault, name: &str| table.refused.push(Refused { line, fault, name: tidy(name) });
        match link::read(link).map(|json| (serde_json::from_slice::<Sent>(&json), json)) {
            Err(Refusal::Newer) => refuse(Fault::Newer, ""),
            Err(_) | Ok((Err(_), _)) => refuse(Fault::Damaged, ""),
            Ok((_, json)) if !seen.insert(json.clone()) => table.repeats += 1,
            Ok((Ok(sent), _)) if sent.pack != pack => refuse(Fault::OtherPack, &sent.name),
            Ok((Ok(sent), _)) => match replay(config, &sent) {
                Some(row) => table.rows.push(row),
                None => refuse(Fault::Damaged, &sent.name),
            },
        }
    }
    table.unread = links.count();
    let mut players = BTreeMap::new();
    table
        .rows
        .iter()
        .flat_map(|row| &row.missed)
        .for_each(|&pair| *players.entry(pair).or_insert(0) += 1);
    table.missed = players.into_iter().map(|(pair, players)| Missed { pair, players }).collect();
    table.missed.sort_by_key(|it| std::cmp::Reverse(it.players));
    table
}

/// `None` unless every token is a win on a board of this pack, and every mistake is one of those boards'.
fn replay(config: &Config, Sent { name, course, .. }: &Sent) -> Option<Row> {
    let (mut work, mut millis) = (CHALLENGE_WORK, 0_u32);
    let mut win = |text: &String| {
        let (setup, steps) = token::read(text).ok()?;
        let play =
            Play::replay(setup.clone(), &steps, work, |_, _| {}).ok().filter(Play::is_cleared)?;
        (work, millis) =
            (work.saturating_sub(play.work()), millis.saturating_add(play.last_step_at()));
        Some(setup)
    };
    let (list, mut boards, mut levels) = (&config.words, Vec::new(), BTreeSet::new());
    for setup in course.boards_of(list).iter().map(&mut win) {
        let setup = setup?;
        let Mode::WordPairs(board) = &setup.mode else { return None };
        let is_next = board.list == list.fingerprint && usize::from(board.number) == boards.len();
        let is_whole =
            setup.pairs() == board.pairs.len() && setup.kinds == Some(board.pairs.len() as u8);
        (is_next
            && is_whole
            && board.pairs.iter().all(|&pair| usize::from(pair) < list.pairs.len()))
        .then_some(())?;
        boards.push(board.pairs.clone());
    }
    for setup in course.levels.iter().map(&mut win) {
        let setup = setup?;
        let Mode::Classic(id) = &setup.mode else { return None };
        // A site's owner may have changed a level since it was won.
        levels.extend(
            config.level(id).filter(|level| level.is_as_written(&setup)).map(|level| &level.id),
        );
    }
    let is_possible = |mistake: &Vec<u32>| match mistake[..] {
        [board, first, second] => boards.get(board as usize).is_some_and(|pairs| {
            [first, second].iter().all(|&it| pairs.iter().any(|&pair| u32::from(pair) == it))
        }),
        _ => false,
    };
    course.mistakes.iter().all(is_possible).then(|| Row {
        name: tidy(name),
        boards: boards.len() + levels.len(),
        seconds: millis / 1000,
        mistakes: course.mistakes.len(),
        missed: course.missed(),
    })
}

/// It leaves out the title and the pictures, which the author may go on changing.
fn fingerprint(config: &Config) -> u32 {
    let describe = |level: &linkconfig::OwnLevel| {
        let setup = &level.setup;
        format!(" {} {} {:?}", level.id, linkrules::report::shape_of(&setup.layout), setup.kinds)
    };
    let text = format!(
        "pack {}{}",
        config.words.fingerprint,
        config.levels.iter().map(describe).collect::<String>()
    );
    text.parse().map_or(0, |Seed(hash)| hash)
}

fn tidy(name: &str) -> String {
    name.trim().chars().filter(|symbol| !symbol.is_control()).take(LONGEST_NAME).collect()
}
