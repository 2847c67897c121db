//! With the `header` feature, generates `word_ladder.h` in `OUT_DIR`. `make header` copies it to
//! `include/`, and a test fails if the two differ.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "header")]
    generate_header();
}

#[cfg(feature = "header")]
fn generate_header() {
    use std::env::var;

    println!("cargo::rerun-if-changed=cbindgen.toml");
    println!("cargo::rerun-if-changed=src/capi");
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
    cbindgen::Builder::new()
        .with_config(config)
        .with_src("src/capi/mod.rs")
        .generate()
        .expect("cbindgen reads src/capi")
        .write_to_file(var("OUT_DIR").expect("Cargo sets OUT_DIR") + "/word_ladder.h");
}
