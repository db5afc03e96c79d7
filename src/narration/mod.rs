//! Events, refusals and results as sentences, for every front end.

pub(crate) mod odds;
