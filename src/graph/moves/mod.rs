//! What a step is. Each move is a file that answers three questions: whether it joins two words,
//! which listed words it joins to a word that is not listed, and which groups it makes in a list.

pub(crate) mod change;
mod groups;
