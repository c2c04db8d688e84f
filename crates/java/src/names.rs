//! Imports, and the names of types.

use itertools::Itertools;

use crate::jdk;
use crate::model::{ClassId, Primitive, Type, Variance};
use crate::refusal::{Fault, Result};
use crate::syntax::Node;
use crate::unit::{Scope, Unit};

#[derive(Clone)]
pub struct Import<'a> {
    node: Node<'a>,
    /// The package or the class that it imports from.
    container: String,
    /// `None` for `*`.
    name: Option<&'a str>,
    is_static: bool,
}

/// What stands before the dot in the name of a type.
pub enum Container {
    Package(String),
    Class(ClassId),
}

impl<'a> Unit<'a> {
    pub fn import(&mut self, node: Node<'a>) -> Result<()> {
        let (path, is_static) = (node.first(), node.find("static").is_some());
        let (container, name) = match path.field("scope") {
            _ if node.find("asterisk").is_some() => (path, None),
            Some(scope) => (scope, Some(path.part("name").text())),
            None => return node.error("'.' expected"),
        };
        let container: String = container.text().split_whitespace().collect();
        node.require(jdk::is_package(&container), || {
            format!("package {container} does not exist")
        })?;
        let import = Import { node, container, name, is_static };
        // What the JDK has and we lack matters only if it is used.
        let found = name.filter(|_| !is_static).map(|name| self.imported(&import, name, node));
        match found {
            Some(Ok(None)) => return unknown(node, "class", name.unwrap_or_default()),
            Some(Err(refusal)) if matches!(refusal.fault, Fault::Error(_)) => return Err(refusal),
            _ => self.imports.push(import),
        }
        Ok(())
    }

    fn container_of(&self, import: &Import, node: Node) -> Result<Container> {
        let mut names = import.container.split('.');
        let root = Container::Package(names.next().unwrap_or_default().into());
        names.try_fold(root, |outer, name| self.within(&outer, name, node))
    }

    fn imported(&self, import: &Import, name: &str, node: Node) -> Result<Option<ClassId>> {
        self.class_in(&self.container_of(import, node)?, name, node)
    }

    /// The classes from which a static member of this name may be imported.
    pub fn static_imports(&self, name: &str) -> Result<Vec<Type>> {
        let imports = self
            .imports
            .iter()
            .filter(|own| own.is_static && own.name.is_none_or(|own| own == name));
        let class = |import: &Import| match self.container_of(import, import.node)? {
            Container::Class(id) => Ok(Type::raw(id)),
            Container::Package(name) => unknown(import.node, "class", &name),
        };
        imports.map(class).collect()
    }

    /// `outer.name`, which is taken for a package if it is no class.
    pub fn within(&self, outer: &Container, name: &str, node: Node) -> Result<Container> {
        match (self.class_in(outer, name, node)?, outer) {
            (Some(id), _) => Ok(Container::Class(id)),
            (None, Container::Package(outer)) => Ok(Container::Package(format!("{outer}.{name}"))),
            (None, Container::Class(_)) => unknown(node, "class", name),
        }
    }

    fn class_in(&self, container: &Container, name: &str, node: Node) -> Result<Option<ClassId>> {
        let (found, container) = match container {
            Container::Class(id) => {
                (self.classes.nested(*id, name), &self.classes[*id].binary_name)
            }
            Container::Package(package) => {
                let own = self.classes.library.get(name).copied();
                (own.filter(|&id| self.classes[id].package() == package), package)
            }
        };
        let found = found.filter(|&id| !self.is_hidden(id, self.classes[id].modifiers.access));
        let is_unlisted = || jdk::is_package(container) && name.starts_with(char::is_uppercase);
        if found.is_none() && jdk::has(container, name).unwrap_or_else(is_unlisted) {
            return node.limit(format!("{container}.{name}"));
        }
        Ok(found)
    }

    /// The type that a simple name means here.
    pub fn find_type(&self, node: Node) -> Result<Option<Type>> {
        let name = node.text();
        let in_scope = |scope: &Scope| match scope {
            Scope::Type(own, ty) => (*own == name).then(|| ty.clone()),
            Scope::Class(id) => {
                let mut variables = self.classes[*id].variables.iter();
                let variable = variables.find(|&&own| self.classes.variables[own].name == name);
                variable
                    .map(|&own| Type::Variable(own))
                    .or(self.classes.nested(*id, name).map(Type::raw))
            }
            _ => None,
        };
        let in_file = || {
            if self.is_library {
                self.classes.library.get(name)
            } else {
                self.top_level.iter().find(|&&id| self.classes[id].name == name)
            }
        };
        match self
            .scopes
            .iter()
            .rev()
            .find_map(in_scope)
            .or_else(|| in_file().map(|&id| Type::raw(id)))
        {
            Some(ty) => Ok(Some(ty)),
            None => Ok(self.find_imported(node)?.map(Type::raw)),
        }
    }

