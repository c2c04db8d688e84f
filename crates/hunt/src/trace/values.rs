//! The values that probes report, and the numbers in them that could be coordinates.

use std::rc::Rc;

use foldhash::HashMap;
use itertools::Itertools;
use serde_json::Value as Json;

/// A position is among the first few items of whatever holds it, or is the last of a track.
const MAX_INDEX: usize = 8;
/// A table with rows this long is a board, and no list of positions.
const MIN_BOARD_WIDTH: usize = 3;
const MAX_SHOWN: usize = 48;

/// One step from a value to a part of it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Access {
    /// The item with this index.
    Index(usize),
    /// The field with this name.
    Field(String),
    /// The last item.
    Last,
    /// The number with this index among those in a string.
    Number(usize),
    /// The row (0) or column (1) at which this symbol is written into a grid.
    Find(String, usize),
}

/// A path of accesses, by its number in [`Values`].
pub type PathId = usize;

pub struct Value {
    json: Json,
    pub numbers: Vec<(PathId, i64)>,
}

/// Parses each different text once, as a trace repeats its values very often.
#[derive(Default)]
pub struct Values {
    parsed: HashMap<String, Rc<Value>>,
    ids: HashMap<Vec<Access>, PathId>,
    pub paths: Vec<Vec<Access>>,
}

impl Values {
    pub fn parse(&mut self, text: &str) -> Rc<Value> {
        if let Some(value) = self.parsed.get(text) {
            return Rc::clone(value);
        }
        let (json, mut numbers) = (serde_json::from_str(text).unwrap_or_default(), Vec::new());
        self.collect(&json, &[], &mut numbers);
        Rc::clone(self.parsed.entry(text.to_owned()).or_insert(Rc::new(Value { json, numbers })))
    }

    fn collect(&mut self, json: &Json, path: &[Access], numbers: &mut Vec<(PathId, i64)>) {
        let mut part =
            |access, part: &Json| self.collect(part, &[path, &[access]].concat(), numbers);
        match json {
            Json::Number(number) => {
                let id = *self.ids.entry(path.to_vec()).or_insert(self.paths.len());
                self.paths.extend((id == self.paths.len()).then(|| path.to_vec()));
                numbers.extend(number.as_i64().map(|number| (id, number)));
            }
            Json::String(text) => {
                let words = text.split(|letter: char| !letter.is_ascii_digit());
                let found = words.filter_map(|word| word.parse::<i64>().ok());
                for (index, number) in found.take(MAX_INDEX).enumerate() {
                    part(Access::Number(index), &number.into());
                }
            }
            Json::Object(fields) if size(json).is_none() => {
                for (name, field) in fields {
                    part(Access::Field(name.clone()), field);
                }
            }
            Json::Array(items) => {
                let rows: Vec<Vec<String>> = items.iter().map(symbols).collect();
                for (symbol, place) in lone_symbols(&rows) {
                    (0..2).for_each(|axis| {
                        part(Access::Find(symbol.clone(), axis), &place[axis].into());
                    });
                }
                if rows.len() < 2
                    || rows.iter().any(|row| row.len() < MIN_BOARD_WIDTH)
                    || rows.concat().len() <= MAX_INDEX
                {
                    for (index, item) in items.iter().take(MAX_INDEX).enumerate() {
                        part(Access::Index(index), item);
                    }
                }
                items.last().into_iter().for_each(|last| part(Access::Last, last));
            }
            _ => {}
        }
    }
}

/// The cells of a grid's row, which is a string or a list.
fn symbols(row: &Json) -> Vec<String> {
    match row {
        Json::String(text) if text.len() > 1 => text.chars().map(String::from).collect(),
        Json::Array(cells) if cells.iter().all(|cell| cell.is_string() || cell.is_number()) => {
            cells
                .iter()
                .map(|cell| cell.as_str().map_or_else(|| cell.to_string(), String::from))
                .collect()
        }
        _ => Vec::new(),
    }
}

/// Each symbol that occurs just once in a grid, with its row and column.
fn lone_symbols(rows: &[Vec<String>]) -> Vec<(&String, [usize; 2])> {
    let cells = rows.iter().enumerate().flat_map(|(row, symbols)| {
        symbols.iter().enumerate().map(move |(column, symbol)| (symbol, [row, column]))
    });
    let counts = cells.clone().counts_by(|cell| cell.0);
    cells.filter(|cell| counts[cell.0] == 1).collect()
}

/// The lengths that a probe gives in place of a large container.
fn size(json: &Json) -> Option<Vec<u64>> {
    Some(json.get("#")?.as_array()?.iter().filter_map(Json::as_u64).collect())
}

/// A variable's value, for people.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shown {
    /// All of it.
    Text(String),
    /// Only its length in each dimension.
    Size(Vec<u64>),
}

impl Value {
    pub fn number(&self, path: PathId) -> Option<i64> {
        self.numbers.iter().find(|number| number.0 == path).map(|number| number.1)
    }

    pub fn shown(&self) -> Option<Shown> {
        if let Some(size) = size(&self.json) {
            return Some(Shown::Size(size)).filter(|_| self.json["#"][0].is_u64());
        }
        let text = written(&self.json);
        if text.chars().count() <= MAX_SHOWN {
            return (!self.json.is_null()).then_some(Shown::Text(text));
        }
        let levels = std::iter::successors(Some(&self.json), |json| json.get(0));
        let size: Vec<u64> = levels.map_while(|json| Some(json.as_array()?.len() as u64)).collect();
        (!size.is_empty()).then_some(Shown::Size(size))
    }
}

fn written(json: &Json) -> String {
    match json {
        Json::Array(items) => format!("[{}]", items.iter().map(written).join(", ")),
        Json::Object(fields) => {
            format!(
                "{{{}}}",
                fields.iter().map(|(name, field)| format!("{name}: {}", written(field))).join(", ")
            )
        }
        _ => json.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn number(text: &str, path: &[Access]) -> Option<i64> {
        let mut values = Values::default();
        let value = values.parse(text);
        value.number(*values.ids.get(path)?)
    }

    #[test]
    fn a_coordinate_is_found_however_it_is_kept() {
        use Access::{Field, Find, Index, Last, Number};
        assert_eq!(number(r#"{"red":[3,4]}"#, &[Field("red".into()), Index(1)]), Some(4));
        assert_eq!(number("[[0,0],[0,1],[5,1]]", &[Last, Index(0)]), Some(5));
        assert_eq!(number(r#""3,14""#, &[Number(1)]), Some(14));
        assert_eq!(number(r#"["....","..R.",".B.."]"#, &[Find("R".into(), 1)]), Some(2));
        assert_eq!(number("[[0,0,0],[0,0,7],[0,0,0]]", &[Find("7".into(), 0)]), Some(1));
    }
}
