//! Seeded random expressions give the JDK's values, both as constants and at run time.

use std::fmt::Write;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{assert_same, has_tools};

const EXPRESSIONS: usize = 1500;
const DEPTH: usize = 3;
const INTEGRAL: [&str; 5] = ["byte", "short", "char", "int", "long"];
const NUMERIC: [&str; 7] = ["byte", "short", "char", "int", "long", "float", "double"];
const WHOLE: &str = "0 1 2 7 31 33 64 127 128 65535 46341 2147483647 -2147483648 0x80000001 'a' '#' 1L 4294967296L \
    9007199254740993L 9223372036854775807L -9223372036854775808L b s c i l boxedInt boxedLong boxedChar cells[1]";
const FRACTIONS: &str = "0.0 0.5 1e10 1e19 0.1f 16777217f 2.5 f d boxedDouble";
const VARIABLES: &str = "b s c i l cells[1]";
const START: &str = "byte b = -100; short s = 30000; char c = 65000; int i = -2147483647; long l = -81985529216486895L; \
    float f = -1.5f; double d = 3e9; Integer boxedInt = 1000; Long boxedLong = -3L; Character boxedChar = 'R'; \
    Double boxedDouble = -0.0; int[] cells = {5, -6};";

struct Writer(ChaCha8Rng);

impl Writer {
    fn pick(&mut self, words: &'static str) -> &'static str {
        words.split_whitespace().collect::<Vec<_>>().choose(&mut self.0).unwrap()
    }

    fn number(&mut self, depth: usize, is_whole: bool) -> String {
        let Some(depth) = depth.checked_sub(1) else {
            let words = if is_whole || self.0.random_bool(0.6) { WHOLE } else { FRACTIONS };
            return format!("({})", self.pick(words));
        };
        let (types, own) =
            (if is_whole { &INTEGRAL[..] } else { &NUMERIC }, self.number(depth, is_whole));
        match self.0.random_range(0..9) {
            0 => {
                format!("(({}) +{})", types.choose(&mut self.0).unwrap(), self.number(depth, false))
            }
            1 => format!("({} {own})", self.pick(if is_whole { "- ~ +" } else { "- +" })),
            2 => format!("({} ? {own} : {})", self.truth(depth), self.number(0, is_whole)),
            3 => format!(
                "({} {}= {})",
                self.pick(VARIABLES),
                self.pick("+ - * / %"),
                self.number(depth, false)
            ),
            4 => format!(
                "({} {}= {})",
                self.pick(VARIABLES),
                self.pick("<< >> >>> & | ^"),
                self.number(depth, true)
            ),
            5 => format!(
                "({own} {} {}{})",
                self.pick("+ - *"),
                self.pick(VARIABLES),
                self.pick("++ --")
            ),
            6 => format!(
                "({} {} {})",
                self.number(depth, true),
                self.pick("<< >> >>> & | ^"),
                self.number(depth, true)
            ),
            _ => format!("({own} {} {})", self.pick("+ - * / %"), self.number(depth, is_whole)),
        }
    }

    fn truth(&mut self, depth: usize) -> String {
        let own = format!(
            "(+{} {} {})",
            self.number(depth, false),
            self.pick("== != < <= > >="),
            self.number(depth, false)
        );
        if depth > 0 && self.0.random_bool(0.4) {
            format!("(!{own} {} {})", self.pick("&& || & | ^ =="), self.truth(0))
        } else {
            own
        }
    }
}

#[test]
fn random_expressions_have_the_same_type_and_value() {
    if !has_tools() {
        return;
    }
    let (mut writer, mut methods, mut calls) =
        (Writer(ChaCha8Rng::seed_from_u64(31)), String::new(), String::new());
    for nth in 0..EXPRESSIONS {
        let expression = writer.number(1 + nth % DEPTH, nth % 2 == 0);
        let shown =
            format!("show({nth}, {expression}); show({nth}, b + s + c + i + l + cells[1]);");
        writeln!(methods, "static void case{nth}() {{ {START} try {{ {shown} }} catch (ArithmeticException e) {{ show({nth}, e); }} }}").unwrap();
        writeln!(calls, "case{nth}();").unwrap();
    }
    // Before Java 19, a few fractions are printed with a needless digit, so their bits are compared.
    assert_same(&format!(
        "class Main {{ {methods} public static void main(String[] words) {{ {calls} }}
            static void show(int nth, Object value) {{
                System.out.println(nth + \" \" + value.getClass().getName() + \" \" + (value instanceof Exception ? value : value.hashCode()));
            }}
        }}"
    ));
}
