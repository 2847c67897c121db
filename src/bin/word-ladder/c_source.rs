//! Images and puzzles as C source. Whatever a word holds, it cannot be read as code.

use std::fmt::{self, Display};
use std::io;

/// The keywords of C11, and the one name that every program has taken. A name that only C++ or a
/// later C reserves still serves a C99 program.
const TAKEN: &str = "auto break case char const continue default do double else enum extern float for goto if \
    inline int long register restrict return short signed sizeof static struct switch typedef union unsigned void \
    volatile while _Alignas _Alignof _Atomic _Bool _Complex _Generic _Imaginary _Noreturn _Static_assert \
    _Thread_local main";

pub fn identifier(name: &str) -> Result<String, &'static str> {
    let is_letter = |c: char| c.is_ascii_alphabetic() || c == '_';
    if !name.starts_with(is_letter) || !name.chars().all(|c| is_letter(c) || c.is_ascii_digit()) {
        Err("it takes a C identifier")
    } else if TAKEN.split(' ').any(|taken| taken == name) {
        Err("C has its own use for that name")
    } else {
        Ok(name.into())
    }
}

/// Each of the `sizes` becomes a macro, whose name begins with the array's.
pub fn write_image(
    out: &mut dyn io::Write,
    name: &str,
    image: &[u8],
    sizes: &[(&str, usize)],
) -> io::Result<()> {
    writeln!(
        out,
        "/* A dictionary image from `word-ladder compile`. Include it in one source file. */"
    )?;
    for (suffix, size) in sizes {
        writeln!(out, "#define {}_{suffix} {size}", name.to_ascii_uppercase())?;
    }
    write!(out, "const unsigned char {name}[{}] = {{", image.len())?;
    for (index, byte) in image.iter().enumerate() {
        write!(out, "{}0x{byte:02x},", if index % 16 == 0 { "\n    " } else { " " })?;
    }
    writeln!(out, "\n}};")
}

/// The words are arrays and not pointers, which would take more of a device's flash than they do.
pub fn write_puzzles(out: &mut dyn fmt::Write, name: &str, puzzles: &[[&str; 2]]) -> fmt::Result {
    let width = 1 + puzzles.iter().flatten().map(|word| word.len()).max().unwrap_or(0);
    writeln!(
        out,
        "/* Puzzles from `word-ladder series`, each a start and an end. Include it in one source file. */"
    )?;
    writeln!(out, "#define {}_COUNT {}", name.to_ascii_uppercase(), puzzles.len())?;
    writeln!(out, "const char {name}[{}][2][{width}] = {{", puzzles.len())?;
    for [start, end] in puzzles {
        writeln!(out, "    {{{}, {}}},", Literal(start), Literal(end))?;
    }
    writeln!(out, "}};")
}

/// A word as a C string. All but ASCII letters and digits are in octal, which every compiler reads
/// alike. That also rules out trigraphs.
struct Literal<'w>(&'w str);

impl Display for Literal<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("\"")?;
        for byte in self.0.bytes() {
            if byte.is_ascii_alphanumeric() {
                write!(f, "{}", char::from(byte))?;
            } else {
                write!(f, "\\{byte:03o}")?;
            }
        }
        f.write_str("\"")
    }
}
