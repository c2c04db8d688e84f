//! Reads literals.

use crate::constant::Constant;
use crate::model::Primitive;
use crate::refusal::Result;
use crate::syntax::Node;

/// A number, a character or a truth. The least `int` and `long` can be written only after a minus.
pub fn primitive(node: Node, is_negated: bool) -> Result<(Constant, Primitive)> {
    let text = node.text().replace('_', "").to_ascii_lowercase();
    match node.kind() {
        "true" | "false" => Ok((Constant::Boolean(text == "true"), Primitive::Boolean)),
        "character_literal" => match units(node)?[..] {
            [unit] => Ok((Constant::Integer(unit.into()), Primitive::Char)),
            _ => node.error("unclosed character literal"),
        },
        "decimal_floating_point_literal" => {
            let parsed = match text.strip_suffix('f') {
                Some(digits) => digits.parse::<f32>().map(|own| (own.into(), Primitive::Float)),
                None => text.trim_end_matches('d').parse().map(|own| (own, Primitive::Double)),
            };
            match parsed {
                Ok((value, ty)) if f64::is_finite(value) => Ok((Constant::Real(value), ty)),
                _ => node.error("floating-point number too large"),
            }
        }
        "hex_floating_point_literal" => node.beyond(),
        _ => integer(&text, is_negated).map_or_else(|| node.error("integer number too large"), Ok),
    }
}

fn integer(text: &str, is_negated: bool) -> Option<(Constant, Primitive)> {
    let (text, ty, bits) =
        text.strip_suffix('l').map_or((text, Primitive::Int, 32), |own| (own, Primitive::Long, 64));
    let (digits, radix) = match text.as_bytes() {
        [b'0', b'x', ..] => (&text[2..], 16),
        [b'0', b'b', ..] => (&text[2..], 2),
        [b'0', _, ..] => (text, 8),
        _ => (text, 10),
    };
    let end = if radix == 10 { (1 << (bits - 1)) + u128::from(is_negated) } else { 1 << bits };
    let value = u128::from_str_radix(digits, radix).ok().filter(|&own| own < end)?;
    Some((Constant::Integer(value as i64).converted(ty), ty))
}

/// What stands between the quotes of a string or a character.
pub fn units(node: Node) -> Result<Vec<u16>> {
    let text = node.text();
    if text.starts_with("\"\"\"") {
        return node.beyond();
    }
    node.require(!text.contains('\n'), || "unclosed string literal".into())?;
    let (mut rest, mut units) = (&text[1..text.len() - 1], Vec::new());
    while let Some((plain, escaped)) = rest.split_once('\\') {
        let Some((unit, length)) = escape(escaped) else {
            return node.error("illegal escape character");
        };
        units.extend(plain.encode_utf16().chain([unit]));
        rest = &escaped[length..];
    }
    units.extend(rest.encode_utf16());
    Ok(units)
}

/// What the text after a backslash begins with, and how many bytes that takes.
fn escape(text: &str) -> Option<(u16, usize)> {
    let first = text.chars().next()?;
    if let Some(at) = "btnfrs\"'\\".find(first) {
        return Some((b"\x08\t\n\x0c\r \"'\\"[at].into(), 1));
    } else if first == 'u' {
        return Some((u16::from_str_radix(text.get(1..5)?, 16).ok()?, 5));
    }
    let length = text
        .chars()
        .take(if first < '4' { 3 } else { 2 })
        .take_while(|own| own.is_digit(8))
        .count();
    Some((u16::from_str_radix(&text[..length], 8).ok()?, length))
}
