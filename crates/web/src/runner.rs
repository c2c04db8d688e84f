//! The [`Runner`] for a browser. Its host, `web/src/engine/host.ts`, runs commands in Workers.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use js_sys::Promise;
use serde::Deserialize;
use serde_json::json;
use tiltcart_hunt::{
    Adaptation, Code, Ending, HuntError, Isolation, Job, Pending, ProgramId, Run, Runner,
    Shortcoming,
};
use tiltcart_languages::{Built, Source, Tool, Variant, Workshop, build_result};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_time::Instant;

#[wasm_bindgen]
extern "C" {
    /// The page's side of a hunt.
    pub type Host;

    #[wasm_bindgen(method)]
    pub fn progress(this: &Host, text: &str);
    #[wasm_bindgen(method)]
    pub fn found(this: &Host, result: &str);
    #[wasm_bindgen(method)]
    fn concurrency(this: &Host) -> usize;
    #[wasm_bindgen(method, js_name = newFolder)]
    fn new_folder(this: &Host) -> u32;
    #[wasm_bindgen(method)]
    fn write(this: &Host, folder: u32, name: &str, text: &str);
    #[wasm_bindgen(method)]
    fn submit(this: &Host, task: &str) -> Promise;
    #[wasm_bindgen(method)]
    fn cancel(this: &Host, result: &Promise);
}

/// The host's account of a run.
#[derive(Deserialize)]
struct Reply {
    ending: String,
    status: i32,
    /// By name: `printed`, `errors`, and any files that it wrote.
    output: BTreeMap<String, String>,
    milliseconds: f64,
}

impl Reply {
    fn run(&mut self) -> Run {
        let ending = match &*self.ending {
            "exit" => Ending::Exit(self.status),
            "signal" => Ending::Signal(self.status),
            "timeout" => Ending::Timeout,
            "out-of-memory" => Ending::OutOfMemory { limit: 1 },
            "stack" => Ending::Unsupported(Shortcoming::Stack),
            "memory" => Ending::Unsupported(Shortcoming::Memory),
            "speed" => Ending::Unsupported(Shortcoming::Speed),
            _ => Ending::Unsupported(Shortcoming::Feature),
        };
        let time = Duration::from_secs_f64(self.milliseconds / 1000.0);
        Run {
            printed: self.take("printed"),
            errors: self.take("errors"),
            time,
            cpu_time: time,
            ..Run::ended(ending)
        }
    }

    fn take(&mut self, name: &str) -> String {
        self.output.remove(name).unwrap_or_default()
    }
}

/// A task that the host has. Dropping it cancels the task.
struct Submitted<'a> {
    host: &'a Host,
    result: Promise,
}

impl<'a> Submitted<'a> {
    fn new(host: &'a Host, task: &serde_json::Value) -> Self {
        Self { host, result: host.submit(&task.to_string()) }
    }

    /// `None` if its deadline came first.
    async fn reply(self) -> Result<Option<Reply>, HuntError> {
        let failure = |error: JsValue| io::Error::other(error.as_string().unwrap_or_default());
        let text = JsFuture::from(self.result.clone()).await.map_err(failure)?.as_string();
        Ok(text.map(|text| serde_json::from_str(&text)).transpose().map_err(io::Error::other)?)
    }
}

impl Drop for Submitted<'_> {
    fn drop(&mut self) {
        self.host.cancel(&self.result);
    }
}

fn strings(words: &[OsString]) -> Vec<String> {
    words.iter().map(|word| word.to_string_lossy().into_owned()).collect()
}

/// A language's build waits for each command, and a browser cannot wait. So the build stops at the
/// first command whose result is not known, and starts again from the top once it is.
struct RestartedBuild<'a> {
    host: &'a Host,
    folder: u32,
    results: &'a [Run],
    asked: Cell<usize>,
    wanted: RefCell<Option<(Vec<String>, Duration)>>,
}

