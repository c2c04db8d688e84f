//! The members that Java adds by itself: default constructors, and the methods of enums and records.

use itertools::Itertools;

use crate::body::Value;
use crate::model::{
    Access, CONSTRUCTOR, Class, ClassId, Field, Kind, Method, Modifiers, Primitive, Type,
};
use crate::refusal::Result;
use crate::unit::Unit;

impl<'a> Class<'a> {
    /// A record's components, or any other class's fields that are not static.
    pub fn instance_fields(&self) -> impl Iterator<Item = &Field<'a>> {
        self.fields.iter().map(|own| &**own).filter(|own| !own.modifiers.is_static)
    }

    pub fn enum_constants(&self) -> impl Iterator<Item = &Field<'a>> {
        self.fields.iter().map(|own| &**own).filter(|own| own.node.kind() == "enum_constant")
    }
}

impl Unit<'_> {
    /// Each is added only if the class does not have it.
    pub fn declare_implied(&mut self, owner: ClassId) -> Result<()> {
        let (class, string) = (self.classes[owner].clone(), self.classes.named("String"));
        let mut implied = Vec::new();
        if class.kind == Kind::Record {
            implied.extend([
                (
                    CONSTRUCTOR,
                    class.instance_fields().map(|own| own.ty.clone()).collect(),
                    Type::Void,
                ),
                ("equals", vec![self.classes.named("Object")], Type::BOOLEAN),
                ("hashCode", Vec::new(), Type::INT),
                ("toString", Vec::new(), string),
            ]);
            implied
                .extend(class.instance_fields().map(|own| (own.name, Vec::new(), own.ty.clone())));
        } else if class.kind == Kind::Enum {
            implied.push(("values", Vec::new(), Type::raw(owner).array(1)));
            implied.push(("valueOf", vec![string], Type::raw(owner)));
        }
        let has_constructor = class.methods.iter().any(|own| own.is_constructor());
        if matches!(class.kind, Kind::Class | Kind::Enum)
            && !has_constructor
            && !class.name.is_empty()
        {
            implied.push((CONSTRUCTOR, Vec::new(), Type::Void));
        }
        for (name, parameters, result) in implied {
            // Few of the JDK's classes have a default constructor, so the library writes those out.
            let access = if self.is_library { Access::Package } else { Access::Public };
            let is_static = class.kind == Kind::Enum && name != CONSTRUCTOR;
            self.add_method(Method {
                name,
                script_name: String::new(),
                owner,
                modifiers: Modifiers { access, is_static, is_final: false, is_abstract: false },
                variables: Vec::new(),
                parameters,
                is_variadic: false,
                result,
                throws: Vec::new(),
                node: class.node,
                is_implied: true,
            })?;
        }
        Ok(())
    }

    /// What one that is no constructor returns. Its parameter is `other`.
    pub fn implied_result(&self, method: &Method) -> String {
        let class = &self.classes[method.owner];
        let (name, fields) = (&class.script_name, class.instance_fields());
        let of = |object: &str, field: &Field| {
            Value::new(format!("{object}.{}", field.script_name), field.ty.clone())
        };
        let boxed =
            |object, field| self.converted(of(object, field), &self.classes.named("Object"));
        // Other primitives differ from their boxes: a NaN equals itself, and a `long` folds its halves.
        let is_plain = |field: &Field| field.ty.primitive().is_some_and(Primitive::is_int_or_less);
        match (class.kind, method.name) {
            (Kind::Enum, "values") => {
                let constants = class
                    .enum_constants()
                    .map(|own| format!("{name}.{}", own.script_name))
                    .join(",");
                format!(
                    "({},$array([{constants}],$arrayOf({name})))",
                    self.initialised(method.owner)
                )
            }
            (Kind::Enum, _) => format!("$constantNamed({name}.values$(),other,{name})"),
            (_, "equals") if !method.parameters.is_empty() => {
                let is_same = |own| {
                    format!(
                        "&&JObjects.equals$JObject$JObject({},{})",
                        boxed("this", own),
                        boxed("other", own)
                    )
                };
                let is_equal = |own: &Field| format!("&&this.{0}===other.{0}", own.script_name);
                let parts =
                    fields.map(|own| if is_plain(own) { is_equal(own) } else { is_same(own) });
                format!("other instanceof {name}{}", parts.collect::<String>())
            }
            // As the JDK has it, although its documentation leaves that open.
            (_, "hashCode") => fields.fold("0".into(), |all, own| {
                let hash = if is_plain(own) {
                    of("this", own).script
                } else {
                    format!("JObjects.hashCode$JObject({})", boxed("this", own))
                };
                format!("(Math.imul({all},31)+{hash}|0)")
            }),
            (_, "toString") => {
                let mut parts =
                    fields.map(|own| format!("{}=\"+{}+\"", own.name, of("this", own).text()));
                format!("$string(\"{}[{}]\")", class.name, parts.join(", "))
            }
            _ => fields
                .filter(|own| own.name == method.name)
                .map(|own| of("this", own).script)
                .collect(),
        }
    }
}
