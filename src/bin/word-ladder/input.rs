//! The files that options name. `-` is standard input.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use word_ladder::MAX_TEXT_SIZE;

/// How every image begins.
pub const MAGIC: &[u8] = b"\x89LADDER\n";

pub fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub fn name_of(path: &Path) -> Cow<'_, str> {
    if is_standard(path) { "standard input".into() } else { path.to_string_lossy() }
}

pub fn check_standard_input<'p>(paths: impl Iterator<Item = &'p Path>) -> Result<()> {
    ensure!(
        paths.filter(|path| is_standard(path)).count() <= 1,
        "only one file can be standard input"
    );
    Ok(())
}

pub fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if is_standard(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

pub fn read_text(path: &Path) -> Result<Vec<u8>> {
    read(path, MAX_TEXT_SIZE as u64, &[]).with_context(|| name_of(path).into_owned())
}

pub fn read_image(path: &Path) -> Result<Vec<u8>> {
    read(path, u32::MAX.into(), MAGIC).with_context(|| name_of(path).into_owned())
}

/// Stops early if the file does not begin with `start`, since the library will refuse it.
fn read(path: &Path, limit: u64, start: &[u8]) -> Result<Vec<u8>> {
    let mut file = open(path)?.take(start.len() as u64);
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    // A pipe has no size until it is read.
    let size =
        if is_standard(path) { 0 } else { path.metadata().map_or(0, |metadata| metadata.len()) };
    if bytes == start && size <= limit {
        bytes.try_reserve_exact(size as usize)?;
        file.set_limit(limit + 1);
        file.read_to_end(&mut bytes)?;
    }
    ensure!(size.max(bytes.len() as u64) <= limit, "larger than the limit of {limit} bytes");
    Ok(bytes)
}
