//! Sets the switch that `src/target.rs` reads, and writes what `codegen/` makes into `OUT_DIR`.

#[cfg(feature = "header")]
#[path = "codegen/header.rs"]
mod header;
#[cfg(feature = "unicode")]
#[path = "codegen/unicode.rs"]
mod unicode;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-env-changed=WORD_LADDER_BARE_METAL");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "none")
        || std::env::var_os("WORD_LADDER_BARE_METAL").is_some()
    {
        println!("cargo::rustc-cfg=bare_metal");
    }

    #[cfg(feature = "unicode")]
    write("properties.rs", &unicode::properties());

    #[cfg(feature = "header")]
    {
        println!("cargo::rerun-if-changed=cbindgen.toml");
        println!("cargo::rerun-if-changed=src");
        for (path, contents) in header::files() {
            write(path, &contents);
        }
    }
}

#[cfg(any(feature = "unicode", feature = "header"))]
fn write(path: &str, contents: &str) {
    let folder = std::env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    let name = std::path::Path::new(path).file_name().expect("a file's path");
    std::fs::write(std::path::Path::new(&folder).join(name), contents)
        .expect("OUT_DIR is writable");
}
