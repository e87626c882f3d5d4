//! `ludoteca check`: marks a student's program, in any language, rule by rule.
//!
//! Nothing here knows a game. Each game's own `check` folder holds its [`Exercise`].
//!
//! | File | Job |
//! |---|---|
//! | `command` | The command and the menu entry, which mark one program or a whole class |
//! | `marking` | Testing the rules of an exercise in order |
//! | `submission` | One student's program, as the rules see it |
//! | `answer` | Reading the `@` lines of a program's output |
//! | `fault` | What was wrong with an answer |
//! | `process` | Running a program once, and making sure that it ends |
//! | `java` | Compiling a Java program once for all its runs |
//! | `report` | Printing the marks as text, CSV or JSON |

mod answer;
mod command;
mod fault;
mod java;
mod marking;
mod process;
mod report;
mod submission;

pub(super) use command::{command, run_command, run_from_menu};
pub(super) use fault::{Difference, Fault};
pub(super) use marking::{Exercise, Rule};
pub(super) use submission::Submission;
