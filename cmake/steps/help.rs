//! Has the tool `TOOL` write its manual pages and completions, in the folder `OUT`.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::settings::{Result, Settings, run};

/// Each shell, and the name by which it finds the file.
const COMPLETIONS: [(&str, &str); 3] =
    [("bash", "word-ladder"), ("zsh", "_word-ladder"), ("fish", "word-ladder.fish")];

pub fn write(settings: &Settings) -> Result<()> {
    let tool = settings.required("TOOL")?;
    let out = Path::new(settings.required("OUT")?);
    // An old one may have pages for commands that are gone.
    _ = fs::remove_dir_all(out);
    fs::create_dir_all(out.join("man"))?;
    run(Command::new(tool).arg("manual-pages").arg(out.join("man")))?;
    for (shell, name) in COMPLETIONS {
        fs::write(out.join(name), run(Command::new(tool).args(["completions", shell]))? + "\n")?;
    }
    Ok(())
}
