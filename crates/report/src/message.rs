//! The catalogue of everything that people read. The texts are in `locales/`, in Fluent syntax.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use itertools::Itertools;
use tiltcart_problem::Problem;

/// Builds a [`Message`] from its id and its named values.
#[macro_export]
macro_rules! say {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message::new($id, vec![$((stringify!($name), $value.into())),*])
    };
}

/// Builds a [`Message`] from other messages and plain text, one after another.
#[macro_export]
macro_rules! join {
    ($($part:expr),* $(,)?) => { $crate::Message::joined([$($part.into()),*]) };
}

macro_rules! catalogue {
    ($language:literal) => {
        catalogue!($language: "causes" "common" "faults" "fixes" "generate" "handouts" "help" "hunt" "input" "lessons" "pictures" "replay" "statements" "steps" "warnings" "web")
    };
    ($language:literal: $($topic:literal)*) => {
        concat!($(include_str!(concat!("../locales/", $language, "/", $topic, ".ftl")), "\n"),*)
    };
}

const CATALOGUES: [&str; 2] = [catalogue!("en"), catalogue!("ko")];

/// A language that people read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Language {
    /// English.
    En,
    /// Korean.
    Ko,
}

type Bundle = FluentBundle<FluentResource>;

/// The shared words, or a problem's own. Each is parsed when it is first needed.
fn bundle(problem: Option<&'static Problem>, language: Language) -> &'static Bundle {
    type Key = (Option<&'static Problem>, Language);
    static LOADED: Mutex<BTreeMap<Key, &Bundle>> = Mutex::new(BTreeMap::new());
    let words = problem.map_or(CATALOGUES, |problem| problem.words)[language as usize];
    let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
    loaded.entry((problem, language)).or_insert_with(|| Box::leak(load(words, language).into()))
}

fn load(words: &str, language: Language) -> Bundle {
    let mut bundle =
        FluentBundle::new_concurrent(vec![language.tag().parse().expect("a valid tag")]);
    // Terminals show the marks that isolate right-to-left text.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(grouped(number.value as u128)),
        _ => None,
    }));
    let resource = FluentResource::try_new(words.to_owned());
    bundle.add_resource(resource.expect("the tests parse the catalogue")).expect("ids are unique");
    bundle
}

impl Language {
    /// The language for a locale such as `ko_KR.UTF-8` or `ko-KR`. Any other gets English.
    pub fn of_locale(locale: &str) -> Self {
        if locale.split(['_', '-', '.']).next() == Some("ko") { Self::Ko } else { Self::En }
    }

    /// Its two-letter tag.
    pub fn tag(self) -> &'static str {
        ["en", "ko"][self as usize]
    }
}

/// `1234567` as `1,234,567`.
pub fn grouped(number: u128) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}

/// Something to say, which is not yet in any language.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    /// With no id, it is just its values in a row.
    id: Option<Cow<'static, str>>,
    values: Vec<(&'static str, Value)>,
    /// The problem whose own words come before the shared ones.
    problem: Option<&'static Problem>,
}

/// A part of a message.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// Text that is the same in every language.
    Text(String),
    /// A number, which can choose a plural form.
    Count(usize),
    /// Another message.
    Message(Message),
}

impl Value {
    /// Its text in a language.
    pub fn text(&self, language: Language) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Count(count) => grouped(*count as u128),
            Self::Message(message) => message.text(language),
        }
    }
}

impl Message {
    /// The catalogue's message with this id. [`say!`] is shorter.
    pub fn new(id: impl Into<Cow<'static, str>>, values: Vec<(&'static str, Value)>) -> Self {
        Self { id: Some(id.into()), values, problem: None }
    }

    /// Some parts, one after another. [`join!`] is shorter.
    pub fn joined(parts: impl IntoIterator<Item = Value>) -> Self {
        Self { id: None, values: parts.into_iter().map(|part| ("", part)).collect(), problem: None }
    }

    /// Some messages, with a separator between each two.
    pub(crate) fn list(items: impl IntoIterator<Item = Self>, separator: &str) -> Self {
        Self::joined(Itertools::intersperse(items.into_iter().map(Value::from), separator.into()))
    }

    /// Prefers a problem's own words to the shared ones, as "5 tilts" to "5 moves". That goes for
    /// its parts too, unless they are already about a problem.
    #[must_use]
    pub fn about(mut self, problem: &'static Problem) -> Self {
        self.adopt(problem);
        self
    }

    fn adopt(&mut self, problem: &'static Problem) {
        self.problem.get_or_insert(problem);
        for (_, value) in &mut self.values {
            if let Value::Message(part) = value {
                part.adopt(problem);
            }
        }
    }

    fn bundle_with(&self, id: &str, language: Language) -> Option<&'static Bundle> {
        let mut bundles = [self.problem, None].into_iter().map(|problem| bundle(problem, language));
        bundles.find(|bundle| bundle.has_message(id))
    }

    /// Whether the catalogue has it.
    pub fn exists(&self) -> bool {
        self.id.as_ref().is_none_or(|id| self.bundle_with(id, Language::En).is_some())
    }

    /// Itself if the catalogue has it, and otherwise the message with this id and the same values.
    #[must_use]
    pub fn or(self, id: String) -> Self {
        if self.exists() { self } else { Self { id: Some(id.into()), ..self } }
    }

    /// Uses `web-ID` for each `ID` that has such a version, as the page has no flags to mention.
    #[must_use]
    pub fn for_page(&self) -> Self {
        let own = self.id.as_ref().map(|id| format!("web-{id}"));
        let own = own.filter(|id| self.bundle_with(id, Language::En).is_some());
        let part = |(name, value): &(&'static str, Value)| match value {
            Value::Message(message) => (*name, message.for_page().into()),
            _ => (*name, value.clone()),
        };
        Self {
            id: own.map(Cow::from).or(self.id.clone()),
            values: self.values.iter().map(part).collect(),
            problem: self.problem,
        }
    }

    /// For JSON, which is in English whatever the language.
    pub fn english(&self) -> String {
        self.text(Language::En)
    }

    /// Its text in a language.
    pub fn text(&self, language: Language) -> String {
        let Some(id) = &self.id else {
            return self.values.iter().map(|(_, part)| part.text(language)).collect();
        };
        let found = self.bundle_with(id, language);
        let found = found.and_then(|bundle| Some((bundle, bundle.get_message(id)?.value()?)));
        let Some((bundle, pattern)) = found else {
            debug_assert!(false, "the catalogue lacks {id}");
            return id.to_string();
        };
        let mut values = FluentArgs::new();
        for (name, value) in &self.values {
            match value {
                Value::Count(count) => values.set(*name, count),
                _ => values.set(*name, value.text(language)),
            }
        }
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&values), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<usize> for Value {
    fn from(count: usize) -> Self {
        Self::Count(count)
    }
}

