//! Writes a file so that neither a failure nor an interrupt loses what was there.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::input;
use crate::signal::Signal;

const MOST_LINKS: usize = 40;

/// An interrupt is noticed between pieces of this size.
const PIECE_SIZE: usize = 1 << 16;

pub enum Destination {
    StandardOutput,
    /// A device, a pipe, or a file that the shell has opened for us. It is added to, and never
    /// replaced.
    Stream,
    /// Where the path leads. There may be no file there yet.
    File(PathBuf),
}

/// The metadata of what is at a path, if anything is. Only a plain "not found" counts as nothing.
fn metadata_of(path: &Path) -> io::Result<Option<fs::Metadata>> {
    match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

/// A handle that equals another only if both are of the same file. `None` unless the path is a
/// regular file. `standard` is the stream that `-` means.
pub fn identity(path: &Path, standard: fn() -> io::Result<Handle>) -> io::Result<Option<Handle>> {
    if input::is_standard(path) {
        // On Windows, a pipe or a console has no metadata.
        return Ok(Some(standard()?).filter(|stream| {
            stream.as_file().metadata().is_ok_and(|metadata| metadata.is_file())
        }));
    }
    metadata_of(path)?.filter(fs::Metadata::is_file).map(|_| Handle::from_path(path)).transpose()
}

impl Destination {
    /// Unlike `canonicalize`, this also follows a link to a file that is not there yet.
    pub fn of(path: &Path, is_standard_output: bool) -> io::Result<Self> {
        if input::is_standard(path) {
            return Ok(Self::StandardOutput);
        } else if is_standard_output
            || metadata_of(path)?.is_some_and(|metadata| !metadata.is_file())
        {
            return Ok(Self::Stream);
        }
        let mut target = std::path::absolute(path)?;
        let open_files = fs::canonicalize("/dev/fd").ok();
        for _ in 0..MOST_LINKS {
            let folder = target.parent().unwrap_or(&target);
            if open_files.is_some() && fs::canonicalize(folder).ok() == open_files {
                return Ok(Self::Stream);
            } else if !target.is_symlink() {
                return Ok(Self::File(target));
            }
            target = folder.join(fs::read_link(&target)?);
        }
        Err(io::Error::other("too many levels of links"))
    }
}

fn write_buffered(
    file: impl Write,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::new(file);
    write(&mut out).and_then(|()| out.flush())
}

pub fn append(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    write_buffered(File::options().append(true).open(path)?, write)
}

/// Writes beside the target and then renames. On a signal to stop, it removes what it wrote before
/// it dies.
pub fn replace(
    target: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let old = metadata_of(target)?.map(|metadata| metadata.permissions());
    if let Some(old) = &old
        && (old.readonly() || File::options().write(true).open(target).is_err())
    {
        return Err(io::Error::other("it is read-only"));
    }
    let signal = Signal::catch()?;
    let write_and_rename = || {
        let folder = target.parent().unwrap_or(target);
        let new = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        if let Some(permissions) = old {
            new.as_file().set_permissions(permissions)?;
        }
        write_buffered(Interruptible(new.as_file(), &signal), write)?;
        new.as_file().sync_all()?;
        signal.check()?;
        new.persist(target)?;
        Ok(())
    };
    write_and_rename().inspect_err(|_| signal.die_if_caught())
}

struct Interruptible<'s>(&'s File, &'s Signal);

impl Write for Interruptible<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.1.check()?;
        self.0.write(&bytes[..bytes.len().min(PIECE_SIZE)])
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