    fn find_imported(&self, node: Node) -> Result<Option<ClassId>> {
        let name = node.text();
        if let Some(import) =
            self.imports.iter().find(|own| own.name == Some(name) && !own.is_static)
        {
            return self.imported(import, name, node);
        }
        let language = Import { node, container: "java.lang".into(), name: None, is_static: false };
        let starred = self.imports.iter().filter(|own| own.name.is_none()).chain([&language]);
        let (listed, unlisted): (Vec<_>, Vec<_>) = starred
            .unique_by(|own| &own.container)
            .partition(|own| jdk::has(&own.container, name).is_some());
        let find = |import: &&Import| self.imported(import, name, node).transpose();
        let mut found = listed.iter().filter_map(find).collect_vec();
        node.require(found.len() < 2, || format!("reference to {name} is ambiguous"))?;
        found.pop().or_else(|| unlisted.iter().find_map(find)).transpose()
    }

    pub fn resolve(&self, node: Node) -> Result<Type> {
        let primitive = Primitive::ALL.into_iter().find(|own| own.name() == node.text());
        match node.kind() {
            "void_type" => Ok(Type::Void),
            "array_type" => Ok(with_dimensions(self.resolve(node.part("element"))?, node)),
            "generic_type" => self.generic(node),
            "wildcard" => {
                let is_super = node.find("super").is_some();
                let bound = node.children().pop().map(|own| self.resolve(own)).transpose()?;
                let bound = bound.unwrap_or_else(|| self.classes.named("Object"));
                Ok(Type::Wildcard(
                    if is_super { Variance::Super } else { Variance::Extends },
                    bound.into(),
                ))
            }
            "type_identifier" | "identifier" => {
                self.find_type(node)?.map_or_else(|| unknown(node, "class", node.text()), Ok)
            }
            "scoped_type_identifier" => match self.container(node)? {
                Container::Class(id) => Ok(Type::raw(id)),
                Container::Package(name) => unknown(node, "class", &name),
            },
            _ => primitive.map_or_else(|| node.beyond(), |own| Ok(own.into())),
        }
    }

    /// The type of a variable, whose name may have brackets after it.
    pub fn variable_type(&self, ty: Node, declarator: Node) -> Result<Type> {
        let resolved = self.resolve(ty)?;
        ty.require(resolved != Type::Void, || "'void' type not allowed here".into())?;
        Ok(with_dimensions(resolved, declarator))
    }

    fn container(&self, node: Node) -> Result<Container> {
        match (node.kind(), &node.children()[..]) {
            ("scoped_type_identifier", &[outer, name]) => {
                self.within(&self.container(outer)?, name.text(), node)
            }
            ("type_identifier", _) => {
                let class = self.find_type(node)?.and_then(|own| own.class());
                Ok(class.map_or_else(|| Container::Package(node.text().into()), Container::Class))
            }
            _ => node.beyond(),
        }
    }

    /// With `<>` it is the raw type.
    fn generic(&self, node: Node) -> Result<Type> {
        let Some(id) = self.resolve(node.first())?.class() else {
            return node.error("unexpected type");
        };
        let (class, arguments) = (&self.classes[id], self.type_arguments(node)?);
        let count = class.variables.len();
        node.require(count > 0, || format!("type {} does not take parameters", class.name))?;
        node.require([0, count].contains(&arguments.len()), || {
            format!("wrong number of type arguments; required {count}")
        })?;
        Ok(Type::Class(id, arguments.into()))
    }

    pub fn type_arguments(&self, node: Node) -> Result<Vec<Type>> {
        let argument = |node: Node| {
            let ty = self.resolve(node)?;
            node.require(ty.is_reference(), || {
                format!("unexpected type: {} is not a class", node.text())
            })?;
            Ok(ty)
        };
        node.within("type_arguments").into_iter().map(argument).collect()
    }

    /// The runtime's object for a type.
    pub fn type_script(&self, ty: &Type) -> String {
        match self.classes.erased(ty) {
            Type::Class(id, _) => self.classes[id].script_name.clone(),
            Type::Array(element) => format!("$arrayOf({})", self.type_script(&element)),
            primitive => format!("$primitives.{}", self.classes.show(&primitive)),
        }
    }
}

pub fn with_dimensions(ty: Type, node: Node) -> Type {
    let brackets = node.find("dimensions").map_or(0, |own| own.text().matches('[').count());
    ty.array(brackets)
}

pub fn unknown<T>(node: Node, kind: &str, name: &str) -> Result<T> {
    node.error(format!("cannot find symbol: {kind} {name}"))
}
