//! Every test, in one program.

mod allocation;
mod architecture;
mod c_programs;
mod docs;
mod english;
mod games;
mod image;
mod letters;
mod other_ladders;
mod planted;
mod properties;
mod publishing;
mod reading;
mod rules;
mod series;
mod small;
mod spelling;
mod support;
mod text;
mod tool;
mod worst_cases;
