//! Where a game takes place, and which picture each kind has. None of it changes the rules.

use crate::modes::campaign::{CHAPTER_LEVELS, Road};
use linkcore::Seed;
use linkrules::mode::Mode;
use std::ops::RangeInclusive;
use strum::{Display, EnumIter, EnumString, IntoStaticStr, VariantArray};

/// Pictures come in atlases of this many, drawn by scripts/build-art.js. Two cover every kind.
const PER_ATLAS: usize = 18;
/// The atlas that has the marks, whatever the set.
pub const MARKS_ATLAS: &str = "marks";
/// The atlas that has the achievements' badges, in their order.
pub const BADGES_ATLAS: &str = "badges";
/// The atlas whose pictures are the players of versus.
pub const PLAYERS_ATLAS: &str = "pets";

/// In the order of the campaign's chapters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Place {
    #[default]
    Orchard,
    Bamboo,
    Pond,
    Sea,
    Savanna,
    Peak,
    Glacier,
    Castle,
    Volcano,
    Fair,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumIter, EnumString)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum TileSet {
    /// Each place's own pictures.
    #[default]
    Journey,
    Animals,
    Food,
    Things,
    Mahjong,
    Shapes,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub place: Place,
    pub set: TileSet,
    seed: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Picture {
    pub atlas: &'static str,
    pub index: usize,
}

impl Picture {
    /// Those that a pack may name, with their ids. Packs rely on an id for good.
    pub fn with_ids() -> impl Iterator<Item = (&'static str, Self)> {
        include_str!("pictures.txt").lines().filter_map(|line| line.split_once(' ')).flat_map(
            |(atlas, ids)| {
                ids.split(' ').enumerate().map(move |(index, id)| (id, Self { atlas, index }))
            },
        )
    }

    pub fn with_id(id: &str) -> Option<Self> {
        Self::with_ids().find(|(known, _)| *known == id).map(|(_, picture)| picture)
    }

    pub fn id(self) -> &'static str {
        Self::with_ids().find(|(_, picture)| *picture == self).map_or("", |(id, _)| id)
    }
}

impl Place {
    pub fn of_level(level: u8) -> Self {
        let chapter = usize::from(level.saturating_sub(1) / CHAPTER_LEVELS);
        Self::VARIANTS[chapter % Self::VARIANTS.len()]
    }

    /// The second road keeps its scenery to itself.
    pub fn of_seed(seed: u32) -> Self {
        let first_road = Road::First.last_level() / CHAPTER_LEVELS;
        Self::VARIANTS[(seed % u32::from(first_road)) as usize]
    }

    /// Its first picture stands for it.
    pub fn atlases(self) -> [&'static str; 2] {
        [self.into(), "toys"]
    }

    pub fn levels(self) -> RangeInclusive<u8> {
        self as u8 * CHAPTER_LEVELS + 1..=(self as u8 + 1) * CHAPTER_LEVELS
    }
}

impl TileSet {
    /// The first serves a board of up to 18 kinds alone.
    pub fn atlases(self, place: Place) -> [&'static str; 2] {
        match self {
            Self::Journey => place.atlases(),
            Self::Animals => ["pets", "wild"],
            Self::Food => ["market", "kitchen"],
            Self::Things => ["toys", "travel"],
            Self::Mahjong => ["mahjong", "suits"],
            Self::Shapes => ["shapes", "negatives"],
        }
    }
}

impl Look {
    pub fn new(set: TileSet, mode: &Mode, Seed(seed): Seed) -> Self {
        let place = match *mode {
            Mode::Campaign(level) => Place::of_level(level),
            _ => Place::of_seed(seed),
        };
        Self { place, set, seed }
    }

    /// Whether the pictures of a site's owner take the first kinds.
    pub fn takes_own_pictures(self) -> bool {
        self.set == TileSet::Journey
    }

    /// Which of so many pictures comes first, so that each gets its turn on boards of few kinds.
    pub fn first_of(self, pictures: usize) -> usize {
        self.seed as usize % pictures
    }

    /// By kind, from 1.
    pub fn pictures(self) -> Vec<Picture> {
        let mut order: [usize; PER_ATLAS] = std::array::from_fn(|index| index);
        let mut state = self.seed;
        for last in (1..PER_ATLAS).rev() {
            state = (state ^ state >> 15).wrapping_mul(0x2c1b_3c6d).wrapping_add(0x9e37_79b9);
            order.swap(last, (state >> 16) as usize % (last + 1));
        }
        let atlases = self.atlases();
        let picture = |kind: usize| Picture {
            atlas: atlases[kind / PER_ATLAS],
            index: order[kind % PER_ATLAS],
        };
        (0..atlases.len() * PER_ATLAS).map(picture).collect()
    }

    /// Those that a board with this many kinds shows.
    pub fn atlases_for(self, kinds: u8) -> Vec<&'static str> {
        self.atlases()[..if usize::from(kinds) > PER_ATLAS { 2 } else { 1 }].to_vec()
    }

    fn atlases(self) -> [&'static str; 2] {
        let [first, second] = self.set.atlases(self.place);
        let are_equals = matches!(self.set, TileSet::Animals | TileSet::Food | TileSet::Things);
        if are_equals && self.seed.count_ones() % 2 == 1 {
            [second, first]
        } else {
            [first, second]
        }
    }
}
