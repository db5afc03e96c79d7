//! A cell's value, as a person would write it.

use calamine::Data;

pub(super) fn text(value: &Data, is_percentage: bool) -> String {
    match value {
        Data::Error(_) => String::new(),
        Data::Bool(truth) => truth.to_string().to_uppercase(),
        Data::Float(number) if is_percentage => format!("{}%", rounded(number * 100.0)),
        Data::Float(number) => rounded(*number).to_string(),
        Data::DateTime(time) if time.is_duration() || time.as_f64() < 1.0 => {
            clock(time.as_f64() * 86_400.0)
        }
        Data::DateTime(time) => {
            let (year, month, day, ..) = time.to_ymd_hms_milli();
            dated(&format!("{year}-{month:02}-{day:02}"), time.as_f64().fract() * 86_400.0)
        }
        Data::DateTimeIso(text) => text
            .split_once('T')
            .map_or_else(|| text.clone(), |(date, time)| dated(date, seconds(time))),
        Data::DurationIso(text) => clock(seconds(text)),
        other => other.to_string().trim().to_owned(),
    }
}

/// To the 15 digits that a spreadsheet shows, so that 0.1 + 0.2 is 0.3.
fn rounded(number: f64) -> f64 {
    format!("{number:.14e}").parse().unwrap_or(number)
}

/// The seconds in `12:30:00` or `PT12H30M00S`.
fn seconds(time: &str) -> f64 {
    let parts =
        time.split(|c: char| !c.is_ascii_digit()).filter_map(|part| part.parse::<f64>().ok());
    parts.zip([3600.0, 60.0, 1.0]).map(|(count, unit)| count * unit).sum()
}

fn dated(date: &str, seconds: f64) -> String {
    if seconds < 0.5 { date.to_owned() } else { format!("{date} {}", clock(seconds)) }
}

fn clock(seconds: f64) -> String {
    let all = seconds.abs().round();
    let time =
        format!("{}:{:02}:{:02}", (all / 3600.0).floor(), (all / 60.0).floor() % 60.0, all % 60.0);
    time.strip_suffix(":00").unwrap_or(&time).to_owned()
}
