//! Formats the value of a workbook cell as a person would write it.

use calamine::Data;

pub(super) fn text(value: &Data, is_percentage: bool) -> String {
    match value {
        Data::Error(_) => String::new(),
        Data::Bool(truth) => truth.to_string().to_uppercase(),
        Data::Float(number) if is_percentage => format!("{}%", rounded(number * 100.0)),
        Data::Float(number) => rounded(*number).to_string(),
        Data::DateTime(time) if time.is_duration() || time.as_f64() < 1.0 => {
            format_time(time.as_f64() * 86_400.0)
        }
        Data::DateTime(time) => {
            let (year, month, day, ..) = time.to_ymd_hms_milli();
            date_and_time(&format!("{year}-{month:02}-{day:02}"), time.as_f64().fract() * 86_400.0)
        }
        Data::DateTimeIso(text) => text
            .split_once('T')
            .map_or_else(|| text.clone(), |(date, time)| date_and_time(date, seconds(time))),
        Data::DurationIso(text) => format_time(seconds(text)),
        other => other.to_string().trim().to_owned(),
    }
}

/// Rounds to the 15 digits that a spreadsheet shows, so that 0.1 + 0.2 is 0.3.
fn rounded(number: f64) -> f64 {
    format!("{number:.14e}").parse().unwrap_or(number)
}

/// The seconds in `12:30:00` or `PT12H30M00S`.
fn seconds(time: &str) -> f64 {
    let parts =
        time.split(|c: char| !c.is_ascii_digit()).filter_map(|part| part.parse::<f64>().ok());
    parts.zip([3600.0, 60.0, 1.0]).map(|(count, unit)| count * unit).sum()
}

/// A date, followed by the time unless that is midnight.
fn date_and_time(date: &str, seconds: f64) -> String {
    if seconds < 0.5 { date.to_owned() } else { format!("{date} {}", format_time(seconds)) }
}

/// Formats seconds as `H:MM:SS`, or as `H:MM` for whole minutes.
fn format_time(seconds: f64) -> String {
    let total = seconds.abs().round();
    let time = format!(
        "{}:{:02}:{:02}",
        (total / 3600.0).floor(),
        (total / 60.0).floor() % 60.0,
        total % 60.0
    );
    time.strip_suffix(":00").unwrap_or(&time).to_owned()
}
