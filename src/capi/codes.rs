//! Enums as C's codes.

/// Defines a function from each variant to its code, and one back. The first is an exhaustive match,
/// so a new variant does not compile until it has a code.
macro_rules! codes {
    ($enum:ident as $type:ty, in $to:ident and $from:ident: $($variant:ident = $code:ident,)*) => {
        #[inline]
        fn $to(value: $enum) -> $type {
            match value {
                $($enum::$variant => $code,)*
            }
        }

        fn $from(code: $type) -> Option<$enum> {
            match code {
                $($code => Some($enum::$variant),)*
                _ => None,
            }
        }
    };
}

pub(super) use codes;
