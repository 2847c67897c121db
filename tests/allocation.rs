//! Every allocation may fail, and a prepared query makes none.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ops::Range;
use std::ptr::null_mut;

use crate::support::c::*;
use crate::support::families;
use word_ladder::{Dictionary, Edit, Game, ListOptions};

thread_local! {
    static MADE: Cell<usize> = const { Cell::new(0) };
    static LIVE: Cell<isize> = const { Cell::new(0) };
    /// The bytes that are allocated, and the most that ever were.
    static HELD: Cell<(isize, isize)> = const { Cell::new((0, 0)) };
    /// The allocations that fail, by their number.
    static FAILING: Cell<(usize, usize)> = const { Cell::new((0, 0)) };
}

fn hold(bytes: isize) {
    let (now, most) = HELD.get();
    HELD.set((now + bytes, most.max(now + bytes)));
}

struct Faulty;

// SAFETY: it is the system's allocator, but for returning null at times.
unsafe impl GlobalAlloc for Faulty {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let (first, end) = FAILING.get();
        if (first..end).contains(&MADE.replace(MADE.get() + 1)) {
            return null_mut();
        }
        LIVE.set(LIVE.get() + 1);
        hold(layout.size() as isize);
        // SAFETY: by the caller.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        LIVE.set(LIVE.get() - 1);
        hold(-(layout.size() as isize));
        // SAFETY: by the caller.
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Faulty = Faulty;

/// The result, and how many allocations were asked for. Nothing may be left allocated.
fn with_failing<R>(failing: Range<usize>, call: impl FnOnce() -> R) -> (R, usize) {
    let live = LIVE.get();
    MADE.set(0);
    FAILING.set((failing.start, failing.end));
    let result = call();
    FAILING.set((0, 0));
    assert_eq!(LIVE.get(), live, "leaked, with {failing:?} failing");
    (result, MADE.get())
}

/// Fails each allocation of a C call in turn, once and from then on.
fn fail_each(free: unsafe extern "C" fn(Handle), call: impl Fn(&mut Handle) -> i32) {
    let call_and_free = || {
        let mut handle = null_mut();
        let status = call(&mut handle);
        // SAFETY: it is null or the handle that `call` made.
        unsafe { free(handle) };
        status
    };
    let (status, made) = with_failing(0..0, call_and_free);
    assert!(status == 0 && made > 0);
    for failing in (0..made).flat_map(|n| [n..n + 1, n..usize::MAX]) {
        assert_eq!(with_failing(failing.clone(), call_and_free).0, -5, "with {failing:?} failing");
    }
}

#[test]
fn calls_on_arrays_survive_each_failed_allocation() {
    // Exact sketches, others, and gaps.
    for case in [
        families::hypercube(3, 4),
        families::long_words(9),
        families::biclique(80),
        families::funnel(200),
    ] {
        let (array, ends) = (Array::new(&case.words), Array::new([&case.start, &case.end]));
        let (words, count, start, end) =
            (array.pointers.as_ptr(), case.words.len(), ends.pointers[0], ends.pointers[1]);
        // SAFETY: the arrays outlive the calls.
        unsafe {
            fail_each(word_ladder_paths_free, |_| {
                word_ladder_length(start, end, words, count, 0, &mut 0)
            });
            fail_each(word_ladder_paths_free, |out| {
                word_ladder_all_paths(start, end, words, count, 0, out)
            });
            fail_each(word_ladder_dict_free, |out| {
                word_ladder_dict_from_words(words, count, 0, out)
            });
        }
    }
}

#[test]
fn calls_on_text_and_dictionaries_survive_each_failed_allocation() {
    let mut texts: Vec<Vec<u8>> = [
        "cat\ncot\nat",
        "cat cot dot\ndog hog hot",
        "word,n\ncat,1\ncot,2",
        "Pets\n\nword;note\ncat;\"a\nb\"\ncot;c",
        "words = {3: [('cat', 1), ('cot', 2)]}",
        "[\"cat\", \"c\\u006ft\"]",
    ]
    .map(Vec::from)
    .into();
    texts.push("\u{FEFF}cat\ncot".encode_utf16().flat_map(u16::to_le_bytes).collect());
    texts.push(format!("cat\nКит\na{}", "\u{301}\u{323}".repeat(15)).into());
    let (image, common) = (
        Dictionary::from_words(["cat", "cot", "dot"]).unwrap().to_image().unwrap(),
        Array::new(["cat"]),
    );
    let (mut plain, mut dict) = (null_mut(), null_mut());
    // SAFETY: the texts, the image and the two dictionaries outlive the calls.
    unsafe {
        let free = word_ladder_dict_free;
        assert_eq!(word_ladder_dict_from_image(image.as_ptr(), image.len(), &mut plain), 0);
        assert_eq!(
            word_ladder_dict_with_edit_words(plain, COMMON, common.pointers.as_ptr(), 1, &mut dict),
            0
        );
        for (text, size) in texts.iter().map(|text| (text.as_ptr(), text.len())) {
            fail_each(free, |out| word_ladder_dict_from_text(text, size, 0, null_mut(), out));
            fail_each(free, |out| {
                word_ladder_dict_with_edit_text(
                    dict,
                    COMMON,
                    text,
                    size,
                    null_mut(),
                    null_mut(),
                    out,
                )
            });
        }
        fail_each(free, |out| word_ladder_dict_from_image(image.as_ptr(), image.len(), out));
        fail_each(free, |out| {
            word_ladder_dict_with_edit_words(dict, COMMON, common.pointers.as_ptr(), 1, out)
        });
        for edit in [HIDDEN, RANKS] {
            fail_each(free, |out| {
                word_ladder_dict_with_edit_words(dict, edit, common.pointers.as_ptr(), 1, out)
            });
        }
        fail_each(free, |out| {
            word_ladder_dict_with_edit_text(
                dict,
                RANKS,
                b"cot\ncat".as_ptr(),
                7,
                null_mut(),
                null_mut(),
                out,
            )
        });
        fail_each(free, |out| word_ladder_dict_with_lengths(dict, &3, 1, out));
        fail_each(free, |out| word_ladder_dict_without_links(dict, out));
        fail_each(word_ladder_game_free, |out| {
            word_ladder_game_new(dict, c"cat".as_ptr(), c"dot".as_ptr(), out)
        });
        fail_each(free, |out| word_ladder_dict_with_distance_table(dict, 1 << 20, out));
        fail_each(word_ladder_solver_free, |out| word_ladder_solver_new(dict, out));
        free(dict);
        free(plain);
    }
}

#[test]
fn opening_an_image_and_every_query_allocate_nothing() {
    use word_ladder::{Rules, Solver};

    struct Discard;
    impl std::fmt::Write for Discard {
        fn write_str(&mut self, _: &str) -> std::fmt::Result {
            Ok(())
        }
    }
    let (built, _) = Dictionary::from_text("año ano uno una ana", &ListOptions::new()).unwrap();
    let (image, mut buffer) = (built.to_image().unwrap(), vec![0xAA; Solver::buffer_size(&built)]);
    let long_run = format!("a{}", "\u{301}".repeat(5000));
    let ((), made) = with_failing(0..0, || {
        let dictionary = Dictionary::from_image(&image).unwrap();
        assert!(dictionary.contains("AN\u{303}O"));
        let mut solver = Solver::new_in(&dictionary, &mut buffer).unwrap();
        assert_eq!(solver.length("AN\u{303}O", "Una", Rules::new()), Ok(Some(4)));
        assert!(solver.length(&long_run, "a", Rules::new()).is_err());
        let mut search = solver.search("año", "una", Rules::new()).unwrap();
        assert_eq!(search.next_path().unwrap().count(), 4);
        assert_eq!(search.nth_path(1).unwrap().count(), 4);
        assert_eq!(search.familiar_path().unwrap().count(), 4);
        search.write_dot(&mut Discard).unwrap();
        solver.avoid(&["UNO"]).unwrap();
        assert_eq!(solver.hints("ano", "una", Rules::new()).unwrap().unwrap().words().count(), 1);
        assert_eq!(solver.neighbours("ÁNO").unwrap().count(), 2);
        solver.check(&["Año", "ano"]).unwrap();
        solver.puzzle(3, 3, 0).unwrap();
        assert_eq!(solver.distances("UNA").unwrap().steps_to("AÑO"), Ok(Some(3)));
        assert_eq!(
            solver.obstacle("ano", "zzz", Rules::new()).unwrap(),
            Some(word_ladder::Obstacle::EndIsolated)
        );
        assert_eq!(solver.stats(None).edges, 5);
        solver.longest(None, None).unwrap().unwrap();
        let mut game = Game::new_in(&dictionary, "año", "una", &mut buffer).unwrap().unwrap();
        let hint = game.hint().unwrap();
        assert_eq!(
            (game.play(hint), game.to_go(), game.solution().count()),
            (Ok(None), Some(2), 4)
        );
        assert!(Dictionary::english().contains("cold"));
    });
    assert_eq!(made, 0);
}

#[test]
fn building_the_densest_list_keeps_to_the_stated_bound() {
    // Groups of 13 are the largest that are always linked directly, and ids are wide.
    let words = families::hypercube(5, 13).words;
    let text_size = 6 * words.len() as isize;
    HELD.set((0, 0));
    let dictionary = Dictionary::from_words(&words).unwrap();
    let (image_size, most) = (dictionary.image_size() as isize, HELD.get().1);
    assert!(image_size > 40 * text_size && most < 75 * text_size, "{} times", most / text_size);
    println!("{:.1} times the text", most as f64 / text_size as f64);
}

#[test]
fn a_series_goes_on_unchanged_after_each_failed_allocation() {
    use word_ladder::{Error, Series, SeriesOptions};

    /// Fails only if a second try does.
    fn retry<T>(mut call: impl FnMut() -> Result<T, Error>) -> T {
        call()
            .or_else(|error| if error == Error::OutOfMemory { call() } else { Err(error) })
            .unwrap()
    }
    // The long words have no neighbours, and are enough to set off a survey of all starts.
    let words = ('a'..='z')
        .map(|letter| letter.to_string().repeat(5))
        .chain(families::hypercube(3, 2).words);
    let dictionary = Dictionary::from_words(words).unwrap();
    let run = || {
        let mut series = retry(|| Series::new(&dictionary, &SeriesOptions::new(3..=3)));
        retry(|| Ok(series.add_used_text("aaa bbb")?));
        let size = retry(|| series.pool_size(None));
        let mut next =
            || retry(|| series.next_puzzle(None)).map(|puzzle| (puzzle.start, puzzle.end));
        (size, [next(), next(), next(), next()])
    };
    let (wanted, made) = with_failing(0..0, run);
    assert!(matches!(wanted, (3, [Some(_), Some(_), Some(_), None])));
    for n in 0..made {
        assert_eq!(with_failing(n..n + 1, run).0, wanted, "with {n} failing");
    }
}

#[test]
fn other_moves_and_spelling_survive_each_failed_allocation_and_their_queries_make_none() {
    use word_ladder::{Cost, Error, ExactOptions, List, Moves, Rules, Solver};

    let moves = Moves::CHANGE | Moves::ADD_REMOVE | Moves::ANAGRAM;
    let options = ListOptions::new().moves(moves).fold_accents(true).spell("ß=ss,ij=ĳ");
    let build = || {
        let (plain, _) = Dictionary::from_text("at\ncat\nact\ncast\nmast\nmaß\npijn", &options)?;
        let marked = plain
            .with_edit_words(Edit::Ranks, &["act"])?
            .with_edit_words(Edit::Hidden, &["pijn"])?
            .with_edit_words(Edit::Common, &["at"])?
            .with_edit_words(Edit::Add, &["emu", "gnu"])?
            .with_edit_text(Edit::Remove, "gnu", &options, |_| {})?
            .0
            .with_edit_words(Edit::Ends, &["at"])?
            .with_edit_words(Edit::Hide, &["emu"])?;
        marked.list(List::Ends, None)?;
        let (mut solver, go_on) = (Solver::new(&marked)?, core::ops::ControlFlow::Continue(()));
        solver.cheapest("at", "mast", Rules::new(), |_, _| Cost::Of(1))?;
        solver.exact_ladders(
            "at",
            "mast",
            Rules::new(),
            ExactOptions::new(3).via("cast"),
            |_| go_on,
            None,
        )?;
        Ok::<_, Error>([marked.with_moves(Moves::ANAGRAM)?, marked.try_clone()?])
    };
    for n in 0..with_failing(0..0, || drop(build())).1 {
        assert_eq!(with_failing(n..n + 1, || build().err()).0, Some(Error::OutOfMemory));
    }
    let [_, dictionary] = build().unwrap();
    let mut solver = Solver::new(&dictionary).unwrap();
    let length =
        with_failing(0..0, || solver.search("TÁC", "Maßs", Rules::new()).unwrap().length());
    assert_eq!(length, (Some(6), 0));
}

#[test]
fn a_distance_table_keeps_within_its_budget() {
    let words = (1..=7)
        .flat_map(|size| families::hypercube(size, 2).words)
        .chain(families::clique(50).words);
    let plain = Dictionary::from_words(words).unwrap();
    for budget in (0..50_000).step_by(499) {
        HELD.set((0, 0));
        let tabled = plain.with_distance_table(budget).unwrap();
        let taken = HELD.get().0 as usize - plain.image_size();
        assert!(
            taken <= tabled.table_coverage().unwrap().bytes && taken <= budget,
            "{taken} of {budget}"
        );
    }
}
