//! Records: undo, resume and replay.

#![allow(clippy::unwrap_used)]

#[path = "../common/mod.rs"]
mod common;
mod contract;
mod damage;
mod disks;
mod figures;
mod games;
mod growth;
mod history;
mod process;
mod versions;
