//! Constant expressions. Java needs their values to type a program, and makes equal strings one object.

use itertools::Itertools;

use crate::model::Primitive;

#[derive(Clone, PartialEq, PartialOrd)]
pub enum Constant {
    Boolean(bool),
    /// Of any integral type, within that type's range.
    Integer(i64),
    Real(f64),
    /// In UTF-16, as Java's strings are.
    Text(Vec<u16>),
}

impl Constant {
    /// As a cast would make it.
    pub fn converted(&self, to: Primitive) -> Self {
        match (self, to) {
            (&Self::Integer(own), Primitive::Byte) => Self::Integer((own as i8).into()),
            (&Self::Integer(own), Primitive::Short) => Self::Integer((own as i16).into()),
            (&Self::Integer(own), Primitive::Char) => Self::Integer((own as u16).into()),
            (&Self::Integer(own), Primitive::Int) => Self::Integer((own as i32).into()),
            (&Self::Integer(own), Primitive::Float) => Self::Real((own as f32).into()),
            (&Self::Integer(own), Primitive::Double) => Self::Real(own as f64),
            (&Self::Real(own), Primitive::Float) => Self::Real((own as f32).into()),
            (&Self::Real(own), Primitive::Long) => Self::Integer(own as i64),
            (&Self::Real(own), _) if to.is_integral() => {
                Self::Integer((own as i32).into()).converted(to)
            }
            _ => self.clone(),
        }
    }

    /// As `+` would join it to a string. The runtime alone knows how to print a fraction.
    pub fn text(&self, ty: Option<Primitive>) -> Option<Vec<u16>> {
        match self {
            Self::Text(units) => Some(units.clone()),
            &Self::Integer(own) if ty == Some(Primitive::Char) => Some(vec![own as u16]),
            Self::Integer(own) => Some(own.to_string().encode_utf16().collect()),
            Self::Boolean(own) => Some(own.to_string().encode_utf16().collect()),
            Self::Real(_) => None,
        }
    }

    /// In JavaScript. A string is the bare text, and not Java's object.
    pub fn script(&self, ty: Option<Primitive>) -> String {
        let text = match self {
            Self::Boolean(own) => own.to_string(),
            Self::Integer(own) if ty == Some(Primitive::Long) => format!("{own}n"),
            Self::Integer(own) => own.to_string(),
            Self::Real(own) => format!("{own:?}").replace("inf", "Infinity"),
            Self::Text(units) => {
                let shown = |&unit: &u16| match char::from_u32(unit.into()) {
                    Some(letter @ ' '..='~') if !"\"\\".contains(letter) => letter.into(),
                    _ => format!("\\u{unit:04x}"),
                };
                format!("\"{}\"", units.iter().map(shown).join(""))
            }
        };
        if text.starts_with('-') { format!("({text})") } else { text }
    }

    /// An operation on two values that both have the type `ty`. Dividing by zero is not constant.
    pub fn fold(&self, operator: &str, other: &Self, ty: Primitive) -> Option<Self> {
        let result = match (self, other, operator) {
            (_, _, "==") => Self::Boolean(self == other),
            (_, _, "!=") => Self::Boolean(self != other),
            (_, _, "<") => Self::Boolean(self < other),
            (_, _, "<=") => Self::Boolean(self <= other),
            (_, _, ">") => Self::Boolean(self > other),
            (_, _, ">=") => Self::Boolean(self >= other),
            (&Self::Boolean(one), &Self::Boolean(other), _) => Self::Boolean(match operator {
                "&" | "&&" => one && other,
                "|" | "||" => one || other,
                _ => one != other,
            }),
            (&Self::Integer(one), &Self::Integer(other), _) => {
                Self::Integer(integer(one, operator, other, ty)?)
            }
            (&Self::Real(one), &Self::Real(other), _) => Self::Real(match operator {
                "+" => one + other,
                "-" => one - other,
                "*" => one * other,
                "/" => one / other,
                _ => one % other,
            }),
            _ => return None,
        };
        Some(result.converted(ty))
    }
}

fn integer(one: i64, operator: &str, other: i64, ty: Primitive) -> Option<i64> {
    let is_long = ty == Primitive::Long;
    let distance = other & if is_long { 63 } else { 31 };
    Some(match operator {
        "+" => one.wrapping_add(other),
        "-" => one.wrapping_sub(other),
        "*" => one.wrapping_mul(other),
        "/" | "%" if other == 0 => return None,
        "/" => one.wrapping_div(other),
        "%" => one.wrapping_rem(other),
        "&" => one & other,
        "|" => one | other,
        "^" => one ^ other,
        "<<" => one << distance,
        ">>" => one >> distance,
        _ if is_long => (one as u64 >> distance) as i64,
        _ => (one as u32 >> distance).into(),
    })
}
