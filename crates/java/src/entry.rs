//! Finds what the judge calls, by the rules of the command's Driver.java.

use itertools::Itertools;

use crate::body::Value;
use crate::model::{ClassId, Nesting, Type};
use crate::unit::Unit;

impl Unit<'_> {
    /// The end of a program's script, which gives the `Program` in runtime/machine.mjs.
    pub fn entries(&self) -> String {
        let strings = self.classes.named("String").array(1);
        let shapes = [
            (
                "stdin",
                self.entry("Main", "main", std::slice::from_ref(&strings))
                    .or_else(|| self.entry("Main", "main", &[])),
            ),
            ("numbers", self.entry("Solution", "solution", &[Type::INT.array(2)])),
            ("strings", self.entry("Solution", "solution", &[strings])),
        ];
        let entries = shapes
            .into_iter()
            .filter_map(|(shape, call)| Some(format!("{shape}:board=>{}", call?)))
            .join(",");
        let is_linked =
            |id: ClassId| self.classes[id].instance_fields().any(|own| own.ty.class() == Some(id));
        format!("return {{entries:{{{entries}}},hasLinks:{}}};", self.own_classes().any(is_linked))
    }

    fn own_classes(&self) -> impl Iterator<Item = ClassId> {
        self.classes.ids().filter(|&id| !self.classes[id].is_library)
    }

    /// The call, as the text of its result.
    fn entry(&self, usual: &str, name: &str, parameters: &[Type]) -> Option<String> {
        let order = |&id: &ClassId| {
            let name = &self.classes[id].binary_name;
            (name != usual, name.len(), name.clone())
        };
        self.own_classes().sorted_by_key(order).find_map(|id| {
            let mut methods =
                self.classes[id].methods.iter().filter(|own| !own.modifiers.is_abstract);
            let method = methods.find(|own| own.name == name && own.parameters == parameters)?;
            let object = if method.modifiers.is_static {
                self.classes[id].script_name.clone()
            } else {
                self.new_object(id)?
            };
            let call = Value::new(
                format!("{object}.{}(board)", method.script_name),
                method.result.clone(),
            );
            Some(if call.ty == Type::Void {
                format!("({},\"null\")", call.script)
            } else {
                call.text()
            })
        })
    }

    fn new_object(&self, id: ClassId) -> Option<String> {
        let class = &self.classes[id];
        let constructor =
            class.methods.iter().find(|own| own.is_constructor() && own.parameters.is_empty())?;
        let outer = match class.nesting {
            Nesting::Static => String::new(),
            Nesting::Inner => self.new_object(class.outer?)?,
            Nesting::Local => return None,
        };
        Some(format!("new ({})().{}({outer})", self.initialised(id), constructor.script_name))
    }
}
