//! Builds the real C libraries and examples with the Makefile, and runs them.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

pub const TOOL: &str = env!("CARGO_BIN_EXE_word-ladder");

/// The directory that `make` has built into.
pub static BUILD: LazyLock<PathBuf> = LazyLock::new(|| {
    let build = Path::new(env!("CARGO_TARGET_TMPDIR")).join("c");
    fs::create_dir_all(&build).unwrap();
    let _lock = Lock::take(&build.join("lock"));
    // Relative where it can be, since make cannot take a path with spaces.
    let variable = format!("BUILD={}", build.strip_prefix(ROOT).unwrap_or(&build).display());
    run(Command::new("make").args(["-s", "WERROR=1", &variable, "libraries", "examples"]), "")
        .success();
    build
});

/// Keeps test processes that run side by side, as under nextest, from building at once.
struct Lock(#[allow(dead_code)] File);

impl Lock {
    fn take(path: &Path) -> Self {
        unsafe extern "C" {
            safe fn flock(file: i32, operation: i32) -> i32;
        }
        const EXCLUSIVE: i32 = 2;
        let file = File::create(path).unwrap();
        assert_eq!(flock(std::os::fd::AsRawFd::as_raw_fd(&file), EXCLUSIVE), 0);
        Self(file)
    }
}

/// A fresh, empty directory.
pub fn scratch(name: &str) -> PathBuf {
    let directory = Path::new(env!("CARGO_TARGET_TMPDIR")).join("scratch").join(name);
    _ = fs::remove_dir_all(&directory);
    fs::create_dir_all(&directory).unwrap();
    directory
}

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Ran {
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.code, Some(0), "{}{}", self.out, self.err);
        self.out
    }
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    if command.get_current_dir().is_none() {
        command.current_dir(ROOT);
    }
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A program that refuses its arguments does not read its input.
    _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}
