//! Makes the C header with cbindgen, and the lists of its functions that the builds and tests read.
//!
//! `make header` copies these into the project, and a test fails if a copy is out of date.

use std::fs;

use cbindgen::{Bindings, Builder, Config};

/// The C functions, and the files of the core whose limits and enums the header has too.
const SOURCES: [&str; 11] = [
    "capi/mod",
    "limits",
    "error",
    "refusal",
    "dictionary/edit",
    "dictionary/lists",
    "series/export",
    "fault",
    "solver/obstacle",
    "text/asked",
    "text/report",
];

/// Each file's path in the project, and its contents.
pub fn files() -> [(&'static str, String); 3] {
    let bindings = bindings();
    let mut exports = String::new();
    let mut heap_free = String::new();
    for function in &bindings.functions {
        let line = format!("{}\n", function.path.name());
        exports += &line;
        if function.documentation.doc_comment.concat().ends_with("Heap-free.") {
            heap_free += &line;
        }
    }
    [
        ("include/word_ladder.h", header(&bindings)),
        ("cmake/exports.txt", exports),
        ("cmake/heap-free.txt", heap_free),
    ]
}

fn bindings() -> Bindings {
    let mut config = Config::from_file("cbindgen.toml").expect("cbindgen.toml is valid");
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
    // Given the crate and not its files, cbindgen runs `cargo metadata`, which breaks offline
    // builds.
    let mut builder = Builder::new().with_config(config);
    for source in SOURCES {
        builder = builder.with_src(format!("src/{source}.rs"));
    }
    builder.generate().expect("cbindgen reads the sources")
}

/// cbindgen sorts declarations by their kind. This puts them in the order of `src/capi` instead,
/// with each file's first line as a banner.
fn header(bindings: &Bindings) -> String {
    let mut generated = Vec::new();
    bindings.write(&mut generated);
    let generated = String::from_utf8(generated).expect("the sources are UTF-8");
    // A `CText` is renamed to a pointer, which needs no space before the argument's name.
    let generated = generated.replace("char * ", "char *");

    // Each declaration is a paragraph, with its comment.
    let mut paragraphs = Vec::from_iter(generated.trim_end().split("\n\n"));
    let mut body = Vec::new();
    for module in read_module("mod").lines().filter_map(module_declared_by) {
        let source = read_module(module);
        let mut banner = source.lines().next().map(banner_of);
        for name in source.lines().flat_map(names_for_the_header) {
            let index = paragraphs.iter().position(|paragraph| declared(paragraph) == Some(name));
            let paragraph = paragraphs.remove(index.expect("cbindgen declares each public item"));
            // A module that declares nothing gets no banner.
            body.extend(banner.take());
            let is_enum = paragraph.contains(&format!("enum {name}"));
            body.push(if is_enum { as_macros(paragraph) } else { paragraph.to_owned() });
        }
    }

    // What is left is the frame. It ends by closing `extern "C"` and the include guard.
    let closing = paragraphs.split_off(paragraphs.len() - 2);
    [paragraphs.join("\n\n"), body.join("\n\n"), closing.join("\n\n")].join("\n\n") + "\n"
}

fn read_module(name: &str) -> String {
    fs::read_to_string(format!("src/capi/{name}.rs")).expect("a module of src/capi")
}

/// `game` for the line `mod game;`.
fn module_declared_by(line: &str) -> Option<&str> {
    line.strip_prefix("mod ")?.strip_suffix(';')
}

fn banner_of(first_line: &str) -> String {
    let rule = "=".repeat(96);
    format!("// {rule}\n//{}\n// {rule}", first_line.trim_start_matches("//!"))
}

/// What a line of Rust puts in the header: its public item, or the names after `// In the header:`.
fn names_for_the_header(line: &str) -> Vec<&str> {
    if let Some(names) = line.strip_prefix("// In the header: ") {
        Vec::from_iter(names.split(' '))
    } else if line.starts_with("pub ") {
        Vec::from_iter(line.split([' ', ':', ';', '(']).find(|word| declared(word).is_some()))
    } else {
        Vec::new()
    }
}

/// The name that a piece of C declares: that of its macro, function or callback, or else the last
/// of ours that it has, as in a `typedef`.
fn declared(code: &str) -> Option<&str> {
    let lines = code.lines().filter(|line| !line.trim_start().starts_with(['/', '*']));
    let ends_a_word = |c: char| !c.is_alphanumeric() && c != '_';
    let words = lines.flat_map(|line| line.split_inclusive(ends_a_word));
    let mut names = words.filter(|word| word.to_lowercase().starts_with("word_ladder_"));
    let is_macro_or_function = |word: &&str| word.starts_with('W') || word.ends_with(['(', ')']);
    let name = names.clone().find(is_macro_or_function).or(names.next_back())?;
    Some(name.trim_end_matches(|c: char| !c.is_alphanumeric()))
}

/// An enum as a macro for each variant. Unlike a C enum, those have a known size.
fn as_macros(paragraph: &str) -> String {
    let mut macros = String::new();
    for line in paragraph.lines().filter_map(|line| line.strip_prefix("  ")) {
        if line.starts_with("//") {
            macros += &format!("{line}\n");
        } else if let Some((name, value)) = line.trim_end_matches(',').split_once(" = ") {
            macros += &format!("#define {name} {value}\n\n");
        }
    }
    macros.trim_end().to_owned()
}
