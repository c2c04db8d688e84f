//! The catalogue of everything that people read. The texts are in `locales/`, in Fluent syntax.

use std::borrow::Cow;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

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
        catalogue!($language: "causes" "common" "faults" "fixes" "generate" "handouts" "help" "hunt" "input" "pictures" "replay" "statements" "steps" "warnings" "web")
    };
    ($language:literal: $($topic:literal)*) => {
        concat!($(include_str!(concat!("../locales/", $language, "/", $topic, ".ftl")), "\n"),*)
    };
}

const CATALOGUES: [&str; 2] = [catalogue!("en"), catalogue!("ko")];

/// A language that people read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// English.
    En,
    /// Korean.
    Ko,
}

fn bundle(language: Language) -> &'static FluentBundle<FluentResource> {
    static BUNDLES: [LazyLock<FluentBundle<FluentResource>>; 2] =
        [LazyLock::new(|| load(Language::En)), LazyLock::new(|| load(Language::Ko))];
    &BUNDLES[language as usize]
}

fn load(language: Language) -> FluentBundle<FluentResource> {
    let mut bundle =
        FluentBundle::new_concurrent(vec![language.tag().parse().expect("a valid tag")]);
    // Terminals show the marks that isolate right-to-left text.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(grouped(number.value as u128)),
        _ => None,
    }));
    let resource = FluentResource::try_new(CATALOGUES[language as usize].to_owned());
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
    /// It in a language.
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
        Self { id: Some(id.into()), values }
    }

    /// Some parts, one after another. [`join!`] is shorter.
    pub fn joined(parts: impl IntoIterator<Item = Value>) -> Self {
        Self { id: None, values: parts.into_iter().map(|part| ("", part)).collect() }
    }

    /// Whether the catalogue has it.
    pub fn exists(&self) -> bool {
        self.id.as_ref().is_none_or(|id| bundle(Language::En).has_message(id))
    }

    /// With `web-ID` for each `ID` that has such a version, as the page has no flags to speak of.
    #[must_use]
    pub fn for_page(&self) -> Self {
        let own = self
            .id
            .as_ref()
            .map(|id| format!("web-{id}"))
            .filter(|id| bundle(Language::En).has_message(id));
        let part = |(name, value): &(&'static str, Value)| match value {
            Value::Message(message) => (*name, message.for_page().into()),
            _ => (*name, value.clone()),
        };
        Self {
            id: own.map(Cow::from).or(self.id.clone()),
            values: self.values.iter().map(part).collect(),
        }
    }

    /// For JSON, which is in English whatever the language.
    pub fn english(&self) -> String {
        self.text(Language::En)
    }

    /// It in a language.
    pub fn text(&self, language: Language) -> String {
        let Some(id) = &self.id else {
            return self.values.iter().map(|(_, part)| part.text(language)).collect();
        };
        let bundle = bundle(language);
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            debug_assert!(false, "the catalogue lacks {id}");
            return id.to_string();
        };
        let mut values = FluentArgs::new();
        for (name, value) in &self.values {
            match value {
                Value::Text(text) => values.set(*name, text),
                Value::Count(count) => values.set(*name, count),
                Value::Message(message) => values.set(*name, message.text(language)),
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

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::path::Path;

    use super::*;

    fn entries(language: Language) -> BTreeMap<String, String> {
        let mut entries = Vec::<(String, String)>::new();
        for line in CATALOGUES[language as usize].lines().filter(|line| !line.starts_with('#')) {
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
        let (english, korean) = (entries(Language::En), entries(Language::Ko));
        assert_eq!(english.keys().collect::<Vec<_>>(), korean.keys().collect::<Vec<_>>());
        for (id, text) in &korean {
            assert!(bundle(Language::En).has_message(id) && bundle(Language::Ko).has_message(id));
            assert_eq!(variables(text), variables(&english[id]), "{id}");
            assert!(text.contains(|c| ('가'..='힣').contains(&c)), "{id} is not in Korean");
        }
    }

    #[test]
    fn every_id_in_the_source_is_in_the_catalogue() {
        let (source, english) =
            (sources(Path::new("src")) + &sources(Path::new("../../src")), entries(Language::En));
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
