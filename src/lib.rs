//! A full-screen terminal arcade with four games of the spinning kind.

pub mod cli;
pub mod games;
mod narration;
mod odds;
mod packs;
mod text;
