//! What the web page calls. Structured values cross as JSON, in the types of `tiltcart_report::view`.
#![expect(clippy::missing_errors_doc, reason = "each error is a message for the page to show")]

#[cfg(feature = "boards")]
pub mod boards;
#[cfg(feature = "hunt")]
pub mod hunt;
#[cfg(feature = "java")]
pub mod java;
#[cfg(feature = "hunt")]
mod runner;
