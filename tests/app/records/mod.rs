//! Records: undo, resume and replay.

mod contract;
mod damage;
mod disks;
mod figures;
mod games;
mod growth;
mod history;
mod process;
mod versions;
