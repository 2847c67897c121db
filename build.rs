//! With the `header` feature, generates `word_ladder.h` in `OUT_DIR`. `make header` copies it to
//! `include/`, and a test, which includes this file, fails if that is out of date.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-changed=cbindgen.toml");
    #[cfg(feature = "header")]
    {
        println!("cargo::rerun-if-changed=src/capi");
        let directory = std::env::var("OUT_DIR").expect("Cargo sets OUT_DIR");
        header().write_to_file(directory + "/word_ladder.h");
    }
}

#[cfg(any(feature = "header", test))]
pub(crate) fn header() -> cbindgen::Bindings {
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
}
