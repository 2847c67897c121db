//! Any bytes are read or refused, and what is read is clean: reading it again changes nothing.
#![no_main]

use word_ladder::{Dictionary, Form, ListOptions, Series, SeriesOptions};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((flags, text)) = input.split_last() else { return };
    let few = Dictionary::from_words(["cat", "cot", "a b"]).unwrap();
    _ = Series::new(&few, &SeriesOptions::new(1..=1)).unwrap().add_used_text(text);

    let rules = ["", "ñ=ñ,ß=ss", "ij=ĳ,·=,\u{301}=", "I=ı,ς=σ"][usize::from(flags >> 6)];
    let options =
        ListOptions::new().keep_case(flags & 1 != 0).fold_accents(flags & 4 != 0).spell(rules);
    let options = match flags >> 3 & 7 {
        6 => options.keep_spelling(true),
        7 => options.tiles("sz,é").graphemes(true),
        _ => options,
    };
    let stated = options.clone().skip_capitalized(flags & 2 != 0);
    let stated = match flags >> 3 & 7 {
        0 => stated.columns(&["word", "2"]),
        1 => stated.read(Form::Csv).column("1"),
        2 => stated.read(Form::Lines),
        3 => stated.read(Form::Source),
        4 => stated.header(true),
        5 if flags & 2 != 0 => stated.read(Form::Words),
        _ => stated,
    };
    let (dictionary, report) = match Dictionary::from_text(text, &stated) {
        Ok(read) => read,
        Err(refusal) => {
            return assert!(refusal.line.is_none_or(|line| (1..=text.len() + 1).contains(&line)));
        }
    };
    assert_eq!(report.words, dictionary.word_count());
    assert_eq!(report.skipped > 0, report.first_skipped_line.is_some());
    assert!(dictionary.words().all(|word| dictionary.contains(word)));

    // Escaped JSON, since no layout has to be told.
    let escape =
        |word: &str| String::from_iter(word.encode_utf16().map(|unit| format!("\\u{unit:04x}")));
    let json = format!(
        "{{\"words\": [\"{}\"]}}",
        Vec::from_iter(dictionary.words().map(escape)).join("\",\"")
    );
    let (again, _) =
        Dictionary::from_text(json, &options.read(Form::Json).column("words")).unwrap();
    assert!(again.words().eq(dictionary.words()));
});
