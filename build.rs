//! Sets the switch that `src/target.rs` reads, and writes two things in `OUT_DIR`.
//!
//! - With the `unicode` feature, the tables that `src/words/properties.rs` reads.
//! - With the `header` feature, `word_ladder.h`. `make header` copies it to `include/`, and a test,
//!   which includes this file, fails if that is out of date.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-changed=cbindgen.toml");
    println!("cargo::rerun-if-env-changed=WORD_LADDER_BARE_METAL");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "none")
        || std::env::var_os("WORD_LADDER_BARE_METAL").is_some()
    {
        println!("cargo::rustc-cfg=bare_metal");
    }
    #[cfg(feature = "unicode")]
    std::fs::write(output("properties.rs"), properties()).expect("OUT_DIR can be written");
    #[cfg(feature = "header")]
    {
        println!("cargo::rerun-if-changed=src");
        std::fs::write(output("word_ladder.h"), header()).expect("OUT_DIR can be written");
    }
}

#[cfg(any(feature = "unicode", feature = "header"))]
fn output(name: &str) -> std::path::PathBuf {
    std::path::Path::new(&std::env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR")).join(name)
}

#[cfg(feature = "unicode")]
fn properties() -> String {
    use unicode_normalization::char::{canonical_combining_class, is_combining_mark};
    use unicode_normalization::{IsNormalized, is_nfc_quick};

    fn runs(codes: impl Iterator<Item = u32>, property: impl Fn(char) -> i32) -> String {
        let (mut starts, mut values) = (Vec::new(), Vec::new());
        for c in codes.filter_map(char::from_u32) {
            let value = property(c);
            if values.last() != Some(&value) {
                starts.push(u32::from(c));
                values.push(value);
            }
        }
        format!("Runs {{ starts: &{starts:?}, values: &{values:?} }}")
    }
    fn single(mut mapped: impl ExactSizeIterator<Item = char>) -> Option<char> {
        if mapped.len() == 1 { mapped.next() } else { None }
    }

    let codes = || 0..=u32::from(char::MAX);
    let composition = runs(codes(), |c| {
        let is_stable = is_nfc_quick([c].into_iter()) == IsNormalized::Yes;
        i32::from_le_bytes([
            canonical_combining_class(c),
            is_combining_mark(c).into(),
            is_stable.into(),
            0,
        ])
    });
    let [even, odd] = [0, 1].map(|parity| {
        runs(codes().skip(parity).step_by(2), |c| {
            single(single(c.to_uppercase()).unwrap_or(c).to_lowercase()).unwrap_or(c) as i32
                - c as i32
        })
    });
    format!(
        "static COMPOSITION: Runs = {composition};\nstatic FOLDS: [Runs; 2] = [{even}, {odd}];\n"
    )
}

#[cfg(any(feature = "header", test))]
pub(crate) fn header() -> String {
    let mut generated = Vec::new();
    bindings().write(&mut generated);
    let generated = String::from_utf8(generated).expect("the sources are UTF-8");
    // A `CText` is renamed to a pointer, which needs no space before the argument's name.
    by_topic(&generated.replace("char * ", "char *"))
}

/// A paragraph that declares an enum, as a macro for each variant. Unlike a C enum, those have a
/// known size.
#[cfg(any(feature = "header", test))]
fn as_macros(paragraph: &str) -> String {
    let variants = paragraph.lines().filter_map(|line| line.strip_prefix("  "));
    let lines = variants.filter_map(|line| match line.trim_end_matches(',').split_once(" = ") {
        _ if line.starts_with("//") => Some(format!("{line}\n")),
        Some((name, value)) => Some(format!("#define {name} {value}\n\n")),
        None => None,
    });
    String::from_iter(lines).trim_end().to_owned()
}

/// cbindgen sorts declarations by their kind. This puts them in the order of `src/capi` instead,
/// with each file's first line as a banner.
#[cfg(any(feature = "header", test))]
fn by_topic(generated: &str) -> String {
    /// The name that a paragraph of C, or a public item of Rust, declares.
    fn declared(code: &str) -> Option<&str> {
        let code = code.lines().filter(|line| !line.trim_start().starts_with(['/', '*']));
        let words =
            code.flat_map(|line| line.split_inclusive(|c: char| !c.is_alphanumeric() && c != '_'));
        let mut names = words.filter(|word| word.to_lowercase().starts_with("word_ladder_"));
        let is_name = |word: &&str| word.starts_with('W') || word.ends_with(['(', ')']);
        let name = names.clone().find(is_name).or(names.next_back())?;
        Some(name.trim_end_matches(|c: char| !c.is_alphanumeric()))
    }
    let read =
        |name: &str| std::fs::read_to_string(format!("src/capi/{name}.rs")).expect("a module");
    let mut paragraphs = Vec::from_iter(generated.trim_end().split("\n\n"));
    let mut body = Vec::new();
    for module in
        read("mod").lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';'))
    {
        let source = read(module);
        let mut banner = source.lines().next().map(|title| {
            let rule = "=".repeat(96);
            format!("// {rule}\n//{}\n// {rule}", title.trim_start_matches("//!"))
        });
        let names = source.lines().flat_map(|line| match line.strip_prefix("// In the header: ") {
            Some(names) => Vec::from_iter(names.split(' ')),
            None if line.starts_with("pub ") => Vec::from_iter(
                line.split([' ', ':', ';', '(']).find(|word| declared(word).is_some()),
            ),
            None => Vec::new(),
        });
        for name in names {
            let index = paragraphs.iter().position(|paragraph| declared(paragraph) == Some(name));
            let paragraph = paragraphs.remove(index.expect("cbindgen declares each public item"));
            body.extend(banner.take());
            body.push(if paragraph.contains(&format!("enum {name}")) {
                as_macros(paragraph)
            } else {
                paragraph.to_owned()
            });
        }
    }
    // What is left is the frame. It ends by closing `extern "C"` and the include guard.
    let closing = paragraphs.split_off(paragraphs.len() - 2);
    [paragraphs.join("\n\n"), body.join("\n\n"), closing.join("\n\n")].join("\n\n") + "\n"
}

#[cfg(any(feature = "header", test))]
fn bindings() -> cbindgen::Bindings {
    let mut config = cbindgen::Config::from_file("cbindgen.toml").expect("cbindgen.toml is valid");
    config.after_includes = Some(format!(
        "\n// The version of this header. word_ladder_version gives that of the library.\n\
         #define WORD_LADDER_VERSION \"{}\"\n\
         #define WORD_LADDER_VERSION_MAJOR {}\n\
         #define WORD_LADDER_VERSION_MINOR {}\n\
         #define WORD_LADDER_VERSION_PATCH {}",
        env!("CARGO_PKG_VERSION"),
        env!("CARGO_PKG_VERSION_MAJOR"),
        env!("CARGO_PKG_VERSION_MINOR"),
        env!("CARGO_PKG_VERSION_PATCH"),
    ));
    // Source mode, because crate mode runs `cargo metadata`, which breaks offline builds.
    let sources = "capi/mod limits error refusal dictionary/edit dictionary/lists series/export fault \
        solver/obstacle text/asked text/report";
    let builder = cbindgen::Builder::new().with_config(config);
    let builder = sources
        .split(' ')
        .fold(builder, |builder, name| builder.with_src(format!("src/{name}.rs")));
    builder.generate().expect("cbindgen reads the sources")
}
