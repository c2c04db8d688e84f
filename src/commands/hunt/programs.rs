//! Lists the programs in the files and folders that the user named.

use std::path::{Path, PathBuf};

use tiltcart_languages::Language;
use tiltcart_report::input::cannot_read;
use tiltcart_report::writer::path_name;
use tiltcart_report::{Message, say};

const NOT_SOURCES: [&str; 4] = ["node_modules", "__pycache__", "venv", "target"];

pub fn find(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Message> {
    let mut found = Vec::new();
    for path in paths {
        if !path.is_dir() {
            found.push(path.clone());
            continue;
        }
        let before = found.len();
        search(path, &mut found)?;
        if found.len() == before {
            return Err(say!("hunt-empty-folder", path = path_name(path)));
        }
    }
    Ok(found)
}

fn search(folder: &Path, found: &mut Vec<PathBuf>) -> Result<(), Message> {
    let entries = folder.read_dir().and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let mut entries = entries.map_err(|error| cannot_read(folder, &error))?;
    entries.sort_by_key(std::fs::DirEntry::file_name);
    for entry in entries {
        let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
        if name.starts_with('.') || NOT_SOURCES.contains(&name.as_str()) {
            continue;
        }
        // A link to a folder is not followed, as it could lead round in a circle.
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            search(&path, found)?;
        } else if Language::of(&path).is_some() && path.is_file() {
            found.push(path);
        }
    }
    Ok(())
}
