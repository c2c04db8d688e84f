//! Writes a class's script.
//!
//! A class is a function that gives each field its default value. A constructor is a method that
//! returns `this`, so `new Point(1, 2)` becomes `new Point().new$int$int(1, 2)`.

use std::fmt::Write;
use std::rc::Rc;

use itertools::Itertools;

use crate::body::Returns;
use crate::declare::parameter_parts;
use crate::jdk;
use crate::model::{Access, Class, ClassId, Field, Kind, Method, Nesting, Signature, Type};
use crate::refusal::Result;
use crate::syntax::Node;
use crate::unit::{Scope, Unit};

/// About how many bytes an object takes, and each of its fields.
const OBJECT_BYTES: usize = 24;
const FIELD_BYTES: usize = 8;

impl<'a> Unit<'a> {
    /// The script of some top-level classes.
    pub fn define_all(&mut self, classes: &[ClassId]) -> Result<String> {
        let script = self.define(classes)?;
        let changed =
            self.locals.iter().filter(|own| own.is_reassigned).find_map(|own| own.captured_at);
        if let Some(node) = changed {
            return node.error("local variables referenced from a lambda or an inner class must be final or effectively final");
        }
        Ok(format!("\"use strict\";let $fuel=0;\n{script}"))
    }

    /// It goes after the classes, as a literal is an object of one.
    pub fn literal_script(&self) -> String {
        self.literals
            .iter()
            .enumerate()
            .map(|(nth, text)| format!("const $text{nth}=$intern({text});"))
            .join("")
    }

    /// The script of some classes and of those within them, each after its supertypes.
    pub fn define(&mut self, classes: &[ClassId]) -> Result<String> {
        let outer = std::mem::take(&mut self.definitions);
        classes.iter().try_for_each(|&id| self.each_class(id, Self::define_class))?;
        let own = std::mem::replace(&mut self.definitions, outer);
        Ok(own.into_iter().sorted_by_key(|own| own.0).map(|own| own.1).join("\n"))
    }

    /// Whether a class is defined within a method, and so again each time that the method runs.
    fn is_in_closure(&self) -> bool {
        self.enclosing().any(|own| self.classes[own].nesting == Nesting::Local)
    }

    fn define_class(&mut self, id: ClassId) -> Result<()> {
        let class = Rc::clone(&self.classes.all[id]);
        let name = &class.script_name;
        let (mut members, mut statics) = (Vec::new(), Vec::new());
        for method in class
            .methods
            .iter()
            .filter(|own| !own.modifiers.is_abstract && !own.node.has_modifier("native"))
        {
            let script = self.scoped(|unit| unit.define_method(method))?;
            if method.modifiers.is_static { &mut statics } else { &mut members }.push(script);
        }
        let throws = class
            .methods
            .iter()
            .filter(|own| own.is_constructor())
            .flat_map(|own| own.throws.clone());
        let prepare =
            self.method_body("<init>", Returns::Never, &throws.collect_vec(), |unit| {
                Ok(format!(
                    "var $this{id:?}=this;{}return this;",
                    unit.initialisers(&class, false)?
                ))
            })?;
        members.push(format!("prepare{id:?}(){prepare}"));
        statics.extend(self.scoped(|unit| unit.define_statics(&class))?);
        self.check_finals(&class)?;
        let aliases = self.aliases(id)?;
        let (fields, description) = (self.default_values(id), self.description(id));
        let (members, statics) = (members.join(",\n"), statics.join(",\n"));
        let script = format!(
            "function {name}(){{{fields}}}\n$define({name},{description},{{\n{members}}},{{\n{statics}}});{aliases}"
        );
        self.definitions.push((self.classes.depth(id), script));
        Ok(())
    }

    /// A final field has to be set somewhere. Whether each constructor sets it is not checked.
    fn check_finals(&self, class: &Class) -> Result<()> {
        let is_blank = |own: &&Rc<Field>| {
            own.modifiers.is_final
                && own.node.kind() == "variable_declarator"
                && own.node.field("value").is_none()
        };
        let unset = class
            .fields
            .iter()
            .filter(is_blank)
            .find(|own| !self.set_finals.contains(&(own.owner, own.name)));
        unset.filter(|_| class.kind != Kind::Record).map_or(Ok(()), |own| {
            own.node.error(format!("variable {} might not have been initialized", own.name))
        })
    }

    fn default_values(&self, id: ClassId) -> String {
        let owners = std::iter::successors(Some(id), |&own| self.classes[own].superclass());
        let fields = owners.flat_map(|own| self.classes[own].instance_fields());
        let fields =
            fields.map(|own| format!("this.{}={};", own.script_name, own.ty.zero())).collect_vec();
        format!("{}$spend({});", fields.concat(), OBJECT_BYTES + FIELD_BYTES * fields.len())
    }

