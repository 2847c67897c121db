//! Draws the headline races as an SVG bar chart.

use crate::clock::{Race, show};

const ROW_HEIGHT: usize = 76;
const FULL_BAR: f64 = 400.0;

/// Each race is its name, its peer's name and its result. The longer bar of a pair is full.
pub fn draw(races: &[(&str, &str, Race)]) -> String {
    let height = 16 + ROW_HEIGHT * races.len();
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='700' height='{height}' \
         font-family='sans-serif' font-size='13'>\n<rect width='100%' height='100%' fill='white'/>\n"
    );
    for (index, (name, peer, race)) in races.iter().enumerate() {
        let top = 24 + ROW_HEIGHT * index;
        svg += &format!(
            "<text x='12' y='{top}' font-weight='bold'>{name}: {:.1} times as fast</text>\n",
            race.speed_up()
        );
        let bars =
            [(top + 8, "word-ladder", race.ours, "#1f6fb5"), (top + 30, peer, race.theirs, "#aaa")];
        for (y, label, seconds, colour) in bars {
            let width = FULL_BAR * seconds / race.ours.max(race.theirs);
            svg += &format!(
                "<text x='212' y='{0}' text-anchor='end'>{label}</text>\
                 <rect x='220' y='{y}' width='{width:.0}' height='18' fill='{colour}'/>\
                 <text x='{1:.0}' y='{0}'>{2}</text>\n",
                y + 14,
                226.0 + width,
                show(seconds),
            );
        }
    }
    svg + "</svg>\n"
}
