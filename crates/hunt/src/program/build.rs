//! Builds a private copy of a program, once.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tiltcart_core::Kind;

use super::java;
use super::source::{Language, Source, pattern};
use super::tools::{self, locate};
use crate::HuntError;
use crate::run::{Ending, INPUT_FILE, Place, Quota, Workspace};

const BUILD_LIMIT: Duration = Duration::from_mins(2);
const CHECK_LIMIT: Duration = Duration::from_secs(5);
/// The exit status of a driver that finds nothing to call.
const NO_ENTRY: i32 = 3;

/// Names such as `visit` and `byte` clash with newer libraries, and some code needs those. The last
/// is for a program that leans on what its judge's headers happen to include.
const CPP_DIALECTS: [&str; 5] = [
    "-std=gnu++17",
    "-std=gnu++14",
    "-std=gnu++20",
    "-std=gnu++11",
    "-std=gnu++17 -include algorithm -include climits -include cstdint -include cstdio \
     -include cstring -include limits -include string -include tuple",
];

macro_rules! words {
    ($($word:expr),* $(,)?) => { Vec::from([$(OsString::from($word)),*]) };
}

/// How to start a program.
#[derive(Default)]
pub struct Built {
    /// Runs one board in an ordinary process.
    pub once: Vec<OsString>,
    /// Runs board after board in one process.
    pub serve: Option<Vec<OsString>>,
    /// A script to put in each worker's folder, so that paths beside it stay private.
    pub script: Option<(&'static str, String)>,
    /// The private copy's name, and the user's name for it.
    pub alias: Option<(&'static str, String)>,
    /// The folder to run in, if not the worker's own.
    pub folder: Option<PathBuf>,
    pub reads_file: bool,
    pub writes_file: bool,
}

impl Built {
    /// Puts the user's own file name into a compiler's or a program's words.
    pub fn in_users_terms(&self, text: &str) -> String {
        self.alias
            .as_ref()
            .map_or_else(|| text.to_owned(), |(private, users)| text.replace(private, users))
    }
}

/// A command of the user's. It runs where they typed it, as its paths may be relative.
pub fn command(words: &[OsString]) -> Result<Built, HuntError> {
    let name = words.first().cloned().unwrap_or_default();
    let program = locate(&name).ok_or_else(|| HuntError::MissingTool {
        name: name.to_string_lossy().into_owned(),
        variable: None,
    })?;
    let once = std::iter::once(program).chain(words.iter().skip(1).cloned()).collect();
    Ok(Built { once, folder: Some(std::env::current_dir()?), ..Built::default() })
}

pub fn build(source: &Source, kind: Kind, workspace: &Workspace) -> Result<Built, HuntError> {
    let (place, file) = (workspace.new_place()?, source.language.file_name());
    let users_name = source.path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let built = Built { alias: Some((file, users_name)), ..Built::default() };
    fs::write(place.folder.join(file), &source.text)?;
    fs::write(place.folder.join(INPUT_FILE), "[[1,2,3,4]]\n")?;
    let builder = Builder { source, is_function: kind == Kind::Carts, place, built };
    match source.language {
        Language::Python => {
            let flags = words![
                "-B",
                "-X",
                "utf8",
                builder.write("driver.py", include_str!("../../drivers/driver.py"))?
            ];
            builder.script(&[tools::PYTHON.find()?, flags].concat())
        }
        Language::JavaScript => {
            let flags =
                words![builder.write("driver.cjs", include_str!("../../drivers/driver.cjs"))?];
            builder.script(&[tools::NODE.find()?, flags].concat())
        }
        Language::Java => builder.java(),
        Language::C => builder.native(&tools::CC.find()?, "c", &["-std=gnu11"]),
        Language::Cpp => builder.native(&tools::CXX.find()?, "c++", &CPP_DIALECTS),
    }
}

struct Builder<'a> {
    source: &'a Source,
    is_function: bool,
    place: Place<'a>,
    built: Built,
}

impl Builder<'_> {
    fn write(&self, name: &str, text: &str) -> Result<PathBuf, HuntError> {
        let path = self.place.folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.place.folder))?;
        fs::write(&path, text)?;
        Ok(path)
    }

    fn home(&self) -> &Path {
        self.source.path.parent().unwrap_or(Path::new("."))
    }

    fn step(&self, words: &[OsString]) -> Result<(), HuntError> {
        self.step_within(words, BUILD_LIMIT)
    }

    fn step_within(&self, words: &[OsString], limit: Duration) -> Result<(), HuntError> {
        let run = self
            .place
            .run_once(words, None, Quota::alone(limit), &|| false)?
            .ok_or(HuntError::Interrupted)?;
        match run.ending {
            Ending::Exit(0) => Ok(()),
            Ending::Exit(NO_ENTRY) => Err(HuntError::NoEntry),
            Ending::Exit(_) => {
                Err(HuntError::Build(self.built.in_users_terms(&(run.printed + &run.errors))))
            }
            ending => Err(HuntError::BuildStopped(ending, limit)),
        }
    }

    /// Finishes a program whose driver speaks the whole protocol.
    fn driven(self, driver: &[OsString], program: &[OsString]) -> Result<Built, HuntError> {
        let shape = if self.is_function { "function" } else { "stdin" };
        let in_mode = |mode: &str| [driver, &words![mode, shape], program].concat();
        match self.step_within(&in_mode("check"), CHECK_LIMIT) {
            // Loading a script runs it, and one that misbehaves there gets its verdict on a board.
            Ok(()) | Err(HuntError::BuildStopped(..)) => {}
            Err(error) => return Err(error),
        }
        Ok(Built { once: in_mode("once"), serve: Some(in_mode("serve")), ..self.built })
    }

    fn script(mut self, driver: &[OsString]) -> Result<Built, HuntError> {
        let file = self.source.language.file_name();
        self.built.script = Some((file, self.source.text.clone()));
        let program = words![file, self.home()];
        self.driven(driver, &program)
    }

    fn java(self) -> Result<Built, HuntError> {
        let (javac, java) = (tools::JAVAC.find()?, tools::JAVA.find()?);
        self.write("Driver.java", include_str!("../../drivers/Driver.java"))?;
        let classes = self.place.folder.join("classes");
        fs::create_dir(&classes)?;
        let quick = [
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-XX:-UsePerfData",
            "-Dfile.encoding=UTF-8",
            "-Dstdout.encoding=UTF-8",
            "-Dstderr.encoding=UTF-8",
        ];
        // With the working folder, for a program that reads its fixed file as a resource.
        let class_path =
            std::env::join_paths([&classes, Path::new(".")]).map_err(std::io::Error::other)?;
        let for_javac = quick.map(|flag| OsString::from(format!("-J{flag}"))).to_vec();
        let files = words![
            "-encoding",
            "UTF-8",
            "-nowarn",
            "-proc:none",
            "-d",
            "classes",
            "Driver.java",
            self.source.language.file_name()
        ];
        let (command, plain) = ([javac, for_javac, files].concat(), java::as_any_file(self.source));
        let mut texts = vec![plain.text.clone(), java::without_tests(&plain).text];
        texts.dedup();
        first_to_build(texts, |text| {
            self.write(self.source.language.file_name(), &text)?;
            self.step(&command)
        })?;
        // The heap may outgrow hunt's own limit on memory, which is then what stops it.
        let flags = words![
            "-Xmn64m",
            "-XX:MaxRAMPercentage=75.0",
            "-DONLINE_JUDGE=true",
            "-cp",
            class_path,
            "tiltcart.Driver"
        ];
        self.driven(&[java, quick.map(OsString::from).to_vec(), flags].concat(), &words![classes])
    }

    fn native(
        self,
        compiler: &[OsString],
        language: &str,
        dialects: &[&str],
    ) -> Result<Built, HuntError> {
        let entry = if self.is_function { r"\bsolution\s*\(" } else { r"\bmain\s*\(" };
        if !pattern(entry).is_match(&self.source.bare_code()) {
            return Err(HuntError::NoEntry);
        }
        self.write("fallback/bits/stdc++.h", include_str!("../../drivers/stdc++.h"))?;
        self.write("driver.c", include_str!("../../drivers/driver.c"))?;
        let file = self.source.language.file_name();
        first_to_build(dialects, |dialect| {
            let dialect: Vec<_> = dialect.split_whitespace().map(OsString::from).collect();
            let flags = words![
                "-O2",
                "-w",
                "-DONLINE_JUDGE",
                "-DBOJ",
                format!("-DTILTCART_PROGRAM=\"{file}\""),
                "-idirafter",
                "fallback",
                "-iquote",
                self.home(),
                "-c",
                "-o",
                "program.o",
                "-x",
                language,
                if self.is_function { "driver.c" } else { file },
            ];
            self.step(&[compiler, &dialect, &flags].concat())
        })?;
        let program = self.place.folder.join(format!("program{}", std::env::consts::EXE_SUFFIX));
        let link = |flags: Vec<OsString>| {
            self.step(&[compiler, &words!["program.o", "-o", &program, "-lm"], &flags].concat())
        };
        // A static program starts several times faster, but not every system can link one.
        link(words!["-static"]).or_else(|_| link(Vec::new()))?;
        Ok(Built { once: words![program], ..self.built })
    }
}

/// Tries each way in turn. If none builds, the first one's errors are those to show.
fn first_to_build<T>(
    ways: impl IntoIterator<Item = T>,
    build: impl Fn(T) -> Result<(), HuntError>,
) -> Result<(), HuntError> {
    let mut first_error = None;
    for way in ways {
        match build(way) {
            Err(error @ HuntError::Build(_)) => first_error.get_or_insert(error),
            done => return done,
        };
    }
    first_error.map_or(Ok(()), Err)
}
