//! Enters classes and their members in the model, before any code is compiled.

use std::cmp::Reverse;
use std::rc::Rc;

use itertools::Itertools;

use crate::model::{
    Access, CONSTRUCTOR, Class, ClassId, Field, Kind, Method, Modifiers, Nesting, Type,
    TypeVariable, VariableId,
};
use crate::names::with_dimensions;
use crate::refusal::Result;
use crate::syntax::Node;
use crate::unit::{Scope, Unit};

pub fn class_kind(node: Node) -> Option<Kind> {
    match node.kind() {
        "class_declaration" => Some(Kind::Class),
        "interface_declaration" => Some(Kind::Interface),
        "enum_declaration" => Some(Kind::Enum),
        "record_declaration" => Some(Kind::Record),
        _ => None,
    }
}

/// The node that has a parameter's name, and the node of its type.
pub fn parameter_parts(node: Node<'_>) -> Result<(Node<'_>, Node<'_>)> {
    match (node.kind(), &node.children()[..]) {
        ("formal_parameter", _) => Ok((node, node.part("type"))),
        ("spread_parameter", &[.., ty, declarator]) => Ok((declarator, ty)),
        _ => node.beyond(),
    }
}

/// The members of an interface are public.
fn modifiers(node: Node, is_in_interface: bool) -> Modifiers {
    let words = node.find("modifiers").map(Node::tokens).unwrap_or_default();
    let has = |word| words.iter().any(|own| own.kind() == word);
    let access = match () {
        () if has("private") => Access::Private,
        () if has("public") || is_in_interface => Access::Public,
        () if has("protected") => Access::Protected,
        () => Access::Package,
    };
    Modifiers {
        access,
        is_static: has("static"),
        is_final: has("final"),
        is_abstract: has("abstract"),
    }
}

impl<'a> Unit<'a> {
    /// Gives the top-level classes.
    pub fn declare_file(&mut self, root: Node<'a>) -> Result<Vec<ClassId>> {
        let mut package = String::new();
        for node in root.children() {
            match node.kind() {
                "package_declaration" if self.is_library => {
                    package = format!("{}.", node.first().text());
                }
                "package_declaration" => {}
                "import_declaration" if self.top_level.is_empty() => self.import(node)?,
                "annotation_type_declaration" => return node.beyond(),
                _ if class_kind(node).is_none() => {
                    return node.error("class, interface, enum, or record expected");
                }
                _ => {
                    let name = node.part("name");
                    let is_new =
                        self.top_level.iter().all(|&id| self.classes[id].name != name.text());
                    name.require(is_new, || format!("duplicate class: {}", name.text()))?;
                    let is_nested = node.has_modifier("static") || node.has_modifier("private");
                    name.require(!is_nested, || "modifier not allowed here".into())?;
                    let id = self.enter(node, None, &format!("{package}{}", name.text()), false);
                    self.top_level.push(id);
                    if self.is_library {
                        Rc::make_mut(&mut self.classes.library).insert(name.text(), id);
                    }
                }
            }
        }
        self.complete(&self.top_level.clone())?;
        Ok(self.top_level.clone())
    }

    /// Enters a class within a method. An anonymous one has the type that it extends or implements.
    pub fn declare_local(&mut self, node: Node<'a>, parent: Option<&Type>) -> Result<ClassId> {
        let outer = self.current_class();
        let name = if parent.is_some() { "" } else { node.part("name").text() };
        let is_alike = |own: &&Rc<Class>| own.outer == Some(outer) && own.name == name;
        let number = 1 + self.classes.all.iter().filter(is_alike).count();
        let id = self.enter(
            node,
            Some(outer),
            &format!("{}${number}{name}", self.classes[outer].binary_name),
            true,
        );
        self.classes[id].parents.extend(parent.cloned());
        self.scopes.push(Scope::Type(name, Type::raw(id)));
        self.complete(&[id])?;
        Ok(id)
    }

    fn complete(&mut self, classes: &[ClassId]) -> Result<()> {
        for work in [Self::declare_parents, Self::declare_ancestors, Self::declare_members] {
            classes.iter().try_for_each(|&id| self.each_class(id, work))?;
        }
        Ok(())
    }