impl Workshop for RestartedBuild<'_> {
    fn folder(&self) -> &Path {
        Path::new("/work")
    }

    fn write(&self, name: &str, text: &str) -> Result<PathBuf, HuntError> {
        // Earlier writes have been done, and later ones must wait.
        if self.asked.get() == self.results.len() {
            self.host.write(self.folder, name, text);
        }
        Ok(self.folder().join(name))
    }

    fn find(&self, tool: &Tool) -> Result<Vec<OsString>, HuntError> {
        Ok(vec![tool.names[0].into()])
    }

    fn run(&self, words: &[OsString], limit: Duration) -> Result<(), HuntError> {
        if let Some(run) = self.results.get(self.asked.replace(self.asked.get() + 1)) {
            return build_result(run, limit);
        }
        self.wanted.borrow_mut().get_or_insert((strings(words), limit));
        Err(HuntError::Interrupted)
    }
}

pub struct Browser<'a> {
    host: &'a Host,
    source: &'a Source,
    /// Each with its folder.
    programs: RefCell<Vec<(u32, Built)>>,
}

impl<'a> Browser<'a> {
    pub fn new(host: &'a Host, source: &'a Source) -> Self {
        Self { host, source, programs: RefCell::default() }
    }
}

impl Runner for Browser<'_> {
    fn concurrency(&self) -> usize {
        self.host.concurrency()
    }

    fn is_native(&self) -> bool {
        false
    }

    fn adaptations(&self, program: ProgramId) -> Vec<Adaptation> {
        // The judge's headers include more than these do, so it may not need the added ones.
        let (_, built) = &self.programs.borrow()[program.0];
        let all = built.launch.adaptations.iter().copied();
        all.filter(|&adaptation| adaptation != Adaptation::Headers).collect()
    }

    fn build(&self, code: Code) -> Pending<'_, ProgramId> {
        Box::pin(async move {
            let (host, folder, mut results) = (self.host, self.host.new_folder(), Vec::new());
            loop {
                let build = RestartedBuild {
                    host,
                    folder,
                    results: &results,
                    asked: Cell::new(0),
                    wanted: RefCell::new(None),
                };
                let built = Built::new(self.source, &code, &build);
                let Some((words, limit)) = build.wanted.into_inner() else {
                    let mut programs = self.programs.borrow_mut();
                    programs.push((folder, built?));
                    return Ok(ProgramId(programs.len() - 1));
                };
                let task = json!({ "folder": folder, "words": words, "input": "[]\n", "limit": limit.as_millis() as u64 });
                let reply = Submitted::new(host, &task).reply().await?;
                results.push(reply.ok_or(HuntError::Interrupted)?.run());
            }
        })
    }

    fn run(&self, job: Job) -> Pending<'_, Option<Run>> {
        let (folder, built) = &self.programs.borrow()[job.program.0];
        let words = match job.variant.map(|number| &built.launch.variants[number]) {
            Some(Variant::Broken) => {
                return Box::pin(async { Ok(Some(Run::ended(Ending::Exit(1)))) });
            }
            Some(Variant::Executable(executable)) => strings(&[(&executable.path).into()]),
            _ => strings(&built.launch.once),
        };
        let task = json!({
            "folder": folder,
            "words": words,
            "variant": job.variant,
            "input": job.input,
            "isAlone": job.isolation == Isolation::Alone,
            "limit": job.time_limit.as_millis() as u64,
            "wanted": job.deadline.map(|end| end.saturating_duration_since(Instant::now()).as_millis() as u64),
        });
        let submitted = Submitted::new(self.host, &task);
        Box::pin(async move {
            let complete = |mut reply: Reply| {
                let (_, built) = &self.programs.borrow()[job.program.0];
                built.complete(reply.run(), |name| reply.take(name))
            };
            Ok(submitted.reply().await?.map(complete))
        })
    }
}
