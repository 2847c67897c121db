//! The other *forms* in which a player may type a letter, such as `A` and `á` for `a`, or `ß` for
//! `ss`.
//!
//! The host lists them as it packs an image, so a board needs no Unicode tables.

use crate::words::word;

/// A list of entries, those with the longest forms first.
#[derive(Clone, Copy)]
pub(super) struct Forms<'a>(pub(super) &'a [u8]);

/// Some forms of one size, and the clean text that each stands for.
struct Entry<'a> {
    clean: &'a [u8],
    form_size: usize,
    /// One after another. A form that ends in a NUL counts only at the end of a word.
    forms: &'a [u8],
}

impl<'a> Forms<'a> {
    /// Puts the clean text of what a player typed in `buffer`. `None` if it does not fit.
    #[inline(never)] // Keeps its locals off the stack while the word is looked up.
    pub(super) fn clean<'b>(self, mut typed: &[u8], buffer: &'b mut [u8]) -> Option<&'b [u8]> {
        let mut size = 0;
        while let Some((first_byte, rest)) = typed.split_at_checked(1) {
            let (clean, rest) = self.longest_at_start(typed).unwrap_or((first_byte, rest));
            for &byte in clean {
                *buffer.get_mut(size)? = byte;
                size += 1;
            }
            typed = rest;
        }
        buffer.get(..size)
    }

    /// The clean text of the longest form that `typed` begins with, and what follows that form.
    fn longest_at_start<'t>(mut self, typed: &'t [u8]) -> Option<(&'a [u8], &'t [u8])> {
        loop {
            let Entry { clean, form_size, mut forms } = self.take_entry()?;
            while let Some((form, others)) = forms.split_at_checked(form_size.max(1)) {
                let rest = match form {
                    [last_letters @ .., 0] => {
                        word::after_prefix(typed, last_letters).filter(|rest| rest.is_empty())
                    }
                    _ => word::after_prefix(typed, form),
                };
                if let Some(rest) = rest {
                    return Some((clean, rest));
                }
                forms = others;
            }
        }
    }

    fn take_entry(&mut self) -> Option<Entry<'a>> {
        let (&[clean_size, form_size, form_count], rest) = self.0.split_first_chunk()?;
        let form_size = usize::from(form_size);
        let (clean, rest) = rest.split_at_checked(clean_size.into())?;
        let (forms, rest) = rest.split_at_checked(form_size * usize::from(form_count))?;
        self.0 = rest;
        Some(Entry { clean, form_size, forms })
    }
}
