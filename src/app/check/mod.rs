//! `ludoteca check`: marks a student's program, in any language, rule by rule.
//!
//! Nothing here knows a game. Each game's own `check` folder holds its [`Exercise`].
//!
//! | File | Job |
//! |---|---|
//! | `command` | The command and the menu entry |
//! | `class` | Marking every folder of a class, in parallel |
//! | `marking` | Testing the rules of an exercise in order |
//! | `judge` | Comparing games with their right answers, and shortening a game that fails |
//! | `submission` | One student's program, as the rules see it |
//! | `answer` | Reading the `@` lines of a program's output |
//! | `fault` | What was wrong with an answer |
//! | `launch` | Deciding how to start a student's program |
//! | `sources` | Finding the program's files in a folder |
//! | `java_source` | Finding the classes and the `main` method of a Java file |
//! | `java` | Compiling a Java program once for all its runs |
//! | `process` | Running a program, and making sure that it ends |
//! | `crash` | Finding the cause of a crash |
//! | `report` | Printing the marks for people |
//! | `report_folder` | Writing a sheet for the teacher, and a page for each student |
//! | `export` | The marks as CSV or JSON, for programs |

mod answer;
mod class;
mod command;
mod crash;
mod export;
mod fault;
mod java;
mod java_source;
mod judge;
mod launch;
mod marking;
pub(super) mod mines;
mod process;
mod report;
mod report_folder;
pub(super) mod snakes;
mod sources;
mod submission;

pub(super) use command::{command, run_command, run_from_menu};
pub(super) use fault::{Difference, Fault};
pub(super) use judge::{Judge, Script};
pub(super) use marking::{Exercise, Rule};
pub(super) use submission::Submission;
