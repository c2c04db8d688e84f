//! Reads a program, and builds a private copy of it.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tiltcart_core::Kind;
use tiltcart_core::text::decode;
use tiltcart_hunt::{Code, Ending, HuntError, Purpose};
use tiltcart_languages::{
    INPUT_FILE, Launch, Order, Source, Tool, Workshop, programs_in, redirected,
};

use crate::process::Quota;
use crate::tools;
use crate::workspace::Place;

const MAX_BYTES: u64 = 8 << 20;
/// The exit status of a driver that finds nothing to call.
const NO_ENTRY: i32 = 3;

/// What to test.
pub enum Target {
    /// A program that has to be built.
    Source(Source),
    /// A command that reads a board on standard input.
    Command(Vec<OsString>),
}

/// Reads the programs in a file, however it was saved. There is at least one. `-` is standard input.
///
/// # Errors
/// If it cannot be read, is too large, or holds no program in a known language.
pub fn read_sources(path: &Path) -> Result<Vec<Source>, HuntError> {
    let is_stdin = path == Path::new("-");
    let read = || {
        let file: Box<dyn Read> =
            if is_stdin { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        if file.take(MAX_BYTES).read_to_end(&mut bytes)? as u64 == MAX_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        Ok((std::path::absolute(if is_stdin { Path::new("stdin") } else { path })?, bytes))
    };
    let (path, bytes) = read().map_err(HuntError::Unreadable)?;
    Some(programs_in(&path, &decode(&bytes)))
        .filter(|found| !found.is_empty())
        .ok_or(HuntError::UnknownLanguage)
}

/// A program that is ready to run.
#[derive(Default)]
pub struct Built {
    pub launch: Launch,
    /// What it was built from, unless it is a command.
    pub source: Option<Source>,
    /// The folder to run in, if not the worker's own.
    pub folder: Option<PathBuf>,
    pub reads_file: bool,
    pub writes_file: bool,
    pub writes_trace: bool,
}

/// Puts the user's own file name into a compiler's or a program's words.
pub fn with_users_name(source: &Source, text: &str) -> String {
    let name = source.path.file_name().unwrap_or_default();
    text.replace(&source.language.file_name(), &name.to_string_lossy())
}

impl Target {
    pub(crate) fn build(
        &self,
        code: &Code,
        kind: Kind,
        place: &Place,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Built, HuntError> {
        let mut source = match self {
            Self::Source(source) => source.with_text(&code.text),
            Self::Command(words) => return command(words),
        };
        let mut built = Built { writes_trace: code.purpose == Purpose::Trace, ..Built::default() };
        if let Some(copy) = code.redirects_files.then(|| redirected(&source)).flatten() {
            (source, built.reads_file, built.writes_file) =
                (copy.source, copy.reads_file, copy.writes_file);
        }
        let folder = BuildFolder { source: &source, place, is_cancelled };
        // A driver that checks a `solution` reads a maze first.
        folder.write(INPUT_FILE, "[[1,2,3,4]]\n")?;
        let variant = |text: &String| {
            let variant = source.with_text(text);
            code.redirects_files
                .then(|| redirected(&variant))
                .flatten()
                .map_or(variant, |copy| copy.source)
        };
        let variants: Vec<Source> = code.variants.iter().map(variant).collect();
        let launch =
            source.build(Order { kind, purpose: code.purpose, variants: &variants }, &folder)?;
        Ok(Built { launch, source: Some(source), ..built })
    }
}

/// A command of the user's. It runs where they typed it, as its paths may be relative.
fn command(words: &[OsString]) -> Result<Built, HuntError> {
    let name = words.first().cloned().unwrap_or_default();
    let program = tools::locate(&name).ok_or_else(|| HuntError::MissingTool {
        name: name.to_string_lossy().into_owned(),
        variable: None,
    })?;
    let once = std::iter::once(program.into()).chain(words.iter().skip(1).cloned()).collect();
    let launch = Launch { once, ..Launch::default() };
    Ok(Built { launch, folder: Some(std::env::current_dir()?), ..Built::default() })
}

struct BuildFolder<'a> {
    source: &'a Source,
    place: &'a Place,
    is_cancelled: &'a dyn Fn() -> bool,
}

impl Workshop for BuildFolder<'_> {
    fn folder(&self) -> &Path {
        &self.place.folder
    }

    fn write(&self, name: &str, text: &str) -> Result<PathBuf, HuntError> {
        let path = self.folder().join(name);
        fs::create_dir_all(path.parent().unwrap_or(self.folder()))?;
        fs::write(&path, text)?;
        Ok(path)
    }

    fn find(&self, tool: &Tool) -> Result<Vec<OsString>, HuntError> {
        tools::find(tool, self.place)
    }

    fn run(&self, words: &[OsString], limit: Duration) -> Result<(), HuntError> {
        let command = self.place.command(words);
        let run = self.place.run_once(command, None, Quota::alone(limit), self.is_cancelled)?;
        let run = run.ok_or(HuntError::Interrupted)?;
        match run.ending {
            Ending::Exit(0) => Ok(()),
            Ending::Exit(NO_ENTRY) => Err(HuntError::NoEntry),
            // The compiler says so in the C library's words, as the locale is fixed.
            Ending::Exit(_) if run.errors.contains("No space left on device") => {
                Err(io::Error::from(io::ErrorKind::StorageFull).into())
            }
            Ending::Exit(_) => {
                Err(HuntError::Build(with_users_name(self.source, &(run.printed + &run.errors))))
            }
            ending => Err(HuntError::BuildStopped(ending, limit)),
        }
    }
}
