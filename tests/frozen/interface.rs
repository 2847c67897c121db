//! Uses every public item of the crate. Only ever add to this file.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::FusedIterator;
use std::ops::ControlFlow;

use word_ladder::{
    Cause, Dictionary, Error, Fault, Hints, Longest, MAX_LETTERS, MAX_PATH_WORDS, MAX_TEXT_SIZE,
    MAX_WORDS, Path, Paths, Puzzle, Rules, Search, Solver, Stats, TextError, TextOptions,
    TextReport, Verdict, all_paths, length,
};

const WORDS: [&str; 5] = ["hot", "dot", "dog", "lot", "log"];
const STRICT: Rules = Rules::new().end_must_be_listed(true);
const EXACT: TextOptions = TextOptions::new().keep_case(true).skip_capitalized(false);

#[test]
fn constants_traits_and_variants() {
    fn shared<T: Send + Sync + Debug>() {}
    fn plain<T: Copy + Eq + Hash + Send + Sync + Debug>() {}
    fn error<T: std::error::Error>() {}
    fn words<'a, T: ExactSizeIterator<Item = &'a str> + FusedIterator + Clone + Display>() {}
    fn distinct(items: &[impl Display]) -> usize {
        std::collections::HashSet::<String>::from_iter(items.iter().map(ToString::to_string)).len()
    }
    let _ = [
        shared::<Dictionary>,
        shared::<Solver>,
        shared::<Paths>,
        shared::<Search>,
        shared::<Path>,
        shared::<Hints>,
    ];
    let _ = [
        plain::<Rules>,
        plain::<TextOptions>,
        plain::<TextReport>,
        plain::<TextError>,
        plain::<Cause>,
        plain::<Error>,
    ];
    let _ = [plain::<Verdict>, plain::<Fault>, plain::<Puzzle>, plain::<Stats>, plain::<Longest>];
    let _ = [error::<Error>, error::<TextError>, words::<Path>];

    assert_eq!(
        [MAX_LETTERS, MAX_WORDS, MAX_TEXT_SIZE, MAX_PATH_WORDS],
        [1024, 1 << 24, 1 << 28, 1 << 24]
    );
    assert_eq!((Rules::default(), TextOptions::default()), (Rules::new(), TextOptions::new()));
    assert_eq!(
        (Stats::default().words, TextReport::default().words, Paths::default().count()),
        (0, 0, 0)
    );
    assert_eq!(
        distinct(&[Fault::NotAWord, Fault::WrongLength, Fault::NotOneLetter, Fault::Repeated]),
        4
    );
    let errors = {
        use Error::*;
        [
            InvalidWord,
            LengthMismatch,
            OutOfMemory,
            BufferTooSmall,
            LimitExceeded,
            TooManyPaths,
            BadEncoding,
            UnsupportedFormat,
            NoWords,
            BadImage,
            ImageTooNew,
            NeedsUnicode,
            Cancelled,
        ]
    };
    let causes = {
        use Cause::*;
        [
            NotUtf8,
            BadUtf16,
            DoubleEncoded,
            Binary,
            Hunspell,
            Markup,
            BadJson,
            WordsBesideText,
            Ambiguous,
            MostlyNotWords,
            NoWords,
            TooLarge,
            WordTooLong,
            NeedsUnicode,
            OutOfMemory,
        ]
    };
    assert_eq!((distinct(&errors), distinct(&causes)), (13, 15));
}

#[test]
fn one_shot() -> Result<(), Error> {
    assert_eq!(length("hit", "cog", &WORDS.map(String::from), STRICT)?, None::<usize>);
    let paths: Paths = all_paths("hit", "cog", &WORDS, Rules::new())?;
    assert_eq!(
        (paths.count(), paths.length(), paths.word(1, 2)),
        (2_usize, Some(5_usize), Some("lot"))
    );
    assert_eq!((paths.iter().len(), paths.iter().next().map(|path| path.len())), (2, Some(5)));
    Ok(())
}

