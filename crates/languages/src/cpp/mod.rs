//! C++.

use tiltcart_hunt::HuntError;

use crate::c::{self, Compiler};
use crate::syntax::FileOpener::{Opens, Writes};
use crate::syntax::Syntax;
use crate::{Idioms, Language, Launch, Order, Source, Tool, Workshop};

pub static CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    labels: &["cpp17", "c++17", "c++14", "c++20"],
    signs: &["#include", "int main", "scanf", "using namespace", "std::", "<cstdio>", "vector<"],
    syntax: Syntax {
        grammar: || tree_sitter_cpp::LANGUAGE.into(),
        file_openers: &[
            Opens("open"),
            Opens("fopen"),
            Opens("freopen"),
            Opens("ifstream"),
            Writes("ofstream"),
        ],
        ..c::SYNTAX
    },
    idioms: Idioms {
        declarer: "auto",
        undoings: &[("insert", "erase({})"), ("push_back", "pop_back()")],
        builds_globals_apart: true,
        watch: Some(c::WATCH),
        ..Idioms::BRACES
    },
    probed: Some(|source| c::sites::probed(source, Some(include_str!("runtime.hpp")))),
    has_slow_headers: true,
    build,
    ..c::C
};

const COMPILER: Compiler = Compiler {
    tool: Tool::new("TILTCART_CXX", &["g++", "clang++", "c++"]),
    language: "c++",
    // Names such as `visit` and `byte` clash with newer libraries, and some code needs those. The
    // last is for a program that leans on what its judge's headers happen to include.
    dialects: &[
        "-std=gnu++17",
        "-std=gnu++14",
        "-std=gnu++20",
        "-std=gnu++11",
        "-std=gnu++17 -include algorithm -include climits -include cstdint -include cstdio \
         -include cstring -include limits -include string -include tuple",
    ],
};

fn build(source: &Source, order: Order, workshop: &dyn Workshop) -> Result<Launch, HuntError> {
    workshop.write("fallback/bits/stdc++.h", include_str!("stdc++.h"))?;
    COMPILER.build(source, order, workshop)
}

#[cfg(test)]
mod tests {
    /// Dev-C++ and old copies of MinGW come with GCC 4.9 or 5.
    #[test]
    fn the_probes_use_only_builtins_that_an_old_gcc_has() {
        let known = ["classify_type", "ctzll", "memcpy", "types_compatible_p"];
        for text in [include_str!("runtime.hpp"), include_str!("../c/runtime.h")] {
            for rest in text.split("__builtin_").skip(1) {
                let name = rest.split('(').next().unwrap();
                assert!(known.contains(&name), "{name}");
            }
        }
    }
}
