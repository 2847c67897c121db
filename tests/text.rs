//! A text gives the same dictionary as its clean form, or it is refused with a cause and a line.

use std::collections::BTreeSet;

use crate::support::{for_all, heading_rows, owned};
use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::sample::select;
use unicode_normalization::UnicodeNormalization;
use word_ladder::{
    Cause, Dictionary, Edit, Error, ListOptions, MAX_TEXT_SIZE, Rules, Solver, TextReport,
};

fn read(text: impl AsRef<[u8]>, options: &ListOptions<'_>) -> (BTreeSet<String>, TextReport) {
    let (dictionary, report) = Dictionary::from_text(&text, options)
        .unwrap_or_else(|error| panic!("{error} in {:?}", String::from_utf8_lossy(text.as_ref())));
    (dictionary.words().map(String::from).collect(), report)
}

/// `skipped` is what the report counts beyond the rows of the heading.
#[track_caller]
fn assert_reads(text: &str, words: &str, skipped: usize) {
    let (found, report) = read(text, &ListOptions::new());
    assert_eq!(
        (found, report.skipped - heading_rows(text, &ListOptions::new())),
        (words.split(' ').map(String::from).collect(), skipped),
        "{text:?}"
    );
}

#[track_caller]
fn assert_refused(text: impl AsRef<[u8]>, cause: Cause, line: usize) {
    let refusal =
        Dictionary::from_text(&text, &ListOptions::new()).map(|(words, _)| owned(words.words()));
    let shown = String::from_utf8_lossy(text.as_ref());
    assert_eq!(
        refusal.map_err(|error| (error.cause, error.line.unwrap_or(0))),
        Err((cause, line)),
        "{shown:?}"
    );
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn titles_and_headers_never_become_words() {
    for text in [
        "My word list\ncat\ndog\ncow",
        "Farm animals\nMade in 2024 by the club\n\ncat\ndog\ncow",
        "Animals, sorted by size\ncat\ndog\ncow",
        "Farm animals\n============\ncat\ndog\ncow",
        "Farm animals\n\ncat dog\ncow",
        "three letter words:\ncat dog cow",
        "My word list\ncat dog cow",
        "My word list\ncat, dog, cow",
        "word,count\ncat,1\ndog,2\ncow,3",
        "animal count\ncat 4\ndog 4\ncow 4",
        "word,count\ncat,\ndog,2\ncow,3",
        "word,%\ncat,1\ndog,2\ncow,3",
        "Top 3 animals;;\n;;\nrank;animal;share\n1;cat;0,5\n;;\n2;dog;1,5e-3\n3;cow;",
        "Animals,\nname,legs\ncat,4\ndog,4\ncow,4",
        "word,notes\ncat,\ndog,\ncow,",
        "| word | n |\n|---|---|\n| cat | 1 |\n| dog | 2 |\n| cow | 3 |",
        "Word\ncat\ndog\ncow",
        "word\nCAT\nDOG\nCOW",
        "Animals\n\ncat\ndog\ncow",
        "animals:\n- cat\n- dog\n- cow",
        "farm animals\ncat\ndog\ncow",
        "animals\ncat 1\ndog 2\ncow 3",
        "sep=;\nword;n\ncat;1\ndog;2\ncow;3",
        "animal legs\ncat 4\ndog 4\ncow 4",
        ",animal\n0,cat\n1,dog\n2,cow",
        "word\ncat\ndog\ncow",
    ] {
        assert_reads(text, "cat dog cow", 0);
    }
    for text in [
        "3\ncat\ndog\ncow",
        "cat,1\ndog,2\ncow,3\nTotal,6\n\n",
        "word,n\ncat,1\ndog,2\nword,n\ncow,3",
    ] {
        assert_reads(text, "cat dog cow", 1);
    }
    assert_reads("Animals\ncat\ndog", "cat dog", 0);
    assert_reads("Farm animals\ncat dog cow\npig hen fox", "cat dog cow pig hen fox", 0);
    assert_refused("easy,medium,hard\ncat,bird,horse\ndog,fish,mouse\n", Cause::WordsBesideText, 1);
}

#[test]
fn a_header_is_the_first_row_that_can_be_one_and_is_counted() {
    assert_reads("word,pos\nword,noun\nward,noun", "word ward", 0);
    assert_reads("word,reason\ndrat,swear word\ngold,grim\nbold,grim", "drat gold bold", 0);
    assert_reads("Words, with notes\nword,count\ncat,1\ndog,2", "cat dog", 0);
    assert_refused("word,noun\nward,noun\nhorse,noun\nrun,verb", Cause::WordsBesideText, 1);
    let (_, report) = read("Farm animals\n\nword,count\ncat,1\n10th,2", &ListOptions::new());
    assert_eq!((report.skipped, report.first_skipped_line), (3, Some(1)));
}

#[test]
fn a_count_may_follow_its_word_in_any_way() {
    for text in
        ["cat 10\ndog\t5\ncow  4", "cat 1,200\ndog 1,100\ncow 950", "cat: 12\ndog:7\ncow : 3"]
    {
        assert_reads(text, "cat dog cow", 0);
    }
    let short_header = "Count\tShare\n1.\tcat\t90\n2.\tdog\t40";
    assert_eq!(
        Vec::from_iter(read(short_header, &ListOptions::new().column("2")).0),
        ["cat", "dog"]
    );
}

#[test]
fn a_total_is_the_last_row_that_holds_something() {
    for rows in [1, 2000] {
        let table = "cat,1\r\n".repeat(rows);
        assert_reads(&format!("{table}Total,9\r\n,\r\n---\r\n# end\r\n"), "cat", 1);
        assert_reads(&format!("{table}Total,9\ndog,2\nTotal,9"), "cat dog total", 1);
    }
}

#[test]
fn a_first_word_that_could_be_a_label_or_a_name_is_kept() {
    assert_reads("word\nwore\ngore", "word wore gore", 0);
    assert_reads("WORD\nLIST", "word list", 0);
    assert_reads("word,5\nlist,4", "word list", 0);
    assert_reads("Abel\nable\nAda\naxle", "abel able ada axle", 0);
    assert_reads("word\nwords\nwork", "word words work", 0);
    assert_reads("cat\n\ndog\ncow", "cat dog cow", 0);
    assert_reads("cat,\ndog,2\ncow,\npig,4\nhen,5", "cat dog cow pig hen", 0);
}

#[test]
fn a_header_may_name_the_column_of_words() {
    for text in [
        "word,pos,meaning\ncat,noun,\"small, \"\"furry\"\"\"\ndog,noun,loyal\ncow,,",
        "Word\tSpanish\ncat\tgato\ndog\tperro\ncow\t5\" vaca",
        "Words, with notes\nrank;note;word\n1;a pet;cat\n;;\n2;;\" dog \"\n3;n/a;cow",
        "word,count\ncat,NaN\ndog,2\ncow,#DIV/0!",
    ] {
        assert_reads(text, "cat dog cow", 0);
    }
    assert_reads("word,wore,gore\ncore,care,cart", "word wore gore core care cart", 0);
    assert_refused("note,word\na pet,cat\nbig, loyal,dog", Cause::BrokenRow, 3);
    assert_reads("word,note\ncat,pet\ndog,\"big\nloyal,true\"", "cat dog", 0);
    assert_reads("note;word\n\"a\r\npet\r\n\";cat\nloyal;dog", "cat dog", 0);
}

#[test]
fn other_entries_are_skipped_whole() {
    for entry in ["10th", "a&m", "luna's", "x-ray", "42", "😀", "Ⅷ", "ⓐ", "\u{301}a"] {
        assert_reads(&format!("cat\n{entry}\ndog"), "cat dog", 1);
    }
    assert_reads("cat\nice cream\ndog\ncatch 22\ncow", "cat dog cow", 2);
    assert_reads("cat\t1\nice cream\t2\ncatch 22\t3\n7\t4\ndog\t5\ncow\t6", "cat dog cow", 3);
    assert_reads("cat, \"ice cream\", dog, cow, 7", "cat dog cow", 2);
    assert_reads("cat luna's dog 10th cow", "cat dog cow", 2);
    assert_reads(r#"["cat", "ice cream", "", "a\"b", "a\u0000", "dog", "cow"]"#, "cat dog cow", 3);
    assert_reads("cat # a pet\ndog // another", "cat dog", 0);
}

#[test]
fn a_last_row_labelled_total_is_dropped_in_any_case() {
    for table in [
        "Cat;1;0,25\nDog;2;0,5\nTotal;3;",
        "CAT 1000\nDOG 234\nTOTAL 1234",
        "cat,33.3%\ndog,66.6%\ntotal,100%",
    ] {
        assert_reads(table, "cat dog", 1);
    }
}

#[test]
fn a_stray_quote_is_refused_before_it_can_take_other_words_in() {
    assert_refused("cat\t9\n\"\t8\ndog\t7\n\"\t6\ncow\t3", Cause::BrokenRow, 2);
    assert_refused("word,size\ncat,\"5 inch\ndog,big\ncow,\"huge\"", Cause::BrokenRow, 2);
    assert_refused("word\tkind\ncat\tpet\ncow\t\"\ndog\t\"\npig\tfarm", Cause::BrokenRow, 3);
    assert_refused("a\tb\tword\nx\ty\tcat\n\"\t\"\tcow", Cause::BrokenRow, 3);
    assert_reads("word,tags\ncat,['noun']\nreturn,['verb']", "cat return", 0);
}

#[test]
fn json_of_many_shapes_gives_its_words_and_no_key() {
    for text in [
        r#"{"cat": 1, "dog": true, "cow": "a large animal"}"#,
        r#"{"cat": {"count": 1}, "dog": {"count": 2}, "cow": {"count": 3}}"#,
        r#"{"name": "pets", "version": 2, "words": ["cat", "dog", "cow"]}"#,
        r#"{"data": {"wordList": ["cat", "dog", "cow"]}}"#,
        r#"{"answers": ["cat"], "allowed": ["dog", "cow"]}"#,
        r#"{"3": ["cat", "dog"], "4": {"cow": 1}}"#,
        r#"{"c": ["cat", "cow"], "d": ["dog"]}"#,
        r#"[{"id": 1, "word": "cat", "pos": "noun"}, {"word": "dog"}, {"word": "cow", "n": 3}]"#,
        r#"[{"length": 3, "words": ["cat", "dog", "cow"]}]"#,
        "{\"word\": \"cat\"}\n{\"word\": \"dog\"}\n{\"word\": \"cow\"}",
        r#"[["cat", -2.5e-3], ["dog", 1], ["cow", null]]"#,
        r#"[["rank", "word", "pos"], [1, "cat", "n"], [2, "dog", "n"], [3, "cow", "n"]]"#,
        "[\"cat\"]\n[\"dog\", \"cow\",]",
        r#"{"words": "cat dog cow"}"#,
        r#"{"1": {"text": "cat", "n": 5}, "2": {"text": "dog", "n": 3}, "3": {"text": "cow"}}"#,
        "```json\n[\"cat\", \"dog\", \"cow\"]\n```",
    ] {
        assert_reads(text, "cat dog cow", 0);
    }
    assert_reads(r#"{"words": ["cat"], "bannedWords": ["dog"]}"#, "cat", 1);
    assert_reads(r#"{"pets": ["cat"], "banned": ["dog", "cow"]}"#, "cat", 2);
    assert_reads(r#"{"cold": {"freq": 1}, "word": {"freq": 3}}"#, "cold word", 0);
    assert_reads(r#"[{"word": "cat", "note": "\ud83d"}, {"word": "\ud83d"}]"#, "cat", 1);
    assert_reads(r#"{"": 1, "cat": 2}"#, "cat", 1);
    assert_reads("[\n\"# pets\", \"cat\"]", "cat", 1);
    for text in [
        r#"{"words": ["cat"], "tags": ["pets"]}"#,
        r#"{"cat": ["pet"], "dog": ["hound"]}"#,
        r#"{"cat": "gato", "dog": "perro"}"#,
        r#"{"easy": "cold cord card", "hard": "ward warm worm"}"#,
        r#"[{"start": "cat", "end": "dog"}, {"start": "cow", "end": "pig"}]"#,
        r#"[["cat", "gato"], ["dog", "perro"]]"#,
    ] {
        assert_refused(text, Cause::WordsBesideText, 1);
    }
    let nested = |depth| format!("{}\"cat\"{}", "[".repeat(depth), "]".repeat(depth));
    assert_reads(&nested(32), "cat", 0);
    assert_refused(nested(33), Cause::TooDeep, 1);
    assert_refused("[".repeat(1 << 20), Cause::TooDeep, 1);
}

#[test]
fn source_code_gives_the_strings_of_its_arrays_and_no_name() {
    for text in [
        "import x from 'lib';\n// it's = ['old']\nexport const WORDS: string[] = [\n  'cat', /* 'hen', */\n  \"dog\", `cow`,\n] as const;",
        "const size = 3, words = new Set(['cat', 'dog']);\nconst valid = ['cow'];\nmodule.exports = { words };",
        "const letters = ['a', 'b'], pets = ['cat', 'dog', 'cow'];",
        "function pets() { return new Set(['cat', 'dog', 'cow']); }",
        "export default ['cat', 'dog', 'cow']",
        "const list = { 3: ['cat', 'dog', 'cow'] };",
        "\"\"\"Pets.\"\"\"\nLANG = 'en'\nwords = ('cat', 'dog',  # 'hen'\n 'cow')\nif n == 3: pass",
        "words = {'cat', 'dog', 'cow'}",
        "pub static WORDS: &[&'static str] = &[\"cat\", \"dog\", \"cow\"];",
        "let words = vec![\"cat\", \"d\\u006fg\", \"cow\"];",
        "#include <stddef.h>\nconst char *words[N] = {\"cat\", \"dog\", \"cow\", NULL};\nint n = sizeof(words);",
        "std::vector<std::string> words{\"cat\", \"dog\", \"cow\"};",
        "import x from 'lib'\nel.addEventListener('keydown', f)\npool = {'cat': 1, 'dog': 2, 'cow': 3}",
        "WORDS = \"\"\"\ncat\ndog cow\n\"\"\".split()",
        "'cat', 'dog', 'cow'",
        "'cat',\n'dog',\n'cow',",
    ] {
        assert_reads(text, "cat dog cow", 0);
    }
    assert_reads("WORDS = ['cat', 'dog', 'luna\\'s', 'a\\xf1o']\nBANNED = ['red']", "cat dog", 3);
    assert_refused("char words[][3] = {\n'C','A','T',\n'D','O','G',\n};", Cause::BadJson, 1);
    assert_refused("defmodule Pool do\n  [\n    %{word: \"cat\"}\n  ]\nend", Cause::BadJson, 2);
    assert_refused("x = 1\nwords = ['cat' 'dog']", Cause::BadJson, 2);
}

#[test]
fn the_caller_may_name_the_column_or_the_field() {
    let words = |text: &str, column| {
        let read = Dictionary::from_text(text, &ListOptions::new().column(column));
        read.map(|(words, _)| owned(words.words()).join(" ")).map_err(|refusal| refusal.cause)
    };
    for (text, column) in [
        ("Pets\nenglish;French\nchat;cat\nchien;dog", "FRENCH"),
        ("cat\ta small pet\ndog\tit barks", "1"),
        ("id,word,note\n1,hen,cat\n2,cow,dog", "3"),
        ("12  cat noun\n7 dog noun", "2"),
        ("animals\ncat\ndog", "animals"),
        (r#"[{"en": "cat", "fr": "chat"}, {"en": "dog", "fr": "chien"}]"#, "en"),
        (r#"{"3": ["cat", "dog"], "4": ["bird"]}"#, "3"),
        (r#"[["chat", "cat"], ["chien", "dog"]]"#, "2"),
        ("words = ['hen']\npets = ['cat', 'dog']", "pets"),
    ] {
        assert_eq!(words(text, column).as_deref(), Ok("cat dog"), "{text}");
        for missing in ["german", "9", "0", ""] {
            assert_eq!(words(text, missing), Err(Cause::NoSuchColumn), "{missing:?} in {text}");
        }
    }
}

#[test]
fn neither_the_separator_nor_the_case_changes_what_a_table_gives() {
    let cell = prop_oneof![
        4 => "[b-h]{3,4}",
        2 => "[0-9]{1,2}",
        1 => select(&["", "word", "count", "total", "note", "ice cream", "\"a, b; c\"", "\"two\nlines\""][..]).prop_map(String::from),
    ];
    let tables = (2..5_usize).prop_flat_map(move |width| vec(vec(cell.clone(), width), 1..9));
    for_all(3000, (tables, any::<bool>()), |(mut rows, has_header)| {
        // A text in the first cell makes the separator certain.
        rows.iter_mut().for_each(|row| {
            row[0] = format!("x{}", row[0].replace(|c: char| !c.is_ascii_lowercase(), ""))
        });
        if has_header {
            rows[0][0] = "word".into();
        }
        let outcome = |separator: &str, case: fn(&str) -> String| {
            let text = case(&Vec::from_iter(rows.iter().map(|row| row.join(separator))).join("\n"));
            let read = Dictionary::from_text(text, &ListOptions::new());
            read.ok().map(|(words, report)| (owned(words.words()), report))
        };
        let wanted = outcome(",", str::to_owned);
        for separator in [",", ";", "\t", "|", ", ", " | "] {
            assert_eq!(outcome(separator, str::to_owned), wanted, "{separator:?}");
            assert_eq!(outcome(separator, str::to_uppercase), wanted, "{separator:?} in capitals");
        }
    });
}

#[test]
fn a_separator_within_quotes_parts_nothing() {
    assert_reads("cat,\"1; 2\"\ndog,\"3; 4\"", "cat dog", 0);
    assert_reads("word,note\ncat,\"a; b\"", "cat", 0);
    assert_reads("note, word\n\"a, b\", cat\n  \"c, d\", dog", "cat dog", 0);
}

#[test]
fn the_report_counts_and_places_what_was_left_out() {
    let (_, report) = read("# list\r\ncat\rCAT\n\n10th\r\nAbel\ndog\n", &ListOptions::new());
    assert_eq!(
        (report.words, report.duplicates, report.skipped, report.first_skipped_line),
        (3, 1, 1, Some(5))
    );
}

#[test]
fn rows_past_the_sample_are_held_to_the_same_layout() {
    assert_reads(
        &("cat\n".repeat(2000) + "ice cream\n# note\n\u{A0}dog\u{3000}\nЁж"),
        "cat dog ёж",
        1,
    );
    assert_refused("cat\t1\n".repeat(2000) + "dog\tnoun\t2", Cause::WordsBesideText, 2001);
}

#[test]
fn case_folds_letter_for_letter() {
    assert_reads("Straße\nSTRAẞE\nΟΔΟΣ\nοδος\nΣΟΦΌΣ\nılık\nǅ", "straße οδος σοφός ılık ǆ", 0);
    assert_reads("हिन्दी\n\u{1112}\u{1161}\u{11AB}\n한\n\u{212B}", "हिन्दी 한 å", 0);
}

#[test]
fn the_options_keep_case_or_skip_capitals() {
    let text = "Tee\ntee\nÉté\niPod\ne\u{301}te\u{301}";
    let words = |options: &ListOptions<'_>| Vec::from_iter(read(text, options).0);
    assert_eq!(words(&ListOptions::new().keep_case(true)), ["Tee", "iPod", "tee", "Été", "été"]);
    assert_eq!(words(&ListOptions::new().skip_capitalized(true)), ["tee", "été"]);

    let (dictionary, _) = Dictionary::from_text(text, &ListOptions::new().keep_case(true)).unwrap();
    assert!(dictionary.contains("E\u{301}té") && !dictionary.contains("TEE"));
}

#[test]
fn query_words_are_cleaned_before_their_lengths_are_compared() {
    let (dictionary, _) = Dictionary::from_text("ano\nuno", &ListOptions::new()).unwrap();
    let mut solver = Solver::new(&dictionary).unwrap();
    let mut search = solver.search("AN\u{303}O", "Una", Rules::new()).unwrap();
    assert_eq!(search.next_path().unwrap().to_string(), "año ano uno una");
    let longest = "E\u{301}".repeat(1024);
    assert_eq!(solver.length(&longest, "é".repeat(1024), Rules::new()), Ok(Some(1)));
    assert_eq!(solver.length(&(longest + "e"), "a", Rules::new()), Err(Error::LimitExceeded));
}

#[test]
fn encodings_are_never_guessed() {
    assert_refused(b"cat\r\ncot\ra\xF1o", Cause::NotUtf8, 3);
    assert_refused(utf16("cat\nкот\n", u16::to_le_bytes), Cause::Binary, 1);
    assert_refused(utf16("cat\ncot\n", u16::to_be_bytes), Cause::Binary, 1);
    assert_refused(b"\xFF\xFEa\0\n\0\0\xD8a\0", Cause::BadUtf16, 2);
    assert_refused(b"\xFF\xFEa\0b", Cause::BadUtf16, 1);
    assert_refused(b"\xFF\xFE\0\0a\0\0\0", Cause::Binary, 1);
    assert_reads("IRMÃ\u{A0}\nNÃO\n\u{1A}", "irmã não", 0);
}

#[test]
fn other_formats_are_refused_by_name() {
    for file in
        [&b"PK\x03\x04\x14\0xl/workbook.xml"[..], b"\x89PNG\r\n\x1A\n", b"%PDF-1.4\n%\xE2\xE3\n"]
    {
        let refusal = Dictionary::from_text(file, &ListOptions::new()).unwrap_err();
        assert!(refusal.to_string().ends_with("saved as plain text in UTF-8"), "{refusal}");
    }
    let pdf = "%PDF-1.4\n1 0 obj\n<< /Type /Catalog /Pages 2 0 R >>\nendobj\n";
    assert!(Dictionary::from_text(pdf, &ListOptions::new()).is_err());
    assert_refused("cat\n\u{1B}[1mdog", Cause::Binary, 2);
    assert_refused("3\ncat/SM\ncot\nhi", Cause::Hunspell, 1);
    assert_refused("cat/SM\ncot/S\nhi", Cause::MostlyNotWords, 1);
    assert_refused("SET UTF-8\nTRY abc\nSFX S Y 1\nSFX S 0 s .", Cause::Ambiguous, 1);
    assert_refused("Here you are:\n```json\n[\"cat\", \"dog\"]\n```", Cause::Markup, 2);
    assert_refused("\n{\\rtf1 cat}", Cause::Markup, 2);
    assert_refused("<ul>\n<li>\ncat\n</li>", Cause::Markup, 1);
    for json in ["\"cat\",\n1]", "\"cat\"\n\"dog\"]", "\n\"cat\"", "\"cat\"\n]]", "]\ncat"] {
        assert_refused(format!("[{json}"), Cause::BadJson, 2);
    }
    assert_refused("x=1\n".repeat(20) + "end", Cause::MostlyNotWords, 1);
}

#[test]
fn a_first_row_with_a_bad_count_is_no_second_header() {
    let text = "word,count\ncat,NaN\ndog,3\nhorse,4\nox,5";
    let (read, _) = Dictionary::from_text(text, &ListOptions::new()).unwrap();
    assert!(read.words().eq(["ox", "cat", "dog", "horse"]));
}

#[test]
fn words_beside_other_text_are_refused() {
    for text in [
        "cat\ta small animal\ndog\ta loyal one",
        "cat\tgato\ndog\tperro",
        "cat,gato\ndog,perro\ncow,vaca",
        "cat;gato;\ndog;perro;",
        "cat,noun,12\nrun,verb,7",
        "id,pos,meaning\ncat,noun,pet\nrun,verb,hurry",
        "cat,\"a small, furry animal\"\ndog,\"a loyal one\"",
        "It was late, and the cat sat on the mat.\nThe dog slept by the door.",
    ] {
        assert_refused(text, Cause::WordsBesideText, 1);
    }
    for text in [
        "cat gato\ndog perro",
        "cat: small furry animal\ndog: loyal friend",
        "cat - small furry animal\ndog - loyal friend",
        "cat (noun) small animal\ndog (noun) loyal friend",
        "cat a small animal\ndog the loyal friend",
        "cat noun pet\ndog noun friend\ncow noun beast",
        "ant small insect\nbat night flier\ncat furry pet\n\
         dog loyal friend\neel long fish\nfox red hunter",
    ] {
        assert_refused(text, Cause::Ambiguous, 1);
    }
}

#[test]
fn a_layout_that_cannot_be_told_is_refused() {
    assert_refused("farm animals\n\ncat dog cow pig hen", Cause::Ambiguous, 1);
    assert_refused("cat\nice cream\ndog\nhot dog", Cause::Ambiguous, 2);
    assert_refused(
        "English,Spanish,French\ncat,gato,chat\ndog,perro,chien",
        Cause::WordsBesideText,
        2,
    );
}

#[test]
fn a_text_with_no_words_is_refused() {
    for text in ["", "\u{FEFF}", " \n\n", "# only this", "[]", "word,count\n", "rank\tword\tshare"]
    {
        assert_refused(text, Cause::NoWords, 0);
    }
    assert_refused("\n1\n2", Cause::Numbers, 2);
    let names = Dictionary::from_text("CAT\nDOG", &ListOptions::new().skip_capitalized(true));
    assert_eq!(names.unwrap_err().cause, Cause::AllCapitalized);
    assert_refused("1033\n".repeat(99), Cause::Numbers, 1);
}

#[test]
fn limits_are_exact() {
    for letter in ["a", "я", "e\u{301}"] {
        assert_eq!(read(letter.repeat(1024), &ListOptions::new()).1.words, 1);
        assert_refused(format!("cat\n{}", letter.repeat(1025)), Cause::WordTooLong, 2);
    }
    assert_eq!(read(format!("q{}", "\u{301}".repeat(30)), &ListOptions::new()).1.words, 1);
    assert_refused(format!("q{}", "\u{301}".repeat(31)), Cause::WordTooLong, 1);
    assert_refused(vec![0; MAX_TEXT_SIZE + 1], Cause::TooLarge, 0);
}

#[test]
fn cleaning_any_one_character_twice_changes_nothing() {
    let mut text = String::new();
    ('A'..='\u{2FA1D}').filter(|c| c.is_alphabetic()).for_each(|c| text.extend(['q', c, '\n']));
    let (once, _) = read(text, &ListOptions::new());
    assert!(once.iter().all(|word| unicode_normalization::is_nfc(word)));
    assert!(read(Vec::from_iter(once.iter().cloned()).join("\n"), &ListOptions::new()).0 == once);
}

/// The ways to lay a list out.
const FORMS: [fn(&[String]) -> String; 19] = [
    |words| words.join("\n"),
    |words| format!("# mine\n\n{}\n// end", words.join(" \u{A0}\n\n\t")),
    |words| format!("Club word list (2024)\n\n{}", words.join("\n")),
    |words| words.join("\n\u{FEFF}"),
    |words| words.join(" "),
    |words| words.join(", "),
    |words| Vec::from_iter(words.chunks(3).map(|line| line.join(","))).join(",\n"),
    |words| rows(words, |n, word| format!("{word}\t{n}")),
    |words| rows(words, |n, word| format!("{n:>5}. {word}")),
    |words| "word,count\n".to_owned() + &rows(words, |n, word| format!("\"{word}\",\"1,{n:03}\"")),
    |words| {
        "rank;entry;share\n;;\n".to_owned() + &rows(words, |n, word| format!("{n};{word};0,{n}"))
    },
    |words| {
        "word\thint\n".to_owned()
            + &rows(words, |n, word| format!("{word}\t\"line {n},\nand more\""))
    },
    |words| format!("{{{}}}", rows(words, |n, word| format!("\"{word}\": {n},"))),
    |words| {
        format!("[{}]", rows(words, |n, word| format!("{{\"n\": {n}, \"word\": \"{word}\"}},")))
    },
    |words| format!("[{}]", rows(words, |n, word| format!("[\"{word}\", {n}],"))),
    |words| format!("{{\"words\": [\"{}\"]}}", words.join("\", \"")),
    |words| format!("export const list = [\n  '{}',\n];", words.join("',\n  '")),
    |words| format!("[\n  \"{}\"\n]", words.join("\",\n  \"")),
    |words| {
        let escape = |word: &String| {
            String::from_iter(word.encode_utf16().map(|unit| format!("\\u{unit:04x}")))
        };
        format!("[\"{}\"]", Vec::from_iter(words.iter().map(escape)).join("\",\""))
    },
];

fn rows(words: &[String], row: fn(usize, &str) -> String) -> String {
    words.iter().enumerate().map(|(n, word)| row(n, word) + "\n").collect()
}

#[test]
fn any_list_in_any_form_reads_back_the_same() {
    let words = prop_oneof![
        btree_set("[b-h]{2,6}|[b-dñéő]{2,5}|[а-кёй]{2,5}", 3..25),
        btree_set("[中文𠀀]{2,3}", 3..25)
    ];
    let saving = (any::<bool>(), any::<bool>(), select(&["\n", "\r\n", "\r"][..]), 0..4);
    let inputs = (words, select(&FORMS[..]), saving);
    for_all(3000, inputs, |(words, form, (upper, decomposed, line_end, encoding))| {
        let respell = |word: &String| {
            let word = if upper { word.to_uppercase() } else { word.clone() };
            if decomposed { word.nfd().collect() } else { word }
        };
        let text = form(&Vec::from_iter(words.iter().rev().map(respell))).replace('\n', line_end);
        let marked = format!("\u{FEFF}{text}");
        let bytes = match encoding {
            0 => text.into_bytes(),
            1 => marked.into_bytes(),
            2 => utf16(&marked, u16::to_le_bytes),
            _ => utf16(&marked, u16::to_be_bytes),
        };
        let (found, report) = read(&bytes, &ListOptions::new());
        assert_eq!((found, report.skipped), (words, heading_rows(&bytes, &ListOptions::new())));
    });
}

#[test]
fn composing_agrees_with_the_reference() {
    let parts = vec(
        "[aeouAαωếǻㅎ하ொেཱི]|[\u{300}-\u{345}]|\
         [\u{1112}\u{1161}\u{11AB}\u{BC6}\u{BBE}\u{9BE}\u{958}]",
        0..12,
    );
    for_all(3000, parts, |parts| {
        let word = format!("a{}", parts.concat());
        assert_eq!(
            read(&word, &ListOptions::new().keep_case(true)).0,
            [word.nfc().collect()].into()
        );
    });
}

#[test]
fn ranks_in_alphabetical_order_are_refused() {
    let words = Vec::from_iter(('a'..='t').map(|letter| format!("{letter}at")));
    let dictionary = Dictionary::from_words(&words).unwrap();
    let refusal = |words: &[String]| {
        dictionary
            .with_edit_text(Edit::Ranks, words.join("\n"), &ListOptions::new(), |_| {})
            .err()
            .map(|refusal| refusal.cause)
    };
    assert_eq!(refusal(&words), Some(Cause::Alphabetical));
    assert_eq!(
        refusal(&[&words[..5], &["éta".into(), "Fab".into()], &words[5..]].concat()),
        Some(Cause::Alphabetical)
    );
    assert_eq!(refusal(&[&words[1..], &words[19..]].concat()), None, "19 may be so by chance");
    assert_eq!(refusal(&[&words[5..], &words[..5]].concat()), None);
}

#[test]
fn a_header_with_only_empty_rows_below_reads_as_the_header_alone() {
    let words = |text: &str| {
        let read =
            Dictionary::from_text(text, &ListOptions::new()).map_err(|refusal| refusal.cause);
        read.map(|(dictionary, _)| owned(dictionary.words()))
    };
    for below in ["\n\n", "\n,\n", "\n\n\n"] {
        assert_eq!(words(&format!("word,part of speech{below}")), words("word,part of speech"));
    }
}
