//! Single words: their letters, their clean form and their hash.

pub(crate) mod clean;
pub(crate) mod fingerprint;
#[cfg(feature = "unicode")]
pub(crate) mod unicode;
pub(crate) mod word;
