//! Without the tables, what needs them is refused.

use word_ladder::{Cause, Dictionary, Error, ListOptions, Moves, Rules, Solver, length};

#[test]
fn ascii_text_is_read_and_other_text_is_refused() {
    let (dictionary, _) =
        Dictionary::from_text("\u{FEFF}# año\nCat\n", &ListOptions::new()).unwrap();
    assert!(dictionary.contains("CAT"));
    let refusal = Dictionary::from_text("cat\nAÑO\n", &ListOptions::new()).unwrap_err();
    assert_eq!((refusal.cause, refusal.line), (Cause::NeedsUnicode, Some(2)));
}

#[test]
fn an_image_answers_for_its_listed_words_in_any_script() {
    let dictionary = Dictionary::from_image(include_bytes!("../frozen/version-1.img")).unwrap();
    let mut solver = Solver::new(&dictionary).unwrap();
    assert_eq!(solver.length("кит", "кот", Rules::new()), Ok(Some(2)));
    assert_eq!(solver.length("КИТ", "кот", Rules::new()), Err(Error::NeedsUnicode));
    assert_eq!(solver.avoid(&["КИТ"]), Err(Error::NeedsUnicode));
}

#[test]
fn arrays_work_in_any_script() {
    assert_eq!(length("кот", "мир", &["кит", "кир"], Rules::new()), Ok(Some(4)));
}

#[test]
fn a_dictionary_that_needs_a_feature_that_is_off_is_refused() {
    for image in
        [&include_bytes!("../frozen/version-2.img")[..], include_bytes!("../frozen/version-3.img")]
    {
        assert_eq!(Dictionary::from_image(image).err(), Some(Error::NeedsFeature));
        assert_eq!(Dictionary::from_trusted_image(image).err(), Some(Error::NeedsFeature));
    }
    let classic = Dictionary::from_words(["cat"]).unwrap();
    assert_eq!(classic.with_moves(Moves::ANAGRAM).err(), Some(Error::NeedsFeature));
    for options in [
        ListOptions::new().spell("c=k"),
        ListOptions::new().moves(Moves::ADD_REMOVE),
        ListOptions::new().tiles("ca"),
        ListOptions::new().keep_spelling(true),
    ] {
        assert_eq!(Dictionary::from_text("cat", &options).unwrap_err().cause, Cause::NeedsFeature);
    }
}
