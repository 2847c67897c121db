//! Refuses a standard output that the shell has opened on a file that is being read.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use same_file::Handle;

use crate::{input, save};

/// With `>` the shell has already emptied that file, and with `>>` a batch would answer its own
/// answers. A series `may_append`, since it reads its used puzzles before it writes any.
pub fn check_is_not(path: &Path, may_append: bool) -> Result<()> {
    let name = input::name_of(path);
    let Some(output) = save::identity("-".as_ref(), Handle::stdout)? else { return Ok(()) };
    let input = save::identity(path, Handle::stdin).with_context(|| name.to_string())?;
    if input.as_ref() != Some(&output) {
        return Ok(());
    }
    ensure!(may_append, "{name}: it is also the output; send that to another file");
    ensure!(
        appends(&output),
        "{name}: it is also the output, so the shell has emptied it; restore it, and add to it with >>"
    );
    Ok(())
}

#[cfg(unix)]
fn appends(output: &Handle) -> bool {
    use std::os::fd::AsRawFd;

    // SAFETY: this only asks for the flags of a file that is open.
    let flags = unsafe { libc::fcntl(output.as_raw_fd(), libc::F_GETFL) };
    flags != -1 && flags & libc::O_APPEND != 0
}

/// Elsewhere the only sign is that the file still holds something.
#[cfg(not(unix))]
fn appends(output: &Handle) -> bool {
    output.as_file().metadata().is_ok_and(|metadata| metadata.len() > 0)
}
