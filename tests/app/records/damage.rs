//! Records that were cut off, garbled or saved by another program.

use std::fs;

use ludoteca::console::{App, Console};
use ludoteca::mines::Minesweeper;
use ludoteca::{Lang, record};

use crate::common::Sandbox;

const SNAKES: &str = include_str!("../../fixtures/records/v1/snakes.txt");
const MINES: &str = include_str!("../../fixtures/records/v1/mines.txt");

/// What `command` shows for `record`, and the file afterwards.
fn try_it(
    record: &[u8],
    typed: &str,
    command: fn(&mut App, &std::path::Path) -> Result<(), record::RecordError>,
) -> (Result<String, String>, Vec<u8>) {
    let sandbox = Sandbox::new();
    sandbox.write("game.txt", record);
    let (console, transcript) = Console::scripted(Lang::En, typed);
    let done = command(&mut App::new(console, sandbox.path("data")), &sandbox.path("game.txt"));
    let shown = done.map(|()| transcript.to_string()).map_err(|error| error.to_string());
    (shown, fs::read(sandbox.path("game.txt")).unwrap())
}

fn replay(record: &[u8]) -> Result<String, String> {
    try_it(record, "", App::replay).0
}

#[test]
#[ignore = "slow: .ci/run runs it"]
fn a_record_cut_at_any_byte_opens_up_to_its_last_whole_move() {
    for record in [SNAKES, MINES] {
        let head = record.find("\nmoves").unwrap() + "\nmoves".len();
        for end in 0..record.len() {
            let cut = &record.as_bytes()[..end];
            if end < head {
                let (resumed, after) = try_it(cut, "", App::resume);
                assert!(resumed.is_err() && after == cut, "cut at {end}");
                continue;
            }
            let whole = record[head..end].rfind([';', '!']).map_or(head, |close| head + close + 1);
            let shown = replay(cut).unwrap();
            let notice = shown.strip_suffix(&replay(&record.as_bytes()[..whole]).unwrap()).unwrap();
            assert_eq!(notice.is_empty(), record[whole..end].trim().is_empty(), "cut at {end}");

            let (resumed, after) = try_it(cut, "undo\n", App::resume);
            resumed.unwrap();
            assert!(after.starts_with(&record.as_bytes()[..whole]), "cut at {end}");
            assert!(replay(&after).unwrap().starts_with("\n==") || after == cut, "cut at {end}");
        }
    }
}

#[test]
fn a_garbled_line_is_refused_by_its_number_and_the_file_is_kept() {
    for record in [SNAKES, MINES] {
        let lines: Vec<_> = record.lines().collect();
        for (index, line) in
            lines.iter().enumerate().filter(|(_, line)| !line.starts_with(['p', 'c']))
        {
            let garbled = format!("{} ~~", line.split(' ').next().unwrap());
            let text = [&lines[..index], &[garbled.as_str()], &lines[index + 1..], &[""]]
                .concat()
                .join("\n");
            let (resumed, after) = try_it(text.as_bytes(), "", App::resume);
            assert!(
                resumed.unwrap_err().contains(&format!("line {}: '{garbled}'", index + 1)),
                "{text}"
            );
            assert_eq!(after, text.as_bytes());
        }
    }
}

#[test]
fn a_head_line_that_is_not_ours_is_refused() {
    for (line, damaged) in
        [("computer Bot 1", "computr Bot 1\nplayer Eva"), ("sixes true", "sixes true\n#$%")]
    {
        assert!(
            replay(SNAKES.replace(line, damaged).as_bytes())
                .unwrap_err()
                .contains("makes no sense")
        );
    }
}

#[test]
fn a_record_saved_by_another_program_resumes_and_stays_readable() {
    let unfinished = SNAKES.strip_suffix("roll 4!\n").unwrap();
    let windows = unfinished.replace('\n', "  \r\n");
    let utf16 = |to_bytes: fn(u16) -> [u8; 2]| {
        format!("\u{FEFF}{windows}").encode_utf16().flat_map(to_bytes).collect()
    };
    let latin = windows.chars().map(|c| c as u8).collect();
    let (_, clean) = try_it(unfinished.as_bytes(), "\n", App::resume);
    for saved in [
        format!("\u{FEFF}{windows}").into_bytes(),
        unfinished.replace('\n', "\r").into_bytes(),
        unfinished.replace('\n', "\n\n").into_bytes(),
        unfinished.trim_end().into(),
        format!("{unfinished}\0\0\0").into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        latin,
    ] {
        assert_eq!(replay(&saved), replay(unfinished.as_bytes()));
        let (_, after) = try_it(&saved, "\n", App::resume);
        assert_eq!(replay(&after), replay(&clean));
        let after = String::from_utf8(after).unwrap();
        assert!(after.starts_with("ludoteca") && !after.contains(['\0', '\r']), "{after}");
    }
}

#[test]
fn a_record_is_not_read_as_another_game() {
    let sandbox = Sandbox::new();
    sandbox.write("game.txt", SNAKES);
    let error = record::read::<Minesweeper>(&sandbox.path("game.txt")).err().unwrap();
    assert!(error.to_string().contains("line 2: 'game snakes'"));
}
