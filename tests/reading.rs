//! Stated forms, the reader's notes, and tables that a real CSV or JSON writer made.

use crate::support::{for_all, heading_rows, owned};
use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::sample::select;
use word_ladder::{Cause, Dictionary, Edit, Form, ListOptions, NoteKind};

/// The words, and how many entries were left out below the heading.
fn read(text: impl AsRef<[u8]>, options: &ListOptions<'_>) -> Result<(String, usize), Cause> {
    let (words, report) = Dictionary::from_text(&text, options).map_err(|error| error.cause)?;
    Ok((owned(words.words()).join(" "), report.skipped - heading_rows(text, options)))
}

fn notes(text: &str, options: &ListOptions<'_>, kind: NoteKind) -> Vec<String> {
    let mut heard = Vec::new();
    let _ = Dictionary::from_text_noting(text, options, |note| {
        heard.extend((note.kind == kind).then(|| note.text.to_owned()));
    });
    heard
}

#[test]
fn cells_and_code_are_not_mistaken_for_each_other() {
    let tall = format!("word,clue\ncat,\"{}\"\ndog,barks\n", "meow\n".repeat(150));
    for (text, skipped) in [
        ("word,note\ncat,pet\ndog,=UPPER(\"bed\")\n", 0),
        (r#"{"words": ["cat"], "valid": ["dog"], "banned": ["pet", "big"]}"#, 2),
        (r#"[{"word": "cat", "n": 1}, {"word": null, "n": 2}, {"word": "dog", "n": 3}]"#, 1),
        ("clue,word\na pet,cat\n\"# 1 friend\",dog\n", 0),
        ("clue,word\na pet,cat\n\"one; x\ntwo\",dog\n", 0),
        ("#,word,pos\n1,cat,noun\n2,dog,noun\n", 0),
        (&tall, 0),
        ("package words\n\nvar List = []string{\n\"cat\",\n\"dog\",\n}\n", 0),
        (
            "class W\n{\nstatic List<string> Words = new List<string>\n{\n\"cat\", \"dog\"\n};\n}\n",
            0,
        ),
    ] {
        assert_eq!(read(text, &ListOptions::new()), Ok(("cat dog".into(), skipped)), "{text}");
    }
    assert_eq!(read("a = [\"\\u\u{A0}\"]", &ListOptions::new()), Err(Cause::BadJson));
    for text in ["const list = \"cat dog\".split(\" \");", "LIST = %w[\n  cat\n  dog\n].freeze"] {
        assert!(read(text, &ListOptions::new()).is_err(), "{text}");
        assert_eq!(read(text, &ListOptions::new().column("list")), Ok(("cat dog".into(), 0)));
    }
}

#[test]
fn a_stated_form_is_not_guessed() {
    let new = ListOptions::new;
    for (text, options, words) in [
        ("word\ncat\ndog\ncow", new().read(Form::Lines), "cat cow dog word"),
        ("CAT furry, small\nDOG a friend\nCOW big beast", new().column("1"), "cat cow dog"),
        ("clue,word\n# of legs,dog", new().read(Form::Csv).column("word"), "dog"),
        ("cat,a;b;c\ndog,d;e;f", new().read(Form::Csv).column("1"), "cat dog"),
        ("a,b\tcat\nc,d\tdog", new().read(Form::Tsv).column("2"), "cat dog"),
        ("a,b,c\ncat,cot,x y\ndog,dot,z", new().columns(&["a", "B"]), "cat cot dog dot"),
        ("cold,\ncord,7\nsum,3", new().read(Form::Csv).column("1"), "sum cold cord"),
        ("a,b\ncat,dog\n,cow\n,hen\n,pig", new().read(Form::Csv).column("a"), "cat"),
        ("pets\ncat\ndog", new().header(true), "cat dog"),
        ("cat: a pet (small); dog", new().read(Form::Words), "a cat dog pet small"),
        ("a\u{1B}", new().read(Form::Exact), "a\u{1B}"),
        ("0101\n\n# A\nACGT", new().read(Form::Exact), "# A 0101 ACGT"),
    ] {
        assert_eq!(read(text, &options), Ok((words.into(), 0)), "{text}");
    }
    assert_eq!(read("cat, dog", &new().read(Form::Json)), Err(Cause::BadJson));
    assert_eq!(read("cat", &new().read(Form::Source)), Err(Cause::BadJson));
    assert_eq!(read("1", &new().read(Form::Exact).fold_accents(true)), Err(Cause::ExactAndCleaned));
}

#[test]
fn a_list_of_marks_may_have_its_form_stated_too() {
    let exact = ListOptions::new().read(Form::Exact);
    let (locks, _) = Dictionary::from_text("0101\n0102", &exact).unwrap();
    let (locks, _) = locks.with_edit_text(Edit::Hidden, "0102", &exact, |_| {}).unwrap();
    assert!(locks.is_hidden("0102") && !locks.is_hidden("0101"));
}

#[test]
fn the_notes_show_the_reading() {
    let (text, guessed) = ("word;hint\ncat;a pet\n10th;a place\ndog;a friend", ListOptions::new());
    assert_eq!(notes(text, &guessed, NoteKind::Form), ["cells parted by semicolons"]);
    assert_eq!(notes(text, &guessed, NoteKind::Heading), ["word", "hint"]);
    assert_eq!(notes(text, &guessed, NoteKind::Column), ["word"]);
    assert_eq!(notes(text, &guessed, NoteKind::LeftOut), ["10th"]);
    let mistyped = ListOptions::new().column("wort");
    assert_eq!(notes(text, &mistyped, NoteKind::MissingColumn), ["wort"]);
    assert_eq!(notes(text, &mistyped, NoteKind::PossibleColumn), ["word"]);
    let clues = "cold\tnot hot\tfrio\ncord\ta thin rope\tcuerda";
    assert_eq!(notes(clues, &guessed, NoteKind::PossibleColumn), ["1", "3"]);
    assert_eq!(notes(clues, &guessed, NoteKind::FirstCell), ["cold", "frio"]);
}

/// Words, each with two other cells that hold whatever could mislead a reader.
fn rows() -> impl Strategy<Value = Vec<(String, [String; 2])>> {
    let pieces = [
        "a pet",
        "x",
        "7",
        " ",
        ",",
        ";",
        "|",
        "\t",
        "\"",
        "\n",
        "\r\n",
        "# ",
        "=f(\"b\")",
        "['y']",
        "é",
    ];
    let cell = vec(select(pieces.to_vec()), 0..4).prop_map(|pieces| pieces.concat());
    (btree_set("[b-hñ]{2,5}", 1..12), vec([cell.clone(), cell], 12))
        .prop_map(|(words, cells)| words.into_iter().zip(cells).collect())
}

fn words_of(rows: &[(String, [String; 2])]) -> Result<(String, usize), Cause> {
    let words = Dictionary::from_words(Vec::from_iter(rows.iter().map(|row| &row.0))).unwrap();
    Ok((owned(words.words()).join(" "), 0))
}

#[test]
fn words_come_back_from_a_csv_writer() {
    let forms = select(vec![(b',', Form::Csv), (b'\t', Form::Tsv)]);
    for_all(2000, (rows(), forms, 0..3_usize), |(rows, (separator, form), place)| {
        let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
        let header = ("word".to_owned(), ["note".to_owned(), "hint".to_owned()]);
        for (word, others) in [&header].into_iter().chain(&rows) {
            let mut cells = Vec::from_iter(others);
            cells.insert(place, word);
            writer.write_record(cells).unwrap();
        }
        let text = String::from_utf8(writer.into_inner().unwrap()).unwrap();
        let options = ListOptions::new().read(form).column("word");
        assert_eq!(read(&text, &options), words_of(&rows), "{text:?}");
    });
}

#[test]
fn words_come_back_from_a_json_writer() {
    for_all(2000, (rows(), any::<bool>()), |(rows, is_pretty)| {
        let records = serde_json::Value::from_iter(
            rows.iter()
                .map(|(word, [a, z])| serde_json::json!({"a": a, "word": word, "z": [z, 1]})),
        );
        let text = if is_pretty { format!("{records:#}") } else { records.to_string() };
        assert_eq!(read(&text, &ListOptions::new().column("word")), words_of(&rows), "{text}");
        // The arrays may hold words too.
        let unasked = read(&text, &ListOptions::new());
        assert!([words_of(&rows), Err(Cause::WordsBesideText)].contains(&unasked), "{text}");
    });
}
