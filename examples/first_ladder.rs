//! The length and all paths from hit to cog.

use word_ladder::{Error, Rules, all_paths, length};

fn main() -> Result<(), Error> {
    let words = ["hot", "dot", "dog", "lot", "log"];
    if let Some(length) = length("hit", "cog", &words, Rules::new())? {
        println!("length {length}");
    }
    for path in all_paths("hit", "cog", &words, Rules::new())?.iter() {
        println!("{}", path.collect::<Vec<_>>().join(" "));
    }
    Ok(())
}
