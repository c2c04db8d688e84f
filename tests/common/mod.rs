//! Runs the binary as a user would.
#![allow(dead_code, reason = "each test file uses its own part")]

pub mod library;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_tiltcart");

pub struct Output {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Output {
    pub fn lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("{}", self.transcript()))
    }

    pub fn transcript(&self) -> String {
        format!("{}--- stderr\n{}--- exit {}", self.stdout, self.stderr, self.code)
    }
}

pub fn command(arguments: &[&str]) -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(BINARY);
    command
        .args(arguments)
        .env("LC_ALL", "C.UTF-8")
        .env_remove("CLICOLOR_FORCE")
        .env_remove("NO_COLOR");
    command
}

pub fn finish(command: &mut assert_cmd::Command) -> Output {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Output {
        code: output.status.code().unwrap(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

pub fn run(arguments: &[&str], stdin: &str) -> Output {
    finish(command(arguments).write_stdin(stdin))
}

/// Whether a program is installed. Its absence skips a test visibly, or fails it under CI.
pub fn has(tool: &str) -> bool {
    let is_there = which::which(tool).is_ok();
    if !is_there {
        assert!(std::env::var("CI").is_err(), "{tool} must be installed under CI");
        // Written directly, as the test harness hides what `eprintln!` prints.
        let _ = writeln!(std::io::stderr(), "SKIPPED: a test needs {tool}, which is not installed");
    }
    is_there
}

/// A folder to hunt in.
pub struct Desk(tempfile::TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn run(&self, arguments: &[&str]) -> Output {
        finish(command(arguments).current_dir(self.path("")))
    }

    /// Hunts run one at a time, as each uses every core.
    pub fn hunt(&self, arguments: &[&str]) -> Output {
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        self.run(&[&["hunt"], arguments].concat())
    }
}

/// A right program from `tests/corpus` with some edits, or `None` if its compiler is missing.
pub fn corpus(name: &str, edits: &[(&str, &str)]) -> Option<String> {
    let tools =
        [("py", "python3"), ("js", "node"), ("java", "javac"), ("c", "gcc"), ("cpp", "g++")];
    let tool = tools.iter().find(|tool| Path::new(name).extension().unwrap() == tool.0).unwrap().1;
    let source = std::fs::read_to_string(Path::new("tests/corpus").join(name)).unwrap();
    let edit = |source: String, (old, new): &(&str, &str)| {
        assert!(source.contains(old), "{name} lacks {old:?}");
        source.replace(old, new)
    };
    has(tool).then(|| edits.iter().fold(source, edit))
}

/// The name of every program in `tests/corpus`, after its judge's folder.
pub fn corpus_names() -> Vec<String> {
    let in_folder = |judge: &'static str| {
        let files = Path::new("tests/corpus").join(judge).read_dir().unwrap();
        files.map(move |file| format!("{judge}/{}", file.unwrap().file_name().display()))
    };
    ["13460", "250134"].into_iter().flat_map(in_folder).collect()
}