#[test]
fn dictionaries() -> Result<(), Error> {
    let (dictionary, report): (Dictionary<'static>, TextReport) =
        Dictionary::from_text(b"at\nCat\ncot\n1", EXACT)?;
    let TextReport { words, duplicates, skipped, first_skipped_line, unlisted, .. } = report;
    assert_eq!((words, duplicates, skipped, first_skipped_line, unlisted), (3, 0, 1, Some(4), 0));
    let TextError { cause, line, .. } = dictionary.with_common_text("").unwrap_err();
    assert_eq!((cause, line), (Cause::NoWords, None));

    let part: Dictionary<'static> = dictionary.with_common_text("cot")?.0.with_letters(3)?;
    let mut image = vec![0; part.image_size()];
    part.write_image(&mut image)?;
    let opened = Dictionary::from_image(&image)?;
    assert_eq!((opened.word_count(), opened.word(0), opened.words().len()), (2, Some("Cat"), 2));
    assert!(opened.contains("Cat") && opened.is_common("cot") && !opened.is_common("Cat"));
    let mut buffer = vec![0; Solver::buffer_size(&opened)];
    assert_eq!(Solver::new_in(&opened, &mut buffer)?.length("Cat", "cot", STRICT)?, None);
    assert_eq!(Solver::new_in(&opened, &mut buffer[1..]).err(), Some(Error::BufferTooSmall));
    Ok(())
}

#[test]
fn solvers() -> Result<(), Box<dyn std::error::Error>> {
    let dictionary = Dictionary::from_words(&WORDS)?.with_common_words(&WORDS[3..])?;
    let mut solver = Solver::new(&dictionary)?;
    let mut search: Search<'_> = solver.search("hit", "cog", Rules::new())?;
    assert_eq!((search.length(), search.count()), (Some(5), 2_u64));
    assert_eq!(search.next_path().and_then(|mut path: Path<'_>| path.nth(2)), Some("dot"));
    assert_eq!(
        search.nth_path(1).map(|path| path.to_string()),
        search.familiar_path().map(|path| path.to_string())
    );
    let mut dot = String::new();
    solver.latest_search().ok_or("no search")?.write_dot(&mut dot)?;
    assert!(dot.starts_with("digraph"));

    solver.avoid(&["lot"])?;
    let hints: Hints<'_> = solver.hints("hot", "cog", Rules::new())?.ok_or("no hints")?;
    assert_eq!((hints.steps(), hints.words().len(), hints.words().next()), (3, 1, Some("dot")));
    assert!(matches!(solver.check(&["hot", "lot"])?, Verdict::Valid { steps: 1, par: 1, .. }));
    assert!(matches!(
        solver.check(&["hot", "x"])?,
        Verdict::Invalid { index: 1, fault: Fault::NotAWord, .. }
    ));
    let Puzzle { start, end, .. } = solver.puzzle(3, 1, 0_u64).ok_or("no puzzle")?;
    assert_eq!((start.min(end), solver.neighbours("cog")?.len()), ("log", 2));

    let Stats { words, edges, components, isolated, largest, .. } = solver.stats(Some(3));
    assert_eq!((words, edges, components, isolated, largest), (5, 6_u64, 1, 0, 5));
    let Longest { steps, start, end, .. } =
        solver.longest(None, |_: usize, _: usize| ControlFlow::Continue(()))?.ok_or("none")?;
    assert!(steps == 2 && start < end);
    assert_eq!(solver.longest(None, |_, _| ControlFlow::Break(())), Err(Error::Cancelled));
    Ok(())
}

#[test]
fn owned_images_iterators_and_small_solvers() -> Result<(), Error> {
    let built = Dictionary::try_from_iter(["cot", "dot"].map(String::from))?;
    let mut image = vec![0; built.image_size()];
    built.write_image(&mut image)?;
    let copy: Dictionary<'static> = Dictionary::from_trusted_image(&image)?.try_clone()?;
    let owned: Dictionary<'static> = Dictionary::from_owned_image(image)?;
    assert!(owned.words().eq(copy.words()));

    let mut buffer = vec![0; Solver::small_buffer_size(&owned)];
    let mut solver = Solver::new_small_in(&owned, &mut buffer)?;
    assert_eq!(solver.length("cat", "dog", Rules::new())?, Some(4));

    let paths = all_paths("cat", "dot", &["cot"], Rules::new())?;
    let mut each: word_ladder::PathsIter<'_> = (&paths).into_iter();
    let path: Option<word_ladder::PathWords<'_>> = each.next();
    assert!(path.is_some_and(|path| path.eq(["cat", "cot", "dot"])) && each.len() == 0);
    Ok(())
}

#[test]
fn marks_distances_and_series() -> Result<(), Box<dyn std::error::Error>> {
    use word_ladder::{Distances, Format, GradedPuzzle, Obstacle, Series, SeriesOptions};

    let plain = Dictionary::from_words(&["hot", "dot", "dog", "lot", "log"])?;
    let marked = plain.with_hidden_words(&["dog"])?.with_ranked_words(&["log", "lot"])?;
    assert!(marked.is_hidden("dog") && marked.rank("lot") == Some(2_usize));
    assert_eq!(plain.with_hidden_text("dot")?.0.with_ranked_text("dot")?.1.words, 1);

    let mut solver = Solver::new(&marked)?;
    assert_eq!(
        solver.search("hit", "cog", Rules::new().show_hidden(true))?.difficulty(),
        Some(69_u32)
    );
    assert_eq!(solver.obstacle("hot", "dug", Rules::new())?, Some(Obstacle::Hidden));
    let obstacles = [
        Obstacle::EndNotListed,
        Obstacle::StartIsolated,
        Obstacle::EndIsolated,
        Obstacle::Apart,
        Obstacle::Avoided,
    ];
    assert!(obstacles.iter().all(|obstacle| !obstacle.to_string().is_empty()));
    let distances: Distances<'_> = solver.distances("hit")?;
    assert_eq!((distances.steps_to("dog"), distances.words().nth(1)), (Some(3), Some(("hot", 1))));
    assert!(solver.latest_distances().is_some());

    let go_on = |_: usize, _: usize| ControlFlow::Continue(());
    let options = SeriesOptions::new(1..=2).letters(3).seed(1_u64).max_solutions(9_u64);
    assert_eq!(Series::new(&marked, &options.clone().start("dog")).err(), Some(Error::NotOffered));
    assert_eq!(Series::new(&marked, &SeriesOptions::new(0..=0)).err(), Some(Error::InvalidOption));
    let mut series = Series::new(&plain, &options.end("hot"))?;
    series.set_ends(&["dot"])?;
    series.set_ends_text("dot\ndog\nlot")?;
    series.add_used("hot", "dot")?;
    series.add_used_text("hot lot")?;
    assert_eq!(series.pool_size(go_on)?, 1_u64);
    let GradedPuzzle { start, end, steps, solutions, difficulty, ladder, .. } =
        series.next_puzzle(go_on)?.ok_or("none")?;
    assert_eq!((start, end, steps, solutions, difficulty), ("dog", "hot", 2_usize, 1_u64, 44_u32));
    assert_eq!(ladder, ["dog", "dot", "hot"]);
    for format in [Format::Json, Format::Csv] {
        assert_eq!(series.write(1, format, &mut String::new(), go_on)?, 0);
    }
    assert_ne!(Cause::Alphabetical, Cause::NotPairs);
    Ok(())
}

#[test]
fn moves_and_spelling() -> Result<(), Box<dyn std::error::Error>> {
    use word_ladder::{ListOptions, MAX_RULE_LETTERS, MAX_SPELLING_RULES, Moves};

    let options = ListOptions::from(TextOptions::new())
        .keep_case(false)
        .skip_capitalized(false)
        .fold_accents(true);
    let options = options.spell("ß=ss").moves(Moves::ADD_REMOVE | Moves::ANAGRAM);
    let (dictionary, _) = Dictionary::from_text_with("maß\nàs", &options)?;
    assert!(dictionary.moves().contains(Moves::ANAGRAM) && dictionary.words().eq(["as", "mass"]));
    assert_eq!(dictionary.with_moves(Moves::default())?.moves(), Moves::CHANGE);
    let refusal = Dictionary::from_text_with("a", &ListOptions::new().spell("a")).unwrap_err();
    assert_eq!((refusal.cause, refusal.rule), (Cause::MalformedRule, Some(1_usize)));
    let refusal = Dictionary::from_text_with("a", &ListOptions::new().column("b")).unwrap_err();
    assert!(refusal.cause == Cause::NoSuchColumn && refusal.cause != Cause::TooDeep);
    assert_eq!((MAX_SPELLING_RULES, MAX_RULE_LETTERS), (64_usize, 8_usize));
    let causes =
        [Cause::ContradictoryRule, Cause::UnstableRule, Cause::TooManyRules, Cause::NeedsFeature];
    let faults = [Fault::NotAddOrRemove, Fault::NotAnagram, Fault::NotChangeOrAnagram];
    let texts = causes
        .map(|cause| cause.to_string())
        .into_iter()
        .chain(faults.map(|fault| fault.to_string()));
    assert_eq!(std::collections::BTreeSet::from_iter(texts).len(), 7);
    assert_eq!(Error::NeedsFeature.to_string(), Cause::NeedsFeature.to_string());
    Ok(())
}

#[test]
fn a_distance_table() -> Result<(), Error> {
    let dictionary =
        Dictionary::from_words(&["cat", "cot", "dot"])?.with_distance_table(9999_usize)?;
    let word_ladder::TableCoverage { words, bytes, words_in_all, bytes_for_all, .. } =
        dictionary.table_coverage()?;
    assert_eq!(dictionary.with_lengths(&[2_usize, 3])?.word_count(), 3);
    assert_eq!((words, words_in_all, bytes as u64), (3_usize, 3_usize, bytes_for_all));
    Ok(())
}

#[test]
fn stated_reading_and_letters() -> Result<(), Box<dyn std::error::Error>> {
    use word_ladder::{Form, ListOptions, MAX_RULES, Note, NoteKind};

    let options = ListOptions::new().read(Form::Csv).columns(&["a", "b"]);
    let options = options.tiles("sz").graphemes(true).keep_spelling(true);
    let mut left_out = Vec::new();
    let hear = |Note { kind, line, text, .. }: Note<'_>| {
        if kind == NoteKind::LeftOut {
            left_out.push((line, text.to_owned()));
        }
    };
    let (dictionary, _) = Dictionary::from_text_noting("a,b\nSzem,nem\nsem,4x4", &options, hear)?;
    assert_eq!(left_out, [(Some(3_usize), "4x4".into())]);
    let mut letters = Vec::new();
    dictionary.split("szem", |shown: &str, clean: &str| letters.push([shown, clean].concat()))?;
    assert_eq!(letters, ["Szsz", "ee", "mm"]);

    assert_eq!(MAX_RULES, 1024_usize);
    let _ = [Form::Lines, Form::Tsv, Form::Json, Form::Source, Form::Exact];
    let _ = [NoteKind::Form, NoteKind::Heading, NoteKind::Column];
    let _ = [NoteKind::PossibleColumn, NoteKind::MissingColumn];
    let _ = [Cause::Spreadsheet, Cause::Picture, Cause::Archive, Cause::Numbers];
    let _ = [Cause::ExactAndCleaned, Cause::BadTile];
    Ok(())
}

#[test]
fn edits_checks_and_other_ladders() -> Result<(), Box<dyn std::error::Error>> {
    use word_ladder::{Cheapest, Cost, Edit, ExactOptions, LeftOut, List, ListOptions};
    use word_ladder::{MAX_EXACT_STEPS, Obstacle, Series, SeriesOptions};

    let first =
        Dictionary::from_words(&["cot", "cut", "qat"])?.with_edit_words(Edit::Remove, &["qat"])?;
    let (dictionary, _) =
        first.with_edit_text(Edit::Add, "cat dat dot", &ListOptions::new(), |_| {})?;
    assert_eq!(dictionary.list(List::Words, Some(3_usize))?, ["cat", "cot", "cut", "dat", "dot"]);
    let _ = [Edit::Common, Edit::Hidden, Edit::Ranks, Edit::Ends, Edit::Hide];
    let _ = [List::Common, List::Hidden, List::Ranks, List::Ends];

    let (mut solver, rules) = (Solver::new(&dictionary)?, Rules::new().common_only(true));
    let cost = |_: &str, to: &str| if to == "cot" { Cost::Forbidden } else { Cost::Of(1_u32) };
    let Cheapest { cost, words, .. } = solver.cheapest("cat", "dot", rules, cost)?.ok_or("none")?;
    assert_eq!((cost, words), (2_u64, vec!["cat", "dat", "dot"]));
    assert_eq!(
        solver.cheapest("cat", "dot", rules, |_, _| Cost::Cancel).err(),
        Some(Error::Cancelled)
    );
    let options = ExactOptions::new(3_usize).via("cut").no_shortcuts(false);
    let (found, go_on) =
        (|_: &[&str]| ControlFlow::Continue(()), |_: usize, _: usize| ControlFlow::Continue(()));
    assert_eq!(solver.exact_ladders("cat", "dot", rules, options, found, go_on)?, 1_u64);
    assert_eq!(MAX_EXACT_STEPS, 1000_usize);
    let verdict = solver.check_puzzle(Some("cot"), None, &["cat", "dat"])?;
    assert!(matches!(verdict, Verdict::Invalid { index: 0, fault: Fault::WrongStart, .. }));
    let _ = (Fault::WrongEnd, Obstacle::Uncommon);

    let options = SeriesOptions::new(1..=1).difficulty(99..=100).spacing(1_usize);
    let mut series = Series::new(&dictionary, &options)?;
    assert!(series.next_puzzle(go_on)?.is_none());
    let LeftOut { by_difficulty, by_spacing, .. } = series.left_out();
    assert_eq!((by_difficulty, by_spacing), (6_u64, 0_u64));
    Ok(())
}
