//! A thread and a worker for each core, which take tasks in the order that they were given.

use std::io;
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread::JoinHandle;

use futures_channel::oneshot;
use tiltcart_hunt::{HuntError, Pending};

use crate::worker::Worker;
use crate::workspace::Workspace;

type Task = Box<dyn FnOnce(&mut Worker) + Send>;

pub struct Pool {
    /// Dropping it ends the threads.
    tasks: Option<mpsc::Sender<Task>>,
    threads: Vec<JoinHandle<()>>,
}

impl Pool {
    pub fn new(workspace: &Arc<Workspace>) -> io::Result<Self> {
        let (tasks, queue) = mpsc::channel::<Task>();
        let queue = Arc::new(Mutex::new(queue));
        let mut pool = Self { tasks: Some(tasks), threads: Vec::new() };
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            let (mut worker, queue) = (Worker::new(workspace.new_place()?)?, Arc::clone(&queue));
            pool.threads.push(std::thread::Builder::new().spawn(move || {
                let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).recv();
                while let Ok(task) = next() {
                    task(&mut worker);
                }
            })?);
        }
        Ok(pool)
    }

    pub fn size(&self) -> usize {
        self.threads.len()
    }

    /// Queues some work. Its second argument says whether the result is no longer awaited.
    pub fn submit<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Worker, &dyn Fn() -> bool) -> Result<T, HuntError> + Send + 'static,
    ) -> Pending<'static, T> {
        let (reply, result) = oneshot::channel();
        let task = move |worker: &mut Worker| {
            if !reply.is_canceled() {
                let done = work(worker, &|| reply.is_canceled());
                let _ = reply.send(done);
            }
        };
        // If no thread is left, the task is dropped, and that ends the wait below.
        let _ = self.tasks.as_ref().map(|tasks| tasks.send(Box::new(task)));
        Box::pin(async { result.await.map_err(io::Error::other)? })
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.tasks = None;
        for thread in self.threads.drain(..) {
            // A thread that panicked has said so already.
            let _ = thread.join();
        }
    }
}
