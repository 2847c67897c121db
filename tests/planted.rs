//! Words are planted in documents of many shapes, among other lists, fields, notes and titles. Each
//! document gives just those words, or is refused with advice that gives them.

use std::collections::BTreeSet;

use proptest::collection::btree_set;
use proptest::sample::select;
use word_ladder::{Dictionary, Edit, Form, ListOptions, NoteKind};

use crate::support::for_all;

struct Parts {
    words: Vec<String>,
    /// Words that are not wanted. None is among `words`.
    others: Vec<String>,
    /// For the list or the field of the words.
    name: &'static str,
    other_name: &'static str,
    note: &'static str,
    title: &'static str,
}

struct Document {
    text: String,
    /// Each has some of the words. Where it has two names, a refusal may offer either.
    columns: Vec<[String; 2]>,
    has_header: bool,
}

fn named(text: String, names: &[&str]) -> Document {
    let columns = names.iter().map(|&name| [name.into(), name.into()]).collect();
    Document { text, columns, has_header: false }
}

fn array(words: &[String]) -> String {
    format!("{words:?}")
}

fn each(words: &[String], between: &str, write: impl Fn(usize, &str) -> String) -> String {
    Vec::from_iter(words.iter().enumerate().map(|(index, word)| write(index, word))).join(between)
}

impl Parts {
    fn other(&self, index: usize) -> &str {
        &self.others[index % self.others.len()]
    }

    fn halves(&self) -> [String; 2] {
        let (first, second) = self.words.split_at(self.words.len() / 2);
        [array(first), array(second)]
    }

    fn sheet(
        &self,
        separator: &str,
        has_header: bool,
        beside: impl Fn(usize) -> String,
    ) -> Document {
        let rows = each(&self.words, "\n", |n, word| {
            format!("{n}{separator}{word}{separator}{}", beside(n))
        });
        let Self { name, other_name, title, .. } = self;
        let heading = format!("{title}\nid{separator}{name}{separator}{other_name}\n");
        let text = if has_header { heading + &rows } else { rows };
        Document { text, columns: vec![[(*name).into(), "2".into()]], has_header }
    }
}

