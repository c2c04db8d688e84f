//! Checks the code in methods and writes its script, in one pass.

mod arrays;
mod assignments;
mod conditions;
mod conversions;
mod exceptions;
mod expressions;
mod flow;
mod loops;
mod operators;
mod places;
mod statements;
mod switches;

use itertools::Itertools;

use self::flow::{Flow, Jump};
pub use self::places::Meaning;
pub use self::statements::is_statement;
use crate::constant::Constant;
use crate::model::{LocalId, Type};
use crate::refusal::Result;
use crate::syntax::Node;
use crate::unit::{Local, Origin, Scope, Unit};

/// A compiled expression.
#[derive(Clone)]
pub struct Value {
    /// It needs no brackets round it.
    pub script: String,
    pub ty: Type,
    pub constant: Option<Constant>,
    /// Whether its type arguments were inferred, so that others might have done.
    pub is_inferred: bool,
    /// Whether it has a lambda that was left out, as its parameters' types are not known yet.
    pub is_unfinished: bool,
}

/// What the place of an expression asks of it.
#[derive(Clone)]
pub struct Want {
    pub ty: Type,
    /// An argument is first compiled to choose the method, and again if that tells more.
    pub is_last_try: bool,
}

/// What `return` does.
#[derive(Clone, Default)]
pub enum Returns {
    #[default]
    Never,
    This,
    Value(Type),
    /// A lambda's, whose type is inferred from what it returns.
    Inferred(Type),
}

/// The method, lambda or initialiser that is being compiled.
#[derive(Default)]
pub struct Function<'a> {
    /// As in a stack trace.
    name: String,
    returns: Returns,
    pub returned: Vec<Type>,
    pub flow: Flow,
    pub may_set_finals: bool,
    /// In the fields' values and the blocks beside them, whether those are the static ones.
    pub initialises_statics: Option<bool>,
    variables: Vec<String>,
    /// How many the present expression uses, and the most that any has.
    temporaries: usize,
    most_temporaries: usize,
    jumps: Vec<Jump<'a>>,
    /// The checked exceptions that nothing has caught yet.
    thrown: Vec<(Type, Node<'a>)>,
    /// The line that an exception would name here, and the one on which its statement began.
    line: usize,
    statement_line: usize,
}

impl Value {
    pub fn new(script: String, ty: Type) -> Self {
        Self { script, ty, constant: None, is_inferred: false, is_unfinished: false }
    }

    /// Whether knowing the wanted type would tell more.
    pub fn is_open(&self) -> bool {
        self.is_unfinished || !self.ty.is_known()
    }
}

impl Want {
    pub const ANY: Self = Self { ty: Type::Unknown, is_last_try: true };
    pub const LATER: Self = Self { ty: Type::Unknown, is_last_try: false };

    pub fn of(ty: &Type) -> Self {
        Self { ty: ty.clone(), is_last_try: true }
    }
}

impl<'a> Unit<'a> {
    /// A function's body in braces. Each keeps its line in `$l`, and adds it to any exception that
    /// passes, so a stack trace is the same in every browser.
    pub fn method_body(
        &mut self,
        name: &str,
        returns: Returns,
        throws: &[Type],
        work: impl FnOnce(&mut Self) -> Result<String>,
    ) -> Result<String> {
        let name = format!("{}.{name}", self.classes[self.current_class()].binary_name);
        let inner =
            Function { name, returns, flow: self.function.flow.entered(), ..Function::default() };
        let outer = std::mem::replace(&mut self.function, inner);
        let script = self.scoped(work);
        let (own, mut script) = (std::mem::replace(&mut self.function, outer), script?);
        let is_declared = |ty: &Type| throws.iter().any(|own| self.classes.is_subtype(ty, own));
        if let Some((ty, node)) = own.thrown.iter().find(|own| !is_declared(&own.0)) {
            let ty = self.classes.show(ty);
            return node.error(format!(
                "unreported exception {ty}; must be caught or declared to be thrown"
            ));
        }
        if own.line > 0 {
            script = format!("try{{{script}}}catch($e){{throw $passing($e,\"{}\",$l)}}", own.name);
        }
        let temporaries = (1..=own.most_temporaries).map(|nth| format!("${nth}"));
        Ok(format!(
            "{{var {};{script}}}",
            ["$l".into()].into_iter().chain(own.variables).chain(temporaries).join(",")
        ))
    }

