//! Text in a URL's hash: a version, a full stop, and a zlib stream in base64url. The stream has a checksum.

use crate::refusal::Refusal;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::write::ZlibEncoder;
use flate2::{Compression, Decompress, FlushDecompress, Status};
use std::io::Write;

const VERSION: u32 = 1;
/// Browsers take longer addresses, but nothing that carries a link does.
pub const MOST_CHARS: usize = 200_000;
const MOST_BYTES: usize = 2_000_000;

pub fn write(text: &str) -> Result<String, Refusal> {
    let mut stream = ZlibEncoder::new(Vec::new(), Compression::best());
    let bytes = stream
        .write_all(text.as_bytes())
        .and_then(|()| stream.finish())
        .expect("a vector takes any bytes");
    let link = format!("{VERSION}.{}", URL_SAFE_NO_PAD.encode(bytes));
    if link.len() > MOST_CHARS || text.len() > MOST_BYTES {
        Err(Refusal::TooLarge)
    } else {
        Ok(link)
    }
}

/// What follows the link is ignored, since a chat may run its next words on.
pub fn read(link: &str) -> Result<Vec<u8>, Refusal> {
    let (version, rest) = link.split_once('.').ok_or(Refusal::Damaged)?;
    match version.parse() {
        Ok(VERSION) => {}
        Ok(later) if later > VERSION => return Err(Refusal::Newer),
        _ => return Err(Refusal::Damaged),
    }
    let digits = rest
        .split(|it: char| !it.is_ascii_alphanumeric() && it != '-' && it != '_')
        .next()
        .unwrap_or_default();
    if digits.len() > MOST_CHARS {
        return Err(Refusal::TooLarge);
    }
    let stream = URL_SAFE_NO_PAD.decode(digits).map_err(|_| Refusal::Damaged)?;
    // Deflate packs at most about 1,000 bytes into one.
    let mut text = Vec::with_capacity(MOST_BYTES.min(stream.len() * 1100));
    match Decompress::new(true).decompress_vec(&stream, &mut text, FlushDecompress::Finish) {
        Ok(Status::StreamEnd) => Ok(text),
        _ if text.len() >= MOST_BYTES => Err(Refusal::TooLarge),
        _ => Err(Refusal::Damaged),
    }
}
