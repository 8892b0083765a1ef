//! A pack that has been checked: its config and its pictures.

use crate::archive::{self, CONFIG, Reader};
use crate::link;
use crate::refusal::Refusal;
use linkconfig::Config;
use sha2::{Digest, Sha256};
use std::collections::BTreeMap;

/// In pixels. Decoding a larger picture could take a phone's whole memory.
const LONGEST_SIDE: usize = 4100;

#[derive(Clone)]
pub struct Pack {
    pub config: Config,
    /// The config, with a pack's defaults written out.
    pub json: String,
    /// By the names that the config gives them.
    pub pictures: BTreeMap<String, Vec<u8>>,
}

impl Pack {
    /// From what follows `#pack=`.
    pub fn of_link(text: &str) -> Result<Self, Refusal> {
        Self::new(&link::read(text)?, |_| Ok(None))
    }

    pub fn of_file(file: &[u8]) -> Result<Self, Refusal> {
        let mut reader = Reader::open(file)?;
        Self::new(&reader.read(CONFIG)?.ok_or(Refusal::NotAPack)?, |name| reader.read(name))
    }

    /// `find` gives a picture's bytes by its name.
    pub fn new(
        file: &[u8],
        mut find: impl FnMut(&str) -> Result<Option<Vec<u8>>, Refusal>,
    ) -> Result<Self, Refusal> {
        let (config, json) = linkconfig::read_pack(file)?;
        let mut pictures = BTreeMap::new();
        for (_, name) in config.pictures() {
            if !pictures.contains_key(name) {
                let bytes = find(name)?.ok_or_else(|| Refusal::MissingPicture(name.into()))?;
                // Only raster formats are known here, so an SVG with its scripts and addresses is refused.
                let fits = imagesize::blob_size(&bytes)
                    .is_ok_and(|size| size.width.max(size.height) <= LONGEST_SIDE);
                if !fits || name == CONFIG {
                    return Err(Refusal::BadPicture(name.into()));
                }
                pictures.insert(name.to_owned(), bytes);
            }
        }
        Ok(Self { config, json, pictures })
    }

    /// The same whichever way the pack came, and another for any other pack.
    pub fn id(&self) -> String {
        let digest = self
            .files()
            .fold(Sha256::new(), |digest, (_, bytes)| digest.chain_update(bytes))
            .finalize();
        digest[..8].iter().map(|byte| format!("{byte:02x}")).collect()
    }

    /// `None` for a pack with pictures of its own, or one that is too long.
    pub fn to_link(&self) -> Option<String> {
        self.pictures.is_empty().then(|| link::write(&self.json).ok())?
    }

    pub fn to_file(&self) -> Vec<u8> {
        archive::write(self.files())
    }

    fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        let pictures = self.pictures.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice()));
        [(CONFIG, self.json.as_bytes())].into_iter().chain(pictures)
    }
}