    /// A variable of the function's, for the compiler's own use.
    pub fn hidden_variable(&mut self) -> String {
        let name = format!("$v{}", self.function.variables.len());
        self.add_variable(name.clone());
        name
    }

    pub fn add_variable(&mut self, name: String) {
        self.function.variables.push(name);
    }

    /// A variable that none of the operands compiled so far uses. So take it after compiling them.
    pub fn temporary(&mut self) -> String {
        let function = &mut self.function;
        function.temporaries += 1;
        function.most_temporaries = function.most_temporaries.max(function.temporaries);
        format!("${}", function.temporaries)
    }

    /// Begins a statement.
    pub fn at_line(&mut self, node: Node) -> String {
        if self.is_library {
            return String::new();
        }
        (self.function.line, self.function.statement_line) = (node.line(), node.line());
        format!("$l={};", node.line())
    }

    /// Within a statement, javac moves the line on only at a call and at the parts of `?:`.
    pub fn line_change(&mut self, node: Node) -> Option<String> {
        let is_new = !self.is_library
            && std::mem::replace(&mut self.function.line, node.line()) != node.line();
        is_new.then(|| format!("$l={}", node.line()))
    }

    /// Compiles an operand that a jump leads to, which may have passed over a change of line.
    fn after_jump<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<(Value, T)>,
    ) -> Result<(Value, T)> {
        let line = self.function.line;
        let (mut value, rest) = work(self)?;
        if line != self.function.statement_line {
            value.script = format!("($l={line},{})", value.script);
        }
        Ok((value, rest))
    }

    fn declare_variable(&mut self, name: Node<'a>, ty: Type, origin: Origin) -> Result<LocalId> {
        let id = self.new_local(name, ty, origin)?;
        self.add_variable(self.locals[id].script_name.clone());
        Ok(id)
    }

    /// Gives its name in the script.
    pub fn parameter(&mut self, declaration: Node, name: Node<'a>, ty: Type) -> Result<String> {
        let id = self.new_local(name, ty, Origin::Declaration)?;
        self.locals[id].is_final = declaration.has_modifier("final");
        Ok(self.locals[id].script_name.clone())
    }

    fn new_local(&mut self, node: Node<'a>, ty: Type, origin: Origin) -> Result<LocalId> {
        let name = node.text();
        if name == "_" {
            return node.beyond();
        }
        node.require(!KEYWORDS.split(' ').any(|own| own == name), || {
            "<identifier> expected".into()
        })?;
        let mut in_method =
            self.scopes.iter().rev().take_while(|own| !matches!(own, Scope::Class(_)));
        let is_taken =
            in_method.any(|own| matches!(own, &Scope::Local(id) if self.is_in_scope(id, name)));
        node.require(!is_taken, || format!("variable {name} is already defined"))?;
        let script_name = format!("{name}_{}", self.locals.len());
        let local = Local {
            name,
            script_name,
            ty,
            origin,
            is_final: false,
            constant: None,
            is_reassigned: false,
            captured_at: None,
        };
        let id = self.locals.push(local);
        self.scopes.push(Scope::Local(id));
        Ok(id)
    }

    fn is_in_scope(&self, id: LocalId, name: &str) -> bool {
        let local = &self.locals[id];
        local.name == name && (local.origin != Origin::Pattern || self.function.flow.has(id))
    }

    /// Compiles a lambda or a local class. It gets copies of the variables that it uses, as on the JVM.
    pub fn closure(&mut self, work: impl FnOnce(&mut Self) -> Result<String>) -> Result<String> {
        let depth = self.scopes.len();
        self.scopes.push(Scope::Closure(Vec::new()));
        let script = work(self)?;
        Ok(match self.scopes.drain(depth..).next() {
            Some(Scope::Closure(used)) if !used.is_empty() => {
                let names =
                    used.into_iter().unique().map(|id| &self.locals[id].script_name).join(",");
                format!("(({names})=>{script})({names})")
            }
            _ => script,
        })
    }

    pub fn throws(&mut self, node: Node<'a>, types: &[Type]) {
        let checked = types.iter().filter(|own| self.classes.is_checked(own));
        self.function.thrown.extend(checked.map(|own| (own.clone(), node)));
    }
}

/// The parser takes one for a name wherever it expects no keyword.
const KEYWORDS: &str = "abstract assert boolean break byte case catch char class const continue default do double \
    else enum extends false final finally float for goto if implements import instanceof int interface long native \
    new null package private protected public return short static strictfp super switch synchronized this throw \
    throws transient true try void volatile while";
