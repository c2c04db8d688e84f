//! Links the command at a fixed address on Linux.
//!
//! Otherwise each start has to patch some 15,000 pointers, most of them in the grammars and other
//! tables that only `hunt` reads.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("TARGET").is_ok_and(|target| target.ends_with("-linux-gnu")) {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
