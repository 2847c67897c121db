//! The texts that errors and faults display.
//!
//! An enum's texts are one string, with a NUL after each. A linker keeps or drops that as a whole,
//! where it would keep all of a program's separate C strings for the sake of one. It also needs no
//! table of pointers, which a relocatable program would have to hold in RAM.

/// Text number `index` of such a string, and those after it.
#[inline(never)] // Each copy costs flash.
pub(crate) fn nth(texts: &'static str, mut index: usize) -> &'static [u8] {
    let mut rest = texts.as_bytes();
    while index > 0
        && let Some(&byte) = rest.split_off_first()
    {
        index -= usize::from(byte == 0);
    }
    rest
}

/// Gives each variant of an enum the text that it displays, which C gets by the variant's number.
macro_rules! texts {
    ($enum:ident: $($variant:ident => $text:expr,)*) => {
        impl $enum {
            /// The text of the variant with this number, followed by a NUL.
            pub(crate) fn text_of(code: i32) -> Option<&'static [u8]> {
                static CODES: &[i8] = &[$($enum::$variant as i8),*];
                let index = CODES.iter().position(|&own| i32::from(own) == code)?;
                Some($crate::texts::nth(concat!($($text, "\0"),*), index))
            }
        }

        impl core::fmt::Display for $enum {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                // This fails to compile if a variant has no text.
                match self { $(Self::$variant)|* => {} }
                let text = core::ffi::CStr::from_bytes_until_nul(Self::text_of(*self as i32).unwrap_or_default());
                f.write_str(text.unwrap_or_default().to_str().unwrap_or_default())
            }
        }
    };
}

pub(crate) use texts;
