//! Cleaning, accent folding and a maker's spelling rules.

use std::cell::Cell;

use crate::support::for_all;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use word_ladder::{Cause, Dictionary, Edit, Error, ListOptions, Rules, Solver};

fn read(words: &str, options: &ListOptions<'_>) -> Dictionary<'static> {
    let (dictionary, _) = Dictionary::from_text(words.replace(' ', "\n"), options).unwrap();
    Dictionary::from_owned_image(dictionary.to_image().unwrap()).unwrap()
}

#[test]
fn a_list_and_its_queries_are_respelled_alike() {
    for (accents, rules, given, clean) in [
        (true, "", "Père", "pere"),
        (true, "", "ёж", "еж"),
        (true, "", "काम", "काम"),
        (true, "", "ΛΌΓΟΣ", "λογος"),
        (true, "ñ=ñ", "CAN\u{303}ÓN", "cañon"),
        (true, "n\u{303}=n\u{303}, ", "caña", "caña"),
        (true, "œ=oe,æ=ae", "Œuvré", "oeuvre"),
        (true, "й=й", "Йёж", "йеж"),
        (true, "ij=ĳ", "BÍJ", "bĳ"),
        (true, "e=x,é=y", "eÉè", "xyx"),
        (false, "ß=ss", "STRAẞE", "strasse"),
        (false, "I=ı", "KIZİi", "kızii"),
        (false, "ם=מ", "שלום", "שלומ"),
        (false, "·=", "col·la", "colla"),
        (false, "'=", "Luna's", "lunas"),
        (false, "ς=σ", "ΟΔΟΣ", "οδοσ"),
        (false, "c=k,ch=č,chh=x", "cachhach", "kaxač"),
        (false, "abcdefgh=z", "aabcdefghh", "azh"),
        (false, "", "İKİ", "iki"),
        (false, "", "I\u{307}ki", "iki"),
        (false, "", "i\u{307}ki\u{307}", "iki"),
        (false, "", "می\u{200C}رود", "میرود"),
        (false, "", "क्\u{200D}ष", "क्ष"),
    ] {
        let dictionary = read(given, &ListOptions::new().fold_accents(accents).spell(rules));
        assert!(dictionary.words().eq([clean]), "{given}: {:?}", dictionary.word(0));
        assert!(dictionary.contains(given) && dictionary.contains(clean), "{given}");
        assert!(
            dictionary
                .with_edit_text(Edit::Hidden, given, &ListOptions::new(), |_| {})
                .unwrap()
                .0
                .is_hidden(clean),
            "{given}"
        );
    }
}

#[test]
fn an_end_that_is_not_listed_is_respelled_too() {
    let dictionary = read("mast", &ListOptions::new().spell("ß=ss"));
    let mut solver = Solver::new(&dictionary).unwrap();
    let mut search = solver.search("Maß", "most", Rules::new()).unwrap();
    assert_eq!(search.next_path().unwrap().to_string(), "mass mast most");
}

#[test]
fn a_query_on_text_is_trimmed_and_one_on_an_array_is_not() {
    for options in [ListOptions::new(), ListOptions::new().keep_case(true)] {
        let dictionary = read("cold cord", &options);
        assert!(
            dictionary.contains("cord ")
                && dictionary.contains("\t cord\u{A0}")
                && !dictionary.contains("co rd")
        );
        let mut solver = Solver::new(&dictionary).unwrap();
        assert_eq!(solver.length("cold ", "word ", Rules::new()), Ok(Some(3)));
        assert_eq!(solver.length(" ", " ", Rules::new()), Err(Error::InvalidWord));
    }
    let array = Dictionary::from_words(["cord", "a\u{200C} "]).unwrap();
    assert!(!array.contains("cord ") && array.contains("a\u{200C} "));
}

#[test]
fn a_bad_rule_is_refused_with_its_number() {
    let too_many =
        Vec::from_iter(('\u{4E00}'..).take(1025).map(|from| format!("{from}=a"))).join(",");
    for (rules, cause, rule, line) in [
        ("ß=ss,ñ", Cause::MalformedRule, 2, None),
        ("=a", Cause::MalformedRule, 1, None),
        ("a=b=c", Cause::MalformedRule, 1, None),
        ("a=1", Cause::MalformedRule, 1, None),
        ("a b=c", Cause::MalformedRule, 1, None),
        ("abcdefghi=z", Cause::MalformedRule, 1, None),
        ("ñ=n,ß=ss,n\u{303}=m", Cause::ContradictoryRule, 3, None),
        ("a=b,b=c", Cause::UnstableRule, 1, None),
        ("x=y,a=aa", Cause::UnstableRule, 2, None),
        ("a=B", Cause::UnstableRule, 1, None),
        ("·=,ij=ĳ", Cause::UnstableRule, 2, Some(2)),
        (&too_many, Cause::TooManyRules, 1025, None),
    ] {
        let refusal =
            Dictionary::from_text("cat\ni·j", &ListOptions::new().spell(rules)).unwrap_err();
        assert_eq!(
            (refusal.cause, refusal.rule, refusal.line),
            (cause, Some(rule), line),
            "{rules}"
        );
    }
    assert!(
        read("一", &ListOptions::new().spell(too_many.rsplit_once(',').unwrap().0)).contains("a")
    );
}

#[test]
fn any_word_that_is_returned_is_found_again_under_any_rules_that_are_accepted() {
    let letters = Vec::from_iter(
        "aAiIİıjnñÑsßéeσςΣ·ĳ\u{301}\u{303}\u{307}\u{323}\u{200C}\u{1100}\u{1161}".chars(),
    );
    let text = |sizes| vec(select(letters.clone()), sizes).prop_map(String::from_iter);
    let rule = (text(1..3), text(0..3)).prop_map(|(from, to)| format!("{from}={to}"));
    let (accepted, refused) = (Cell::new(0), Cell::new(0));
    for_all(
        6000,
        (vec(rule, 0..4), vec(text(1..13), 1..4), any::<[bool; 2]>()),
        |(rules, words, [accents, case])| {
            let rules = rules.join(",");
            let options = ListOptions::new().spell(&rules).fold_accents(accents).keep_case(case);
            let Ok((dictionary, report)) = Dictionary::from_text(words.join("\n"), &options) else {
                return refused.set(refused.get() + 1);
            };
            accepted.set(accepted.get() + usize::from(!rules.is_empty()));
            for word in dictionary.words() {
                let alone = dictionary.with_edit_words(Edit::Common, &[word]).unwrap();
                assert!(
                    alone.words().all(|other| alone.is_common(other) == (other == word)),
                    "{word:?}"
                );
            }
            let found = words.iter().filter(|word| dictionary.contains(word)).count();
            assert!(
                found >= report.words + report.duplicates,
                "each entry is found as it was written"
            );
        },
    );
    assert!(accepted.get() > 500 && refused.get() > 500, "{accepted:?} {refused:?}");
}
