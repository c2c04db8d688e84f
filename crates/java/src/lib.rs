//! Compiles the Java that learners write to JavaScript, which `runtime/machine.mjs` runs.
//!
//! A program behaves as on the JDK, or is declined. The part of the JDK's library that it may use is
//! written in Java, in `library`, and compiled here too. docs/java.md has the method.
//! This crate is internal to tiltcart. Its API may change in any release.