impl From<Message> for Value {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

/// `None` says nothing.
impl From<Option<Message>> for Value {
    fn from(message: Option<Message>) -> Self {
        message.map_or("".into(), Self::Message)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::path::Path;

    use tiltcart_problems::PROBLEMS;

    use super::*;

    /// The shared words, and each problem's.
    fn catalogues() -> impl Iterator<Item = (Option<&'static Problem>, [&'static str; 2])> {
        PROBLEMS.iter().map(|&own| (Some(own), own.words)).chain([(None, CATALOGUES)])
    }

    fn entries(words: &str) -> BTreeMap<String, String> {
        let mut entries = Vec::<(String, String)>::new();
        for line in words.lines().filter(|line| !line.starts_with('#')) {
            match line.split_once(" =").filter(|_| !line.starts_with(' ')) {
                Some((id, text)) => entries.push((id.into(), text.into())),
                None => entries.last_mut().into_iter().for_each(|entry| entry.1 += line),
            }
        }
        entries.into_iter().collect()
    }

    fn variables(text: &str) -> BTreeSet<String> {
        let name =
            |rest: &str| rest.chars().take_while(|c| c.is_ascii_lowercase() || *c == '_').collect();
        text.split("{ $").skip(1).map(name).collect()
    }

    fn sources(folder: &Path) -> String {
        let read = |path: &Path| match path.extension() {
            None => sources(path),
            Some(_) => std::fs::read_to_string(path).unwrap(),
        };
        folder.read_dir().unwrap().map(|entry| read(&entry.unwrap().path())).collect()
    }

    #[test]
    fn every_message_is_translated_with_the_same_values() {
        for (problem, words) in catalogues() {
            let [english, korean] = words.map(entries);
            assert_eq!(english.keys().collect::<Vec<_>>(), korean.keys().collect::<Vec<_>>());
            for (id, text) in &korean {
                assert!(
                    [Language::En, Language::Ko]
                        .iter()
                        .all(|&own| bundle(problem, own).has_message(id))
                );
                assert_eq!(variables(text), variables(&english[id]), "{id}");
                assert!(text.contains(|c| ('가'..='힣').contains(&c)), "{id} is not in Korean");
            }
        }
    }

    #[test]
    fn every_problem_has_the_words_that_the_shared_ones_cannot_give() {
        for &problem in PROBLEMS {
            let always = [
                "problem-name",
                "board-name",
                "judge-limits",
                "legend",
                "places",
                "outline-position",
            ];
            let judges = problem.judges.iter().map(|judge| format!("judge-{judge}"));
            let pieces = problem.each_piece().map(|piece| piece.0);
            let pieces =
                pieces.flat_map(|own| [format!("piece-{own}"), format!("piece-subject-{own}")]);
            let markers =
                problem.layout.markers.iter().map(|&own| format!("symbol-{}", char::from(own)));
            let faults = problem.faults.all().into_iter();
            let faults =
                faults.flat_map(|own| ["", "-fix"].map(|part| format!("fault-{}{part}", own.id)));
            let patterns = problem
                .supply
                .conditions
                .concat()
                .into_iter()
                .map(|own| format!("pattern-{}", own.0));
            let all =
                always.map(String::from).into_iter().chain(judges).chain(pieces).chain(markers);
            for id in all.chain(faults).chain(patterns) {
                assert!(
                    Message::new(id.clone(), Vec::new()).about(problem).exists(),
                    "{problem:?} {id}"
                );
            }
        }
    }

    #[test]
    fn every_id_in_the_source_is_in_the_catalogue() {
        let source = sources(Path::new("src")) + &sources(Path::new("../../src"));
        let english: BTreeMap<_, _> = catalogues().flat_map(|own| entries(own.1[0])).collect();
        let calls = source.split(concat!("say", "!(")).skip(1);
        let ids: Vec<_> = calls
            .filter_map(|call| call.trim_start().strip_prefix('"')?.split('"').next())
            .collect();
        assert!(ids.len() > 50);
        for id in ids {
            assert!(english.contains_key(id), "{id}");
        }
    }

    #[test]
    fn numbers_are_grouped() {
        assert_eq!([0, 999, 1000, 185_149_020].map(grouped), ["0", "999", "1,000", "185,149,020"]);
    }
}