    /// The `Description` in runtime/types.mjs.
    fn description(&self, id: ClassId) -> String {
        let class = &self.classes[id];
        let ancestors = class.ancestors.iter().filter_map(Type::class);
        let fields = class
            .instance_fields()
            .filter(|own| !class.is_library || own.modifiers.access == Access::Public);
        let mut fields = fields.map(|own| {
            format!("[\"{}\",\"{}\",{}]", own.name, own.script_name, self.type_script(&own.ty))
        });
        format!(
            "{{javaName:\"{}\",parent:{},supertypes:[{}],isOwn:{},isInterface:{},fields:()=>[{}]}}",
            class.binary_name,
            class.superclass().map_or("null", |own| &self.classes[own].script_name),
            ancestors.map(|own| format!("\"{}\"", self.classes[own].binary_name)).join(","),
            !class.is_library,
            class.kind == Kind::Interface,
            fields.join(","),
        )
    }

    /// `reset` runs before each board, and `initialise` at the class's first use on it.
    fn define_statics(&mut self, class: &Class<'a>) -> Result<Vec<String>> {
        self.scopes.push(Scope::Static);
        let interfaces = self
            .classes
            .initialised_with(self.current_class())
            .filter(|own| own.kind == Kind::Interface);
        let loads = interfaces.map(|own| format!("$load({});", own.script_name)).join("");
        let initialise = self.method_body("<clinit>", Returns::Never, &[], |unit| {
            Ok(loads + &unit.initialisers(class, true)?)
        })?;
        let mut defaults = String::new();
        for field in class.fields.iter().filter(|own| own.modifiers.is_static) {
            if self.field_constant(field).is_some() {
                continue;
            }
            if self.is_in_closure() {
                return field.node.beyond();
            } else if class.nesting != Nesting::Static {
                self.note_newer(field.node);
            }
            _ = write!(defaults, "this.{}={};", field.script_name, field.ty.zero());
        }
        let parts = [format!("reset(){{{defaults}}}"), format!("initialise(){initialise}")];
        Ok(if self.is_in_closure() { Vec::new() } else { parts.into() })
    }

    /// The fields' values and the blocks, static or not, in the order of the text.
    fn initialisers(&mut self, class: &Class<'a>, is_static: bool) -> Result<String> {
        let mut parts = Vec::new();
        let is_block =
            |own: &&Node| own.kind() == if is_static { "static_initializer" } else { "block" };
        let blocks = class.members.iter().filter(is_block).map(|&own| (own, None));
        let fields = class.fields.iter().filter(|own| own.modifiers.is_static == is_static);
        let all = blocks
            .chain(fields.map(|own| (own.node, Some(own))))
            .sorted_by_key(|own| own.0.start());
        (self.function.may_set_finals, self.function.initialises_statics) = (true, Some(is_static));
        for (node, field) in all {
            let Some(field) = field else {
                parts.push(
                    self.statement(node.find("block").filter(|_| is_static).unwrap_or(node))?,
                );
                continue;
            };
            let line = self.at_line(node);
            let value = match (
                node.field("value"),
                class.enum_constants().position(|own| own.name == field.name),
            ) {
                (Some(value), _) => self.initial_value(value, &field.ty)?.script,
                (_, Some(ordinal)) => self.enum_constant(node, ordinal)?,
                _ => continue,
            };
            let object = if is_static { &class.script_name } else { "this" };
            parts.push(format!("{line}{object}.{}={value};", field.script_name));
        }
        Ok(parts.concat())
    }

    fn define_method(&mut self, method: &Method<'a>) -> Result<String> {
        let (class, name) = (Rc::clone(&self.classes.all[method.owner]), &method.script_name);
        if method.is_implied && !method.is_constructor() {
            return Ok(format!("{name}(other){{return {}}}", self.implied_result(method)));
        }
        let (id, node) = (method.owner, method.node);
        let mut start = format!("var $this{id:?}=this;");
        if method.modifiers.is_static {
            start = if self.classes.needs_initialising(id) {
                format!("{0}.isReady||$load({0});", class.script_name)
            } else {
                String::new()
            };
            self.scopes.push(Scope::Static);
            if class.nesting != Nesting::Static {
                self.note_newer(node);
            }
        }
        self.bring_into_scope(&method.variables);
        let has_outer = method.is_constructor() && class.nesting == Nesting::Inner;
        let mut parameters = Vec::from_iter(has_outer.then(|| "$outer".to_owned()));
        let returns = if method.is_constructor() {
            Returns::This
        } else {
            Returns::Value(method.result.clone())
        };
        let body = self.method_body(method.name, returns, &method.throws, |unit| {
            let list = node.field("parameters").or_else(|| class.node.field("parameters"));
            for (own, ty) in
                list.map(Node::children).unwrap_or_default().into_iter().zip(&method.parameters)
            {
                parameters.push(unit.parameter(
                    own,
                    parameter_parts(own)?.0.part("name"),
                    ty.clone(),
                )?);
            }
            if method.is_constructor() {
                return Ok(start + &unit.constructor(method, &class, &parameters)?);
            }
            let (body, is_void) = (node.part("body"), method.result == Type::Void);
            let script = unit.statement(body)?;
            body.end().require(is_void || !unit.function.flow.is_reachable, || {
                "missing return statement".into()
            })?;
            Ok(start + &script)
        })?;
        Ok(format!("{name}({}){body}", parameters.join(",")))
    }

