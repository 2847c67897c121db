//! Results go to standard output. Notes, errors and progress go to standard error.

use std::cell::{Cell, OnceCell, RefCell};
use std::fmt::{self, Display};
use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressStyle};

/// Work that takes less time than this shows no progress bar.
const PATIENCE: Duration = Duration::from_secs(1);
const BETWEEN_REDRAWS: Duration = Duration::from_millis(200);

/// Whether a terminal would obey the character instead of showing it.
pub fn is_command(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// A user's word or file name, made safe for a terminal: control characters and broken UTF-8 are
/// shown as bytes, such as `\x1b`.
pub struct Escaped<T>(pub T);

impl<T: AsRef<[u8]>> Display for Escaped<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for chunk in self.0.as_ref().utf8_chunks() {
            for piece in chunk.valid().split_inclusive(is_command) {
                let plain = piece.strip_suffix(is_command).unwrap_or(piece);
                f.write_str(plain)?;
                piece[plain.len()..].bytes().try_for_each(|byte| write!(f, "\\x{byte:02x}"))?;
            }
            chunk.invalid().iter().try_for_each(|byte| write!(f, "\\x{byte:02x}"))?;
        }
        Ok(())
    }
}

pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// Standard output. A write that fails is remembered, and [`Self::finish`] reports it. So a command
/// need not check each write, and only has to stop once [`Self::is_open`] is false.
pub struct Console {
    out: RefCell<BufWriter<StdoutLock<'static>>>,
    failure: OnceCell<io::Error>,
    bar: Cell<Option<ProgressBar>>,
}

impl Console {
    pub fn new() -> Self {
        let out = RefCell::new(BufWriter::new(io::stdout().lock()));
        Self { out, failure: OnceCell::new(), bar: Cell::new(None) }
    }

    pub fn is_open(&self) -> bool {
        self.failure.get().is_none()
    }

    pub fn write_with(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
        self.clear_progress();
        if self.is_open() {
            let written = write(&mut *self.out.borrow_mut());
            if let Err(error) = written {
                _ = self.failure.set(error);
            }
        }
    }

    /// For `write!`.
    pub fn write_fmt(&self, text: fmt::Arguments<'_>) {
        self.write_with(|out| out.write_fmt(text));
    }

    pub fn write_bytes(&self, bytes: &[u8]) {
        self.write_with(|out| out.write_all(bytes));
    }

    pub fn line(&self, words: impl IntoIterator<Item = impl AsRef<[u8]>>) {
        for (index, word) in words.into_iter().enumerate() {
            write!(self, "{}{}", if index == 0 { "" } else { " " }, Escaped(word));
        }
        self.write_bytes(b"\n");
    }

    pub fn flush(&self) {
        self.write_with(|out| out.flush());
    }

    /// A reader that has had enough, such as `head`, is no error, and does not change the answer.
    pub fn finish(&self) -> Result<()> {
        self.flush();
        match self.failure.get() {
            Some(error) if error.kind() != ErrorKind::BrokenPipe => {
                bail!("cannot write the output: {error}")
            }
            _ => Ok(()),
        }
    }

    pub fn note(&self, text: impl Display) {
        self.error_line(&format!("word-ladder: {text}"));
    }

    pub fn error_line(&self, text: &str) {
        self.flush();
        // There is nowhere left to report a failure of this.
        _ = io::stderr().write_all(format!("{}\n", Escaped(text)).as_bytes());
    }

    /// A progress callback for long work. It shows a bar on a terminal, and sends on the results so
    /// far, even through a pipe.
    pub fn progress(&self, task: &'static str) -> impl FnMut(usize, usize) -> ControlFlow<()> {
        let mut due = Instant::now() + PATIENCE;
        move |done, total| {
            if Instant::now() >= due {
                due = Instant::now() + BETWEEN_REDRAWS;
                self.flush();
                let style = ProgressStyle::with_template("{msg} {bar:20} {pos} of {len} words");
                let bar = ProgressBar::new(total as u64)
                    .with_style(style.expect("the template is valid"));
                let bar = bar.with_message(task).with_position(done as u64);
                bar.force_draw();
                self.bar.set(Some(bar));
            }
            if self.is_open() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        }
    }

    fn clear_progress(&self) {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }

    /// Gives `None` for a call that was cancelled because the output is closed.
    pub fn unless_closed<T>(&self, result: Result<T, word_ladder::Error>) -> Result<Option<T>> {
        match result {
            Err(word_ladder::Error::Cancelled) if !self.is_open() => Ok(None),
            other => Ok(Some(other?)),
        }
    }
}

/// For text that the library has escaped already.
pub struct Verbatim<'c>(pub &'c Console);

impl fmt::Write for Verbatim<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.write_bytes(text.as_bytes());
        if self.0.is_open() { Ok(()) } else { Err(fmt::Error) }
    }
}