    /// Gives a class and those within it their names, so that the later passes can use them all.
    fn enter(
        &mut self,
        node: Node<'a>,
        outer: Option<ClassId>,
        binary_name: &str,
        is_local: bool,
    ) -> ClassId {
        let (id, declared) = (self.classes.all.next_idx(), class_kind(node));
        let (kind, name) =
            declared.map_or((Kind::Class, ""), |kind| (kind, node.part("name").text()));
        let is_in_interface =
            !is_local && outer.is_some_and(|own| self.classes[own].kind == Kind::Interface);
        let mut modifiers = modifiers(node, is_in_interface);
        modifiers.is_abstract |= kind == Kind::Interface;
        modifiers.is_final |= matches!(kind, Kind::Record | Kind::Enum);
        let nesting = match outer {
            _ if kind != Kind::Class || modifiers.is_static || is_in_interface => Nesting::Static,
            Some(_) if is_local => Nesting::Local,
            Some(_) => Nesting::Inner,
            None => Nesting::Static,
        };
        let is_in_inner =
            outer.is_some_and(|own| is_local || self.classes[own].nesting != Nesting::Static);
        if kind == Kind::Record || (nesting == Nesting::Static && is_in_inner) {
            self.note_newer(node);
        }
        let body = node.field("body").or_else(|| node.find("class_body"));
        let flattened = |own: Node<'a>| {
            if own.kind() == "enum_body_declarations" { own.children() } else { vec![own] }
        };
        let members = body.into_iter().flat_map(Node::children).flat_map(flattened).collect_vec();
        let is_named = self.is_library && outer.is_none();
        let class = Class {
            name,
            binary_name: binary_name.into(),
            script_name: if is_named { format!("J{name}") } else { format!("{name}${id:?}") },
            node,
            members: members.clone(),
            kind,
            nesting,
            modifiers,
            is_library: self.is_library,
            outer,
            nested: Vec::new(),
            variables: self.enter_variables(node),
            parents: Vec::new(),
            ancestors: Vec::new(),
            fields: Vec::new(),
            methods: Vec::new(),
            has_initialiser: false,
        };
        self.classes.all.push(class.into());
        for member in members.into_iter().filter(|&own| class_kind(own).is_some()) {
            let nested = self.enter(
                member,
                Some(id),
                &format!("{binary_name}${}", member.part("name").text()),
                false,
            );
            self.classes[id].nested.push(nested);
        }
        id
    }

    fn enter_variables(&mut self, node: Node<'a>) -> Vec<VariableId> {
        let enter = |own: Node<'a>| {
            let name = own.find("type_identifier").map_or("", Node::text);
            self.classes.variables.push(TypeVariable { name, bounds: Vec::new() })
        };
        node.within("type_parameters").into_iter().map(enter).collect()
    }

    fn declare_bounds(&mut self, node: Node, variables: &[VariableId]) -> Result<()> {
        for (own, &id) in node.within("type_parameters").into_iter().zip(variables) {
            let bounds = own.within("type_bound").into_iter().map(|own| self.resolve(own));
            let mut bounds: Vec<_> = bounds.try_collect()?;
            // A bound that is itself a variable could lead round in a circle.
            if bounds.iter().any(|bound| bound.class().is_none()) {
                return own.beyond();
            }
            bounds.extend(bounds.is_empty().then(|| self.classes.named("Object")));
            self.classes.variables[id].bounds = bounds;
        }
        Ok(())
    }

    fn declare_parents(&mut self, id: ClassId) -> Result<()> {
        let Class { node, kind, variables, mut parents, .. } = self.classes[id].clone();
        self.declare_bounds(node, &variables)?;
        let lists = [node.within("super_interfaces"), node.within("extends_interfaces")].concat();
        let interfaces = lists.into_iter().flat_map(Node::children).map(|own| (own, true));
        for (own, is_interface) in
            node.within("superclass").into_iter().map(|own| (own, false)).chain(interfaces)
        {
            let ty = self.resolve(own)?;
            let Some(parent) = ty.class() else { return own.error("unexpected type") };
            let class = &self.classes[parent];
            own.require(is_interface == (class.kind == Kind::Interface), || {
                format!("{}interface expected here", if is_interface { "" } else { "no " })
            })?;
            own.require(!class.modifiers.is_final, || {
                format!("cannot inherit from final {}", class.name)
            })?;
            own.require(!self.extends(parent, id), || {
                format!("cyclic inheritance involving {}", class.name)
            })?;
            parents.push(ty);
        }
        let is_class =
            |own: &Type| own.class().is_some_and(|id| self.classes[id].kind != Kind::Interface);
        if !parents.first().is_some_and(is_class) && id != self.classes.library["Object"] {
            parents.insert(
                0,
                match kind {
                    Kind::Enum => Type::Class(self.classes.library["Enum"], [Type::raw(id)].into()),
                    Kind::Record => self.classes.named("Record"),
                    Kind::Class | Kind::Interface => self.classes.named("Object"),
                },
            );
        }
        self.classes[id].parents = parents;
        Ok(())
    }

    /// Goes by the parents that are known so far.
    fn extends(&self, id: ClassId, ancestor: ClassId) -> bool {
        id == ancestor
            || self.classes[id]
                .parents
                .iter()
                .filter_map(Type::class)
                .any(|own| self.extends(own, ancestor))
    }

    fn declare_ancestors(&mut self, id: ClassId) -> Result<()> {
        let classes = &self.classes;
        let mut all = vec![classes.this_type(id)];
        let mut next = 0;
        while let Some(ty) = all.get(next).cloned() {
            for parent in ty.class().into_iter().flat_map(|own| &classes[own].parents) {
                let is_new = all.iter().all(|own| own.class() != parent.class());
                all.extend(is_new.then(|| classes.as_member_of(&ty, parent)));
            }
            next += 1;
        }
        let order =
            |own: ClassId| (classes[own].kind == Kind::Interface, Reverse(classes.depth(own)));
        all[1..].sort_by_cached_key(|own| own.class().map(order));
        let class = &classes[id];
        let is_repeated = !class.nested.iter().map(|&own| classes[own].name).all_unique();
        class
            .node
            .require(!is_repeated, || format!("a class is already defined in {}", class.name))?;
        self.classes[id].ancestors = all;
        Ok(())
    }

    fn declare_members(&mut self, id: ClassId) -> Result<()> {
        let Class { node, members, kind, .. } = self.classes[id].clone();
        let fixed =
            |access, is_static| Modifiers { access, is_static, is_final: true, is_abstract: false };
        for component in node.field("parameters").map(Node::children).unwrap_or_default() {
            let (declarator, ty) = parameter_parts(component)?;
            self.declare_field(
                declarator,
                self.variable_type(ty, declarator)?,
                fixed(Access::Private, false),
            )?;
        }
        for member in members {
            match member.kind() {
                "field_declaration" | "constant_declaration" => {
                    let is_constant = kind == Kind::Interface;
                    let modifiers = if is_constant {
                        fixed(Access::Public, true)
                    } else {
                        modifiers(member, false)
                    };
                    for own in member.fields("declarator") {
                        self.declare_field(
                            own,
                            self.variable_type(member.part("type"), own)?,
                            modifiers,
                        )?;
                    }
                }
                "enum_constant" => {
                    self.declare_field(member, Type::raw(id), fixed(Access::Public, true))?;
                }
                "method_declaration"
                | "constructor_declaration"
                | "compact_constructor_declaration" => {
                    let method = self.scoped(|unit| unit.method_head(member))?;
                    self.add_method(method)?;
                }
                "static_initializer" => self.classes[id].has_initialiser = true,
                "annotation_type_declaration" => return member.beyond(),
                _ => {}
            }
        }
        self.declare_implied(id)
    }

    fn declare_field(&mut self, node: Node<'a>, ty: Type, modifiers: Modifiers) -> Result<()> {
        let (owner, name) = (self.current_class(), node.part("name").text());
        let class = &self.classes[owner];
        let is_new = class.fields.iter().all(|own| own.name != name);
        node.require(is_new, || {
            format!("variable {name} is already defined in class {}", class.name)
        })?;
        // A program's field may hide its superclass's. The library's are named plainly, for the runtime.
        let script_name =
            if self.is_library { format!("_{name}") } else { format!("_{name}${owner:?}") };
        let has_value = node.field("value").is_some() || node.kind() == "enum_constant";
        self.classes[owner].has_initialiser |= modifiers.is_static && has_value;
        self.classes[owner]
            .fields
            .push(Field { name, script_name, owner, modifiers, ty, node }.into());
        Ok(())
    }

    fn method_head(&mut self, node: Node<'a>) -> Result<Method<'a>> {
        let (owner, variables) = (self.current_class(), self.enter_variables(node));
        self.bring_into_scope(&variables);
        self.declare_bounds(node, &variables)?;
        let (class, name) = (&self.classes[owner], node.part("name"));
        let is_in_interface = class.kind == Kind::Interface;
        let (mut modifiers, has_body) =
            (modifiers(node, is_in_interface), node.field("body").is_some());
        modifiers.is_abstract |= is_in_interface && !has_body;
        name.require(has_body != modifiers.is_abstract || self.is_library, || {
            if has_body {
                "abstract methods cannot have a body"
            } else {
                "missing method body, or declare abstract"
            }
            .into()
        })?;
        let result = node.field("type").map(|own| self.resolve(own)).transpose()?;
        name.require(result.is_some() || name.text() == class.name, || {
            "invalid method declaration; return type required".into()
        })?;
        let list = node
            .field("parameters")
            .unwrap_or_else(|| class.node.field("parameters").unwrap_or(name))
            .children();
        Ok(Method {
            name: if result.is_some() { name.text() } else { CONSTRUCTOR },
            script_name: String::new(),
            owner,
            modifiers,
            variables,
            parameters: list.iter().map(|&own| self.parameter_type(own)).try_collect()?,
            is_variadic: list.last().is_some_and(|own| own.kind() == "spread_parameter"),
            result: with_dimensions(result.unwrap_or(Type::Void), node),
            throws: node.within("throws").into_iter().map(|own| self.resolve(own)).try_collect()?,
            node,
            is_implied: false,
        })
    }

    pub fn parameter_type(&self, node: Node) -> Result<Type> {
        let (declarator, ty) = parameter_parts(node)?;
        Ok(self
            .variable_type(ty, declarator)?
            .array(usize::from(node.kind() == "spread_parameter")))
    }

    pub fn bring_into_scope(&mut self, variables: &[VariableId]) {
        let scope =
            |&own: &VariableId| Scope::Type(self.classes.variables[own].name, Type::Variable(own));
        self.scopes.extend(variables.iter().map(scope));
    }

    /// Its name in the script has its erased parameters, so that overloads differ and overrides agree.
    pub fn add_method(&mut self, method: Method<'a>) -> Result<()> {
        let class = &self.classes[method.owner];
        let parameter =
            |ty: &Type| self.type_script(ty).replace("$primitives.", "").replace(['(', ')'], "_");
        let stem = if method.is_constructor() { "new" } else { method.name };
        let plain = format!("{stem}${}", method.parameters.iter().map(parameter).join("$"));
        // Nothing in a program may override a private method, or one of the library's own.
        let script_name = match method.modifiers.access {
            _ if method.is_constructor() => plain,
            Access::Private => format!("{plain}$of{:?}", method.owner),
            Access::Package if self.is_library => format!("{plain}$hidden"),
            _ => plain,
        };
        let erased =
            |own: &Method| own.parameters.iter().map(|own| self.classes.erased(own)).collect_vec();
        let is_new = class
            .methods
            .iter()
            .all(|own| own.name != method.name || erased(own) != erased(&method));
        if method.is_implied && !is_new {
            return Ok(());
        }
        let name = method.node.field("name").unwrap_or(method.node);
        name.require(is_new, || {
            format!("method {} is already defined in class {}", name.text(), class.name)
        })?;
        self.classes[method.owner].methods.push(Method { script_name, ..method }.into());
        Ok(())
    }
}
