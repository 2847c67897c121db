//! Writes the shipped word lists as the C file `OUTPUT`, which defines what `shipped.h` declares.

use std::fmt::Write;
use std::fs;

use crate::settings::{Result, Settings};

pub fn write(settings: &Settings) -> Result<()> {
    let mut code = String::from("#include <stddef.h>\n");
    for name in settings.required("LISTS")?.split(' ') {
        // As numbers, since MSVC takes no string literal that long.
        writeln!(code, "const char shipped_{name}[] = {{")?;
        for row in fs::read(format!("examples/words/{name}.txt"))?.chunks(32) {
            row.iter().try_for_each(|byte| write!(code, "{byte},"))?;
            code.push('\n');
        }
        writeln!(code, "}};\nconst size_t shipped_{name}_size = sizeof shipped_{name};")?;
    }
    Ok(fs::write(settings.required("OUTPUT")?, code)?)
}
