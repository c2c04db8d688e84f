//! Keeps `assets/views.d.ts` the same as the types here.

use ts_rs::TS;

use super::*;

macro_rules! declarations {
    ($($name:ty),*) => { [$(<$name>::decl()),*] };
}

#[test]
fn the_typescript_types_are_up_to_date() {
    let all = declarations![
        Text,
        Format,
        Role,
        CellKind,
        Problem,
        Colour,
        Board,
        Token,
        Frame,
        Play,
        JudgeOutput,
        Solved,
        GameState,
        Place,
        Typo,
        Request,
        Program,
        Stage,
        Tone,
        Mark,
        Part,
        Early,
        Section,
        Report,
        Starter,
        Statement,
        Edit,
        Fix,
        Replay,
        Position,
        Branch,
        Line,
        Landmark,
        Stay,
        ReplayWords
    ];
    let command = "UPDATE_VIEWS=1 cargo test -p tiltcart-report typescript";
    let text = format!(
        "// Generated from src/view by `{command}`.\n\nexport {}\n",
        all.join("\n\nexport ")
    );
    if std::env::var_os("UPDATE_VIEWS").is_some() {
        std::fs::write("assets/views.d.ts", &text).unwrap();
    }
    assert!(std::fs::read_to_string("assets/views.d.ts").unwrap() == text, "run `{command}`");
}
