//! `ludoteca check`: marks a student's program, in any language, rule by rule.
//!
//! A file uses only the files below it in this table. Only `snakes` and `mines` know a game.
//!
//! | File | Job |
//! |---|---|
//! | `snakes`, `mines` | The rules of each exercise, and the games that test them |
//! | `command` | The command and the menu entry |
//! | `report_folder` | Writing a sheet for the teacher, and a page for each student |
//! | `report` | Printing the marks, for people or for programs |
//! | `class` | Marking the program in each student's folder |
//! | `marking` | Testing the rules of an exercise in order |
//! | `judge` | Comparing games with their right answers, and shortening a game that fails |
//! | `submission` | One student's program, as the rules see it |
//! | `fault` | What was wrong with a run |
//! | `java` | Reading and compiling a Java program |
//! | `sources` | Finding the files that can start a program |
//! | `process` | Running a program, and making sure that it ends |
//! | `folder` | Listing and copying a student's folder |

mod class;
mod command;
mod fault;
mod folder;
mod java;
mod judge;
mod marking;
pub(super) mod mines;
mod process;
mod report;
mod report_folder;
pub(super) mod snakes;
mod sources;
mod submission;

pub(super) use command::{command, run_command, run_from_menu};
pub(super) use marking::Exercise;
