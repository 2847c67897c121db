//! Games on a small image, in place and with no heap: five letters of English need about 3 KB of
//! RAM.
//!
//! This is the engine of `libword_ladder_small.a`. A program that uses only this module links none
//! of the general search and no Unicode tables, whatever the crate's features.
//!
//! ```
//! use word_ladder::small;
//!
//! // On a host. `word-ladder compile --small --letters 4` writes the same bytes.
//! let image = word_ladder::Dictionary::english().with_lengths(&[4])?.without_links()?.to_image()?;
//!
//! // On the board.
//! let dictionary = small::Dictionary::from_image(&image)?;
//! let mut buffer = [0; 2048];
//! let mut game = small::Game::new_in(&dictionary, "cold", "warm", &mut buffer)?.expect("a ladder");
//! assert_eq!((game.play("CORD")?, game.to_go()), (None, Some(3)));
//! while let Some(hint) = game.hint() {
//!     game.play(hint)?;
//! }
//! assert!(game.words().eq(["cold", "cord", "card", "ward", "warm"]));
//! # Ok::<(), word_ladder::Error>(())
//! ```

// Each file uses only those before it:
// - `alphabet` turns letters into codes and back, and `forms` turns what a player types into
//   letters.
// - `shelf` holds the words of one length, and finds a word's neighbours.
// - `layout` finds those parts in an image, and `limits` says which images the engine can play.
// - `dictionary` opens an image, and looks words up.
// - `labels` is the search's memory, and `search` finds the way from a word to the end.
// - `game` keeps a ladder in the caller's buffer. Its rules are in `play.rs`, outside this folder.
//
// Nothing here may panic, even on a forged image: each read has a harmless default.

mod alphabet;
mod dictionary;
mod forms;
mod game;
mod labels;
mod layout;
mod limits;
mod search;
mod shelf;
mod text;

pub use self::dictionary::{DICT_BUFFER_SIZE, Dictionary};
pub use self::game::{Game, HANDLE_SIZE};
pub(crate) use self::layout::{PackedImage, option};
pub use self::limits::Limit;
pub(crate) use self::shelf::{Mark, PackedShelf, Shape};
pub use self::text::Text;