const SHAPES: [fn(&Parts) -> Document; 22] = [
    |p @ Parts { name, other_name, note, .. }| {
        let (words, others) = (array(&p.words), array(&p.others));
        named(
            format!(r#"{{"about": "{note}", "{other_name}": {others}, "{name}": {words}}}"#),
            &[name],
        )
    },
    |p @ Parts { name, other_name, .. }| {
        let (words, others) = (array(&p.words), array(&p.others));
        named(
            format!(r#"{{"data": {{"{name}": {words}}}, "meta": {{"{other_name}": {others}}}}}"#),
            &[name],
        )
    },
    |p @ Parts { name, .. }| {
        let [first, second] = p.halves();
        named(format!(r#"{{"{name}": {first}, "starters": {second}}}"#), &[name, "starters"])
    },
    |p @ Parts { name, other_name, .. }| {
        let record =
            |n, word: &str| format!(r#"{{"{other_name}": "{}", "{name}": "{word}"}}"#, p.other(n));
        named(format!("[{}]", each(&p.words, ",\n", record)), &[name])
    },
    |p @ Parts { name, note, .. }| {
        let record = |n, word: &str| {
            format!(r#""{n}": {{"{name}": "{word}", "n": {n}, "about": "{note}"}}"#)
        };
        named(format!("{{{}}}", each(&p.words, ",\n", record)), &[name])
    },
    |p @ Parts { name, other_name, .. }| {
        let record = |n, word: &str| {
            format!(r#"{{"{name}": "{word}", "{other_name}": ["{}"]}}"#, p.other(n))
        };
        named(each(&p.words, "\n", record), &[name])
    },
    |p| {
        named(
            format!(
                "{{{}}}",
                each(&p.words, ",", |n, word| format!(r#""{word}": "{}""#, p.other(n)))
            ),
            &["keys"],
        )
    },
    |p @ Parts { other_name, .. }| {
        let entry =
            |n, word: &str| format!(r#""{word}": {{"n": {n}, "{other_name}": "{}"}}"#, p.other(n));
        named(format!("{{{}}}", each(&p.words, ",", entry)), &["keys"])
    },
    |p @ Parts { name, .. }| {
        let cells = each(&p.words, ",", |n, word| format!(r#""{n}": "{word}""#));
        let counts = each(&p.words, ",", |n, _| format!(r#""{n}": {n}"#));
        named(format!(r#"{{"count": {{{counts}}}, "{name}": {{{cells}}}}}"#), &[name])
    },
    |p| {
        let rows = each(&p.words, ",", |n, word| format!(r#"["{}", "{word}"]"#, p.other(n)));
        named(format!(r#"{{"rows": [{rows}]}}"#), &["2"])
    },
    |p @ Parts { name, other_name, note, .. }| {
        let (words, others) = (array(&p.words), array(&p.others));
        named(
            format!(
                "\"\"\"\nLevel 7: {note}\n\"\"\"\n{other_name} = {others}\nwith open(path) as f:\n    {name} = {words}\n"
            ),
            &[name],
        )
    },
    |p @ Parts { name, .. }| named(format!("{name} = {}\n", p.halves().join(" + ")), &[name]),
    |p @ Parts { name, .. }| {
        let [first, second] = p.halves();
        named(format!("{name} = {first}\nprint(\"ready\")\n{name}.extend({second})\n"), &[name])
    },
    |p @ Parts { name, other_name, .. }| {
        let (words, others) = (p.words.join(" "), array(&p.others));
        named(
            format!("const {other_name} = {others};\nconst {name} = \"{words}\".split(\" \");\n"),
            &[name],
        )
    },
    |p @ Parts { name, other_name, .. }| {
        let set = each(&p.words, ", ", |_, word| format!("\"{word}\": true"));
        let others = each(&p.others, ", ", |_, word| format!("\"{word}\""));
        named(
            format!(
                "var B = Book{{\n {other_name}: []string{{{others}}},\n {name}: map[string]bool{{{set}}},\n}}\n"
            ),
            &[name],
        )
    },
    |p @ Parts { name, note, .. }| {
        let words = each(&p.words, ", ", |_, word| format!("\"{word}\""));
        named(format!("// {note}\nconst std::vector<std::string> {name}{{{words}}};\n"), &[name])
    },
    |p @ Parts { name, other_name, .. }| {
        named(
            format!(
                "{other_name} = {}\n{name} = %w[\n{}\n]\n",
                array(&p.others),
                p.words.join("\n")
            ),
            &[name],
        )
    },
    |p @ Parts { name, .. }| {
        named(format!("```json\n{{\"{name}\": {}}}\n```\n", array(&p.words)), &[name])
    },
    |p| p.sheet(",", true, |n| p.other(n).into()),
    |p| p.sheet(";", true, |n| if n % 3 == 0 { p.note.into() } else { String::new() }),
    |p| p.sheet("\t", false, |_| p.note.into()),
    |p| p.sheet(";", false, |n| format!("{};", p.other(n))),
];

fn words_of(dictionary: &Dictionary<'_>) -> BTreeSet<String> {
    dictionary.words().map(String::from).collect()
}

#[test]
fn planted_words_are_read_or_the_advice_reads_them() {
    let lists = (btree_set("[b-h]{3,7}", 12..60), btree_set("[p-z]{3,7}", 1..40));
    let name = select(&["words", "valid", "word", "pool", "text", "headword", "wordList"][..]);
    let other_name = select(&["hues", "wordClass", "praiseWords", "bad_words", "tags"][..]);
    let note = select(&["rude word", "A list of words.", "see the other word list"][..]);
    let title = select(&["My word list", "Spelling: week 3"][..]);
    let inputs = (select(&SHAPES[..]), lists, name, other_name, note, title);
    for_all(4000, inputs, |(shape, (planted, others), name, other_name, note, title)| {
        let (words, others) = (Vec::from_iter(planted.clone()), Vec::from_iter(others));
        let Document { text, columns, has_header } =
            shape(&Parts { words, others, name, other_name, note, title });

        let mut offered = Vec::new();
        let mut offers_every_word = false;
        let read =
            Dictionary::from_text_noting(&text, &ListOptions::new(), |note| match note.kind {
                NoteKind::PossibleColumn => offered.push(note.text.to_owned()),
                NoteKind::PossibleForm => offers_every_word = true,
                _ => {}
            });
        if let Ok((dictionary, _)) = read {
            return assert_eq!(words_of(&dictionary), planted, "{text}");
        }

        assert!(!offered.iter().any(|column| planted.contains(column)), "{offered:?} for {text}");
        assert!(!offers_every_word || !text.contains([' ', '{', '=']), "{text}");
        let chosen = Vec::from_iter(columns.iter().map(|names| {
            let name = names.iter().find(|name| offered.contains(name));
            name.unwrap_or_else(|| panic!("{names:?} is not among {offered:?} for {text}")).as_str()
        }));
        let advised = ListOptions::new().columns(&chosen).header(has_header);
        let (dictionary, _) = Dictionary::from_text(&text, &advised)
            .unwrap_or_else(|refusal| panic!("{refusal} with {chosen:?} for {text}"));
        assert_eq!(words_of(&dictionary), planted, "{chosen:?} for {text}");
    });
}

#[test]
fn a_list_that_hides_or_removes_loses_no_word() {
    let (all, _) = Dictionary::from_text("cord gold bold total", &ListOptions::new()).unwrap();
    let shown_after = |edit, text: &str| {
        let (edited, _) = all.with_edit_text(edit, text, &ListOptions::new(), |_| {}).ok()?;
        Some(Vec::from_iter(edited.words().filter(|word| !edited.is_hidden(word))).join(" "))
    };
    for edit in [Edit::Hidden, Edit::Hide, Edit::Remove] {
        for text in [
            "Cord\ngold\nbold\ntotal",
            "Words to hide\nCORD\ngold\nbold\ntotal",
            "Cord gold\nbold cord\ntotal",
            "cord\ngold,1\nbold,2\ntotal,3",
            "word,note\ncord,rude word\ngold,\nbold,\ntotal,",
            r#"{"allowed": ["gold"], "banned": ["cord", "gold", "bold", "total"]}"#,
        ] {
            assert!(shown_after(edit, text).is_none_or(|shown| shown.is_empty()), "{text}");
        }
        assert_eq!(shown_after(edit, "Cord\ngold\nbold").as_deref(), Some("total"));
        assert_eq!(
            shown_after(edit, "word,note\ncord,rude word\ngold,\nbold,").as_deref(),
            Some("total")
        );
    }
}

#[test]
fn a_list_is_left_only_if_its_new_words_are_few() {
    let words = |first: char, count: usize| {
        let letter = |n: usize| char::from(b'a' + (n % 26) as u8);
        array(&Vec::from_iter(
            (0..count).map(|n| format!("{first}{}{}", letter(n), letter(n / 26))),
        ))
    };
    let skipped = |taken: usize, other: String| {
        let text = format!("pool = {}\nhues = {other}", words('a', taken));
        Dictionary::from_text(text, &ListOptions::new()).ok().map(|(_, report)| report.skipped)
    };
    assert_eq!(skipped(31, words('b', 3)), Some(3));
    assert_eq!(skipped(30, words('b', 3)), None);
    assert_eq!(skipped(600, words('b', 31)), Some(31));
    assert_eq!(skipped(600, words('b', 32)), None);
    assert_eq!(skipped(100, words('a', 99).to_uppercase()), Some(99));
}

#[test]
fn every_word_is_offered_only_where_that_gives_the_list() {
    for (text, words) in [
        ("cat horse\nsheep ox", Some("ox cat horse sheep")),
        ("cat/dog/horse", Some("cat dog horse")),
        ("cold\tnot hot\ncord\ta thin rope", None),
        ("pets = ['cat'] # mine\nhues = ['red']", None),
        ("English,Spanish\ncat,gato\ndog,perro", None),
    ] {
        let mut is_offered = false;
        let read = Dictionary::from_text_noting(text, &ListOptions::new(), |note| {
            is_offered |= note.kind == NoteKind::PossibleForm;
        });
        assert!(read.is_err(), "{text}");
        let (every, _) =
            Dictionary::from_text(text, &ListOptions::new().read(Form::Words)).unwrap();
        let advised = is_offered.then(|| Vec::from_iter(every.words()).join(" "));
        assert_eq!(advised.as_deref(), words, "{text}");
    }
}
