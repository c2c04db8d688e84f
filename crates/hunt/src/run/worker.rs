//! Runs boards one at a time, in a folder of its own.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::process::Stdio;
use std::sync::Arc;

use super::process::Process;
use super::{INPUT_FILE, OUTPUT_FILE, Place, Quota, Run, Workspace};
use crate::program::Built;

pub struct Worker<'a> {
    built: Arc<Built>,
    place: Place<'a>,
    /// Kept open, as making the file anew for each board would take longer than most runs.
    input: File,
    server: Option<Process>,
}

impl<'a> Worker<'a> {
    pub fn new(built: &Arc<Built>, workspace: &'a Workspace) -> io::Result<Self> {
        let mut place = workspace.new_place()?;
        if let Some((name, text)) = &built.script {
            fs::write(place.folder.join(name), text)?;
        }
        if let Some(folder) = &built.folder {
            place.start_in.clone_from(folder);
        }
        let input = File::create(place.folder.join(INPUT_FILE))?;
        Ok(Self { built: Arc::clone(built), place, input, server: None })
    }

    /// Runs one board, in a serving driver if `may_serve` and the language has one. `None` means
    /// that the run was abandoned or interrupted.
    pub fn run(
        &mut self,
        board: &str,
        may_serve: bool,
        quota: Quota,
        abandon: &dyn Fn() -> bool,
    ) -> io::Result<Option<Run>> {
        self.input.rewind()?;
        self.input.write_all(board.as_bytes())?;
        self.input.set_len(board.len() as u64)?;
        let run = if let Some(words) = self.built.serve.as_ref().filter(|_| may_serve) {
            let mut server = self.server.take().map_or_else(
                || {
                    let mut command = self.place.command(words);
                    command.stdin(Stdio::piped()).stderr(Stdio::null());
                    Process::start(command)
                },
                Ok,
            )?;
            server.request();
            let run = server.await_run(quota, &|| abandon() || self.place.is_interrupted())?;
            self.server = Some(server).filter(|server| server.is_serving);
            run
        } else {
            // Withholding standard input proves that a program really reads the file.
            let input = (!self.built.reads_file)
                .then(|| File::open(self.place.folder.join(INPUT_FILE)))
                .transpose()?;
            self.place.run_once(&self.built.once, input, quota, abandon)?
        };
        let written = if self.built.writes_file { self.take_output_file() } else { String::new() };
        Ok(run.map(|run| Run {
            errors: self.built.in_users_terms(&run.errors),
            printed: run.printed + &written,
            ..run
        }))
    }

    fn take_output_file(&self) -> String {
        let (path, mut bytes) = (self.place.folder.join(OUTPUT_FILE), Vec::new());
        // A program that wrote no file has printed nothing there.
        let _ = File::open(&path).and_then(|file| file.take(1 << 20).read_to_end(&mut bytes));
        let _ = fs::remove_file(path);
        String::from_utf8_lossy(&bytes).into_owned()
    }
}
