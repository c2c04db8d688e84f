//! What the JDK has and the library lacks, which tells a limit of ours from a misspelt name.

use std::rc::Rc;

use itertools::Itertools;

use crate::model::{Access, Classes, Method, Type};

/// A line for each package with its classes, and one for each of the library's classes with the
/// members that it lacks. tests/declarations.rs writes it.
const LACKING: &str = include_str!("../library/lacking.txt");
/// Where the JDK's other packages are. An editor often imports one by mistake, which does no harm.
const ROOTS: [&str; 6] = ["java.", "javax.", "jdk.", "com.sun.", "org.w3c.", "org.xml."];

pub fn is_package(name: &str) -> bool {
    ROOTS.iter().any(|root| name.starts_with(root))
}

/// Whether the JDK has a name in a package or a class, unless that is not listed.
pub fn has(container: &str, name: &str) -> Option<bool> {
    let names = LACKING.lines().find_map(|line| line.strip_prefix(container)?.strip_prefix(':'))?;
    Some(names.split(' ').any(|own| own == name))
}

/// The class of the library that lacks a member, among a type's supertypes.
pub fn lacking<'a>(classes: &Classes<'a>, ty: &Type, name: &str) -> Option<&'a str> {
    let mut owners =
        classes.supertypes(ty).into_iter().filter_map(|own| Some(&classes[own.class()?]));
    owners.find(|own| has(&own.binary_name, name) == Some(true)).map(|own| own.name)
}

pub fn declarations(classes: &Classes) -> Vec<(String, Vec<String>)> {
    let is_shown = |access| access >= Access::Protected;
    let members = |id| {
        let ancestors =
            classes[id].ancestors.iter().filter_map(Type::class).map(|own| &classes[own]);
        let signature = |own: &Rc<Method>| {
            let parameters = own.parameters.iter().map(|own| classes.erased(own)).collect_vec();
            format!("{}({})", own.name, classes.list(&parameters))
        };
        let inherited = classes.methods(&classes.this_type(id), None).into_iter().flatten();
        let constructors = classes[id].methods.iter().filter(|own| own.is_constructor()).cloned();
        let methods = inherited.map(|own| own.method).chain(constructors);
        let methods =
            methods.filter(|own| is_shown(own.modifiers.access)).map(|own| signature(&own));
        let fields = ancestors.clone().flat_map(|own| &own.fields);
        let fields = fields.filter(|own| is_shown(own.modifiers.access)).map(|own| own.name);
        let nested = ancestors.flat_map(|own| &own.nested).map(|&own| &classes[own]);
        let nested = nested.filter(|own| is_shown(own.modifiers.access)).map(|own| own.name);
        methods.chain(fields.chain(nested).map(String::from)).sorted().dedup().collect()
    };
    let shown = classes.ids().filter(|&id| is_shown(classes[id].modifiers.access));
    shown.map(|id| (classes[id].binary_name.clone(), members(id))).collect()
}
