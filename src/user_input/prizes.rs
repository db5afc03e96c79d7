//! Parses the prizes that a host adds to the wheel.

use crate::games::fortune::{LabeledWedge, WheelError};
use crate::profile::Setup;

/// Why the text is not a list of prizes. The messages have no capital letter and no full stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum PrizesError {
    #[error("there can be at most {} prizes", Setup::MAX_PRIZES)]
    TooMany,
    #[error(transparent)]
    Label(#[from] WheelError),
}

/// Parses labels with commas between them, such as `No homework, Sticker`.
pub(crate) fn parse_prizes(text: &str) -> Result<Vec<String>, PrizesError> {
    let labels = text.split(',').filter(|label| !label.trim().is_empty());
    let wedges = labels.map(LabeledWedge::prize).collect::<Result<Vec<_>, _>>()?;
    if wedges.len() > Setup::MAX_PRIZES {
        return Err(PrizesError::TooMany);
    }
    Ok(wedges.into_iter().filter_map(|wedge| wedge.prize).collect())
}
