//! Writes the reports to hand on, under `--report`.

use std::path::{Path, PathBuf};

use tiltcart_report::hunt::{Class, Hunted, INDEX, ROSTER};
use tiltcart_report::writer::path_name;
use tiltcart_report::{Message, Voice, say};

use super::programs::Program;
use crate::terminal::Terminal;
use crate::{args, files};

pub struct Handouts<'a> {
    folder: &'a Path,
    class: Class,
    may_replace: bool,
}

fn voice(terminal: Terminal) -> Voice {
    Voice { language: terminal.language, is_from_page: false }
}

impl<'a> Handouts<'a> {
    /// Checks every name now, so that a refusal comes before the wait.
    pub fn new(arguments: &'a args::Hunt, programs: &[Program]) -> Result<Option<Self>, Message> {
        let Some(folder) = arguments.report.as_deref() else { return Ok(None) };
        let class =
            Class::new(programs.iter().map(|program| short_name(program, &arguments.paths)));
        for name in [INDEX, ROSTER].map(String::from).into_iter().chain(class.files().flatten()) {
            files::check_free(&folder.join(name), arguments.force)?;
        }
        files::make_folder(folder)?;
        Ok(Some(Self { folder, class, may_replace: arguments.force }))
    }

    fn write(&self, name: &str, text: &str) -> Result<(), Message> {
        files::write(&self.folder.join(name), text.as_bytes(), self.may_replace)
    }

    pub fn write_one(
        &self,
        index: usize,
        hunted: &Hunted,
        terminal: Terminal,
    ) -> Result<(), Message> {
        let texts = [hunted.html(voice(terminal)), hunted.markdown(voice(terminal))];
        let names = self.class.files().nth(index).into_iter().flatten();
        names.zip(texts).try_for_each(|(name, text)| self.write(&name, &text))
    }

    pub fn write_class(&self, all: &[Hunted], terminal: Terminal) -> Result<(), Message> {
        self.write(INDEX, &self.class.index(all, voice(terminal)))?;
        self.write(ROSTER, &self.class.roster(all, voice(terminal)))?;
        terminal.note(say!("handouts-saved", path = path_name(&self.folder.join(INDEX))));
        Ok(())
    }
}

/// A program's name without the folder that the user named, or its file's name alone.
fn short_name<'a>(program: &'a Program, named: &[PathBuf]) -> &'a str {
    let path = Path::new(&program.name);
    let below =
        named.iter().filter(|own| own.is_dir()).find_map(|folder| path.strip_prefix(folder).ok());
    below
        .map(Path::as_os_str)
        .or(path.file_name())
        .and_then(|name| name.to_str())
        .unwrap_or(&program.name)
}
