//! Finds compilers and interpreters.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use tiltcart_hunt::{Ending, HuntError};
use tiltcart_languages::Tool;

use crate::process::Quota;
use crate::workspace::Place;

const QUERY_LIMIT: Duration = Duration::from_secs(20);

/// The words that start a tool. Its variable may hold a path, or a command with flags.
pub fn find(tool: &Tool, place: &Place) -> Result<Vec<OsString>, HuntError> {
    // Finding one may mean running it, so it is done once.
    static FOUND: Mutex<BTreeMap<&str, Vec<OsString>>> = Mutex::new(BTreeMap::new());
    let mut found = FOUND.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(words) = found.get(tool.variable) {
        return Ok(words.clone());
    }
    let chosen = chosen(tool);
    let words = match &chosen {
        Some(chosen) => command(chosen),
        None => beside_partner(tool).or_else(|| on_path(tool, place)).map(|path| vec![path.into()]),
    };
    let words = words.ok_or_else(|| HuntError::MissingTool {
        name: chosen.unwrap_or_else(|| tool.names[0].to_owned()),
        variable: Some(tool.variable),
    })?;
    Ok(found.entry(tool.variable).or_insert(words).clone())
}

/// The absolute path of a program, as workers run in folders of their own.
pub fn locate(name: impl AsRef<OsStr>) -> Option<PathBuf> {
    std::path::absolute(which::which(name).ok()?).ok()
}

fn chosen(tool: &Tool) -> Option<String> {
    std::env::var(tool.variable).ok().filter(|chosen| !chosen.trim().is_empty())
}

fn command(text: &str) -> Option<Vec<OsString>> {
    if let Some(path) = locate(text) {
        return Some(vec![path.into()]);
    }
    // On Windows a backslash is part of a path, and escapes nothing.
    let words = if cfg!(windows) { winsplit::split(text) } else { shlex::split(text)? };
    let mut words = words.into_iter().map(OsString::from);
    Some(std::iter::once(locate(words.next()?)?.into()).chain(words).collect())
}

/// The tool from its partner's install: the one that the user chose, or else the first on the path
/// that has both. Each of the two looks through the same folders in the same order.
fn beside_partner(tool: &Tool) -> Option<PathBuf> {
    let partner = tool.partner?;
    let named = chosen(partner).and_then(|text| Some(PathBuf::from(command(&text)?.first()?)));
    let on_path = which::which_all(tool.names[0].max(partner.names[0])).into_iter().flatten();
    named.into_iter().chain(on_path).find_map(|path| {
        let real = dunce::canonicalize(path).ok()?;
        let beside = |tool: &Tool| locate(real.with_file_name(tool.names[0]));
        beside(partner).and(beside(tool))
    })
}

fn on_path(tool: &Tool, place: &Place) -> Option<PathBuf> {
    let paths = tool.names.iter().flat_map(|name| which::which_all(name).into_iter().flatten());
    paths.filter_map(|path| std::path::absolute(path).ok()).find_map(|path| match tool.path_query {
        Some(query) => own_path(&path, query, place),
        None => Some(path),
    })
}

fn own_path(program: &Path, query: &[&str], place: &Place) -> Option<PathBuf> {
    let mut command = place.command(&[program.into()]);
    command.args(query);
    let run = place.run_once(command, None, Quota::alone(QUERY_LIMIT), &|| false).ok()??;
    locate(run.printed.trim()).filter(|_| run.ending == Ending::Exit(0))
}