    fn constructor(
        &mut self,
        method: &Method<'a>,
        class: &Class<'a>,
        parameters: &[String],
    ) -> Result<String> {
        let (id, node) = (method.owner, method.node);
        let body = node.field("body").filter(|_| !method.is_implied);
        let call = body.and_then(|own| own.find("explicit_constructor_invocation"));
        let mut script = self.at_line(call.unwrap_or(node));
        if class.nesting == Nesting::Inner {
            _ = write!(script, "this.$outer{id:?}=$outer;");
        }
        script += &self.first_call(call, node)?;
        if call.is_none_or(|own| own.part("constructor").kind() == "super") {
            _ = write!(script, "this.prepare{id:?}();");
        }
        self.function.may_set_finals = true;
        if let Some(body) = body {
            let rest = body
                .tokens()
                .into_iter()
                .filter(|own| own.kind() != "explicit_constructor_invocation");
            script += &self.statements(rest)?;
        }
        if class.kind == Kind::Record && node.kind() != "constructor_declaration" {
            for (field, value) in class.instance_fields().zip(parameters) {
                _ = write!(script, "this.{}={value};", field.script_name);
            }
        }
        Ok(script + "return this;")
    }

    /// Puts each method under the names of all that it overrides, as `compareTo(Node)` also is
    /// `compareTo(Object)`, and copies in the interfaces' defaults.
    fn aliases(&self, id: ClassId) -> Result<String> {
        let (class, mut script) = (&self.classes[id], String::new());
        for overrides in self.classes.methods(&self.classes.this_type(id), None) {
            let nearest = &overrides[0].method;
            if nearest.owner == id && !nearest.is_implied {
                self.check_override(&overrides)?;
            }
            let Some(runs) = self.classes.implementation(&overrides) else {
                let is_open = class.modifiers.is_abstract || class.kind == Kind::Enum;
                class.node.require(is_open, || {
                    let (method, owner) = (self.classes.list(&overrides[0].parameters), self.classes[nearest.owner].name);
                    format!("{} is not abstract and does not override abstract method {}({method}) in {owner}", class.name, nearest.name)
                })?;
                continue;
            };
            let owner = &self.classes[runs.owner];
            let is_copied = owner.kind == Kind::Interface && runs.owner != id;
            let names = overrides.iter().map(|own| &own.method.script_name).unique();
            for name in names
                .filter(|&own| !runs.modifiers.is_static && (is_copied || *own != runs.script_name))
            {
                _ = write!(
                    script,
                    "\n{}.prototype.{name}={}.prototype.{};",
                    class.script_name, owner.script_name, runs.script_name
                );
            }
        }
        Ok(script)
    }

    fn check_override(&self, overrides: &[Signature]) -> Result<()> {
        let (classes, own) = (&self.classes, &overrides[0]);
        let (method, name) = (&own.method, own.method.node.part("name"));
        let others = overrides[1..]
            .iter()
            .filter(|own| !self.is_hidden(own.method.owner, own.method.modifiers.access));
        let others = others.collect_vec();
        let this = classes.this_type(method.owner);
        if others.is_empty() && !self.is_library {
            let is_claimed = method.node.has_annotation("@Override")
                && classes[method.owner].kind != Kind::Record;
            // The JDK's own methods might call it. Any class may have a `wait`, though.
            match jdk::lacking(classes, &this, method.name)
                .filter(|&owner| owner != "Object" || is_claimed)
            {
                Some(owner) => return name.limit(format!("{owner}.{}", method.name)),
                None => name.require(!is_claimed, || {
                    "method does not override or implement a method from a supertype".into()
                })?,
            }
        }
        for other in others {
            let (results, theirs) =
                ([own, other].map(|own| classes.erased(&own.result)), other.method.modifiers);
            let is_declared = |ty| {
                !classes.is_checked(ty)
                    || other.throws.iter().any(|own| classes.is_subtype(ty, own))
            };
            let objection = match () {
                () if method.modifiers.is_static != theirs.is_static => {
                    "only one of them is static"
                }
                () if method.modifiers.access < theirs.access => {
                    "attempting to assign weaker access privileges"
                }
                () if theirs.is_final => "overridden method is final",
                () if results[0] != results[1]
                    && !(results[0].is_reference()
                        && classes.is_subtype(&results[0], &results[1])) =>
                {
                    "the return types are not compatible"
                }
                () if !own.throws.iter().all(is_declared) => {
                    "overridden method does not throw that exception"
                }
                () => continue,
            };
            return name.error(format!(
                "{} cannot override the one in {}: {objection}",
                method.name, classes[other.method.owner].name
            ));
        }
        Ok(())
    }
}
