//! The model of a program: one tree of sites, alike for every language. Probes, causes and repairs
//! all read it.
//!
//! A site that *reports* writes a line to the trace each time that it runs, after its operands
//! have. docs/drivers.md has the format of those lines. Any expression may be left silent where a
//! probe would not build or would change what the program does.

use std::ops::Range;

use index_vec::{IndexVec, define_index_type};
use serde::{Deserialize, Serialize};

/// A copy with probes ends its own process after this many lines, so a long search ends soon, and
/// at the same point on any machine.
pub const MAX_EVENTS: usize = 200_000;
/// A value that takes more characters than this is reported only by its size.
pub const MAX_VALUE: usize = 1200;

define_index_type! {
    /// A site's number. A site comes before those within it, and they follow with no gap.
    pub struct SiteId = u32;
}

define_index_type! {
    /// A variable's number.
    pub struct VariableId = u32;
}

/// The sites and variables of one program.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Program {
    /// Every site. Top-level code has no parent.
    pub sites: IndexVec<SiteId, Site>,
    /// Every variable. Two declarations of one name are two variables.
    pub variables: IndexVec<VariableId, Variable>,
}

/// A variable, a parameter or a static field.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Variable {
    /// Its name.
    pub name: String,
    /// The [`SiteKind::Function`] whose calls each have their own, unless there is only one.
    pub function: Option<SiteId>,
    /// The bytes that declare it, with any first value. In Python that is its first assignment.
    pub declaration: Range<usize>,
    /// The bytes in which its name can be used. A recording may lack them.
    #[serde(default)]
    pub scope: Range<usize>,
    /// Its type as it is written, in a language that writes one. Only edits need it, so no recording has it.
    #[serde(skip)]
    pub type_name: String,
}

/// One part of a program.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Site {
    /// What it does.
    pub kind: SiteKind,
    /// Its bytes in the user's text. For a function, a loop or an iteration that is only the head.
    pub span: Range<usize>,
    /// The site that it is directly within.
    pub parent: Option<SiteId>,
}

/// What a site does. Each kind says which sites are directly within it, in their order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SiteKind {
    /// A function, method, constructor or lambda: a `Parameter` for each, then its statements. It
    /// reports as it starts. A constructor has its class's name, and a lambda that of the variable
    /// that it is assigned to, or none.
    Function(String),
    /// The parameter with this index among a call's arguments: a `Bind` for each name in it. Python's
    /// `self` has none. Silent.
    Parameter(Option<usize>),
    /// A loop, or a comprehension's `for`: the parts of its head as they are written, among them any
    /// `Test` or `Items`, and its `Iteration`. It reports as it starts, before its head runs.
    Loop,
    /// What a loop goes through: that expression. Silent.
    Items,
    /// A loop's body: a `Bind` for each name that takes a part of the item, then its statements. It
    /// reports as it starts.
    Iteration,
    /// An `if`, a `switch` or a comprehension's filter: its `Test`, then its `Arm`s. Silent.
    If,
    /// A conditional expression: its `Test`, then its two `Arm`s. It reports its value.
    Choice,
    /// A condition: that expression. It reports `true` or `false`, or the subject of a `switch`.
    Test,
    /// What runs when a test has this result, or one case of a `switch`. Silent.
    Arm(Option<bool>),
    /// A `continue` of this `Loop`. It reports.
    Continue(SiteId),
    /// A `break` out of this `Loop`, or out of the `If` of a `switch`. It reports.
    Break(SiteId),
    /// A `return`, or the expression that is a lambda's body: its value, if it has one. Unlike all
    /// others, it reports *before* its operand.
    Return,
    /// A `yield`, or the item that a comprehension gives: that expression. It reports the value.
    Yield,
    /// An assignment, or a declaration with a value: the place, then the value. It reports the
    /// place's new value. The place itself is silent, though its base and index are not.
    Assign,
    /// As `Assign`, where the new value comes from the old, as in `x += d`. `x++` has no value site.
    Update(Operator),
    /// An assignment to several places, as in `a, b = f()`: the value, then a `Bind` for each. Silent.
    Unpack,
    /// A place that takes an argument, an item, a part of an `Unpack` or input: that place, as in
    /// `Assign`. It reports the place's new value.
    Bind,
    /// A variable. This and the next three are *places*. A place that is read reports its value, or
    /// only its identity if it is the base of another or the container of a library call.
    Variable(VariableId),
    /// `base[index]`: the base, then the index.
    Index,
    /// `base.name` or `base->name`: the base. Java's bare fields have `this` as theirs.
    Field(String),
    /// `*pointer`: the pointer.
    Dereference,
    /// A literal, as JSON. A character is a string. Silent.
    Constant(serde_json::Value),
    /// A tuple, list, set, object or braced list: its values. For a comprehension, its `Loop`.
    List,
    /// An operator: its operands. It reports its value.
    Operation(Operator),
    /// A call or a `new`: the receiver if it has one, then the arguments. It also reports before
    /// them, and so is open while they and the callee run.
    Call(Call),
    /// Any other expression, such as a cast, a slice or a formatted string: those within it.
    Other,
}

/// The operators that a trace needs to tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Operator {
    /// `+` or `-`.
    Sum,
    /// `*`, `/`, `%` and the like.
    Product,
    /// `==` or `!=`.
    Equality,
    /// `<`, `<=`, `>` or `>=`, or a chain of them.
    Order,
    /// `&&` or `and`.
    And,
    /// `||` or `or`.
    Or,
    /// `!` or `not`.
    Not,
    /// `&`, `|`, `^`, `~` or a shift.
    Bits,
    /// Any other.
    Other,
}

/// What a call is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Call {
    /// The function, method or class, without what comes before its last dot.
    pub name: String,
    /// Whether its first operand is a receiver. A class or a module, as in `Math.min`, is none.
    pub has_receiver: bool,
    /// What a library does under that name. It counts only if no function of the user's ran by it.
    pub effect: Effect,
}

/// What a library call does. A container is always the first operand, also in `x in seen`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effect {
    /// Puts the other operands into the container. Where a braced list or `emplace` hides the item,
    /// the call reports the container's newest item as its value.
    Put,
    /// Gives the oldest item, or a heap's least. It may leave it there, as `front` does.
    TakeOldest,
    /// Gives the newest item, or the one that an argument picks.
    TakeNewest,
    /// Looks the second operand up, as `in`, `contains`, `count`, `has` and `get` do.
    Lookup,
    /// Takes the second operand out, or with none, an item that it does not give.
    Remove,
    /// Changes all of the container, as `clear`, `fill`, `memset` and `sort` do.
    Overwrite,
    /// Gives a copy of the container.
    Copy,
    /// Writes its operands to standard output, or into a buffer for it. `cout << a << b` is one call.
    Print,
    /// Ends the process.
    Exit,
    /// None of those.
    None,
}
