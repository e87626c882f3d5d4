//! `ludoteca check`: marks a student's program, in any language, rule by rule.
//!
//! Nothing here knows a game. Each game's own `check` folder holds its [`Exercise`].
//!
//! | Part | Job |
//! |---|---|
//! | `process`, `children`, `java` | Running a program once, and seeing that it ends |
//! | `submission` | One student's program, which a rule asks for its answers |
//! | `fault` | What was wrong with an answer |
//! | `marking` | Trying the rules in their order |
//! | `report`, `sheet` | The marks for people, and for programs and spreadsheets |
//! | `request`, `command`, `menu` | Marking a class, from the command line or the menu |

mod children;
mod command;
mod fault;
mod java;
mod marking;
mod menu;
mod process;
mod report;
mod request;
mod sheet;
mod submission;
mod words;

pub(super) use command::{command, run};
pub(super) use fault::{Difference, Fault};
pub(super) use marking::{Exercise, Rule};
pub(super) use menu::ask;
pub(super) use submission::Submission;
