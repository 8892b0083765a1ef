//! Zip files.

use crate::refusal::Refusal;
use std::io::{Cursor, Read, Write};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

pub const CONFIG: &str = "config.json";
/// For the file, and for all that is unpacked from it.
pub const MOST_BYTES: usize = 50_000_000;

pub struct Reader<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// Where the config lies. Zipping a folder puts its name before every file's.
    folder: String,
    room: usize,
}

impl<'a> Reader<'a> {
    pub fn open(file: &'a [u8]) -> Result<Self, Refusal> {
        if file.len() > MOST_BYTES {
            return Err(Refusal::TooLarge);
        }
        let refusal = if file.starts_with(b"PK") { Refusal::Damaged } else { Refusal::NotAPack };
        let zip = ZipArchive::new(Cursor::new(file)).map_err(|_| refusal)?;
        let folders = zip.file_names().filter_map(|name| name.strip_suffix(CONFIG));
        let folder = folders
            .filter(|it| it.is_empty() || it.ends_with(['/', '\\']))
            .min_by_key(|it| it.len());
        Ok(Self { folder: folder.ok_or(Refusal::NotAPack)?.into(), zip, room: MOST_BYTES })
    }

    /// `None` if the archive lacks it.
    pub fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, Refusal> {
        let wanted = format!("{}{}", self.folder, name.trim_start_matches("./")).replace('\\', "/");
        // Windows has written backslashes.
        let found = self
            .zip
            .index_for_name(&wanted)
            .or_else(|| self.zip.index_for_name(&wanted.replace('/', "\\")));
        let Some(index) = found else { return Ok(None) };
        let file = self.zip.by_index(index).map_err(|_| Refusal::Damaged)?;
        if file.size() > self.room as u64 {
            return Err(Refusal::TooLarge);
        }
        // The size that it states may be a lie.
        let mut bytes = Vec::new();
        file.take(self.room as u64 + 1).read_to_end(&mut bytes).map_err(|_| Refusal::Damaged)?;
        self.room = self.room.checked_sub(bytes.len()).ok_or(Refusal::TooLarge)?;
        Ok(Some(bytes))
    }
}

/// No two may have one name.
pub fn write<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        let is_packed = imagesize::image_type(bytes).is_ok();
        let method =
            if is_packed { CompressionMethod::Stored } else { CompressionMethod::Deflated };
        zip.start_file(name, SimpleFileOptions::default().compression_method(method))
            .expect("the name is new");
        zip.write_all(bytes).expect("a vector takes any bytes");
    }
    zip.finish().expect("a vector takes any bytes").into_inner()
}
