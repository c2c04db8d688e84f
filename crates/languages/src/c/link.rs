//! Links a C or C++ program, with the server that gives each board fresh state without a fresh start.

use std::ffi::OsString;
use std::path::PathBuf;

use tiltcart_hunt::{HuntError, Purpose};

use super::Build;
use crate::Executable;
use crate::probes::with_limits;
use crate::workshop::words;

/// On Windows the size of the stack is set in the executable. This is the judge's 512 MB.
const WINDOWS_STACK: &str = "-Wl,--stack,536870912";

impl Build<'_> {
    /// Links `program.o` with some more files.
    pub(super) fn link(&self, name: &str, more: &[OsString]) -> Result<Executable, HuntError> {
        let mut inputs = [&words!["program.o"], more].concat();
        if self.order.purpose == Purpose::Trace {
            self.workshop.write("runtime.h", include_str!("runtime.h"))?;
            self.workshop.write("runtime.c", &with_limits(include_str!("runtime.c")))?;
            inputs.extend(in_c("runtime.c"));
        }
        let runs_often = !matches!(self.order.purpose, Purpose::Trace | Purpose::Sanitize { .. });
        self.workshop.write("server.c", include_str!("server.c"))?;
        if runs_often && cfg!(unix) {
            self.workshop.write("rewind.h", include_str!("rewind.h"))?;
            // First, as some linkers run constructors in this order whatever their priority.
            let with_server = [&words!["server.o"], &inputs[..]].concat();
            // Compiled apart, as g++ leaves its library out if every input follows a `-x`.
            let compiled = self.run(&[words!["-c", "-o", "server.o", "-x", "c", "server.c"]]);
            if let Ok(path) = compiled.and_then(|()| self.linked(name, &with_server)) {
                return Ok(Executable { server: Some(path.clone()), path });
            }
        }
        let path = self.linked(&format!("{name}{}", std::env::consts::EXE_SUFFIX), &inputs)?;
        let server = (runs_often && cfg!(windows)).then(|| self.dll_server(name, &inputs).ok());
        Ok(Executable { path, server: server.flatten() })
    }

    fn dll_server(&self, name: &str, inputs: &[OsString]) -> Result<PathBuf, HuntError> {
        self.workshop.write("library.c", include_str!("library.c"))?;
        let library = [&words!["-shared", "-Wl,--wrap=exit"], inputs, &in_c("library.c")].concat();
        self.linked(&format!("{name}-server.dll"), &library)?;
        self.linked(&format!("{name}-server.exe"), &in_c("server.c"))
    }

    /// `output` is a relative name, as MinGW's linker cannot always open a path with Hangul in it.
    fn linked(&self, output: &str, inputs: &[OsString]) -> Result<PathBuf, HuntError> {
        let mut common = [inputs, &words!["-o", output, "-lm"], &self.purpose_flags()].concat();
        common.extend(cfg!(windows).then(|| WINDOWS_STACK.into()));
        let link = |flags| self.run(&[common.clone(), flags]);
        // A static program starts several times faster, but not every system can link one.
        link(words!["-static"]).or_else(|_| link(Vec::new()))?;
        Ok(self.workshop.folder().join(output))
    }
}

fn in_c(file: &str) -> Vec<OsString> {
    words!["-x", "c", file, "-x", "none"]
}
