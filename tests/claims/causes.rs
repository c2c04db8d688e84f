//! What each kind of suspect claims of its line.

use tiltcart_problem::{Axis, Piece, State};
use tiltcart_trace::{
    Conclusion, Decision, Halt, Held, Lapse, Leftover, Miss, Reason, Role, Step, StepKind, Suspect,
    Use,
};

use super::watched::{Watched, lines};

/// A suspect, the run that it rests on, and the step if there is one.
pub struct Claim<'a> {
    pub suspect: &'a Suspect,
    pub run: &'a Watched<'a>,
    pub step: Option<&'a Step>,
}

impl Claim<'_> {
    pub fn is_true(&self) -> bool {
        let Suspect { quote, grounds, .. } = self.suspect;
        grounds.as_ref().is_none_or(|grounds| self.run.bears_out(grounds))
            && self.run.holds(quote)
            && quote.roles.iter().all(|(name, role)| has_role(name, *role))
            && self.has_its_reason()
    }

    fn line(&self) -> usize {
        self.run.line(&self.suspect.quote.span)
    }

    fn code(&self) -> &str {
        self.run.code(self.line())
    }

    fn is_illegal(&self) -> bool {
        self.step.is_some_and(|step| matches!(step.kind, StepKind::IllegalMove { .. }))
    }

    fn has_logged(&self, word: &str) -> bool {
        self.run.log.contains(&format!("{word} {}", self.line()))
    }

    fn has_its_reason(&self) -> bool {
        let (run, code, line) = (self.run, self.code(), self.line());
        match &self.suspect.reason {
            Reason::Decision(decision) => self.decides(decision),
            Reason::LastWrite(Use::Cell(piece)) => self.sets_wrong_coordinate(*piece),
            Reason::LastWrite(Use::Answer) => {
                ["return ", "print(", "wins.append("].iter().any(|start| code.starts_with(start))
            }
            Reason::LastWrite(Use::Line(reader, name)) => {
                let (reader, variable) = (run.line(reader), name.split('[').next().unwrap());
                let is_stopped = run.log.contains(&format!("raises {reader}"))
                    || run.code(reader).starts_with("if ");
                is_stopped && code.contains(variable) && run.code(reader).contains(name)
            }
            Reason::LastWrite(Use::Overwrite(name)) => {
                let sets = |&own: &usize| run.code(own).starts_with(&format!("{name} = "));
                let mut tilts = run.parts("tries", &["tries"]);
                tilts.any(|tilt| lines(tilt).filter(sets).skip(1).any(|own| own == line))
            }
            Reason::Leftover(lapse, leftover) => {
                self.was_left(leftover) && self.has_its_part(*lapse, leftover)
            }
            Reason::SharedKey { marked, found, has_same_cells, .. } => {
                let marker = run.code(run.line(marked));
                (marker.contains(".add(") || marker.ends_with("] = True"))
                    && run.code(run.line(found)).starts_with("if ")
                    && self.refuses_a_new_position(*has_same_cells)
            }
            Reason::NeverTrue(symbol) => {
                code.contains(&format!("\"{symbol}\"")) && !"#.ORB".contains(*symbol)
            }
            Reason::NeverPasses { skipped, .. } => {
                code.starts_with("if ") && lines(&run.log).all(|own| own != run.line(skipped))
            }
            Reason::MixedAxes { roles, is_index } => {
                let names = self.suspect.quote.roles.iter().filter(|own| roles.contains(&own.1));
                names.count() > 0 && (roles[0].axis() == roles[1].axis()) == *is_index
            }
            Reason::Unlike { outcome, there } => {
                let heads = if outcome.is_some() { ["if ", "while "] } else { ["for ", "while "] };
                [code, run.code(run.line(there))]
                    .iter()
                    .all(|own| heads.iter().any(|head| own.contains(head)))
            }
            Reason::LastWrite(Use::FirstValue(write)) => {
                let name = code.split(" = ").next().unwrap();
                run.code(run.line(write)).starts_with(&format!("{name} = min({name}"))
            }
            Reason::Contrast { wrong, right } => {
                self.is_illegal()
                    && wrong[0] * right[1] > right[0] * wrong[1]
                    && wrong[0] <= wrong[1]
            }
            Reason::Halt(Halt::Loops) => {
                let mut latest = lines(&run.log).rev().take(1000);
                run.log.last().unwrap() == "stopped"
                    && code.starts_with("while ")
                    && latest.all(|own| (line..line + 4).contains(&own))
            }
            Reason::Halt(Halt::Crashes) => self.has_logged("raises"),
            // No sanitizer runs Python, and an experiment is no suspect. hunt_steps.rs has both.
            // These programs are quick and are no walks, so walks.rs has the other two.
            Reason::Halt(Halt::Undefined(_))
            | Reason::Experiment
            | Reason::Switched { .. }
            | Reason::Fix
            | Reason::Waste(_)
            | Reason::LastWrite(Use::Start(_)) => false,
            Reason::NoEffect => code.contains(" == ") && !code.contains(" = "),
            Reason::LastWrite(Use::Count(times)) => {
                code.ends_with("+= 1")
                    && lines(&run.log).filter(|&own| own == line).count() >= *times
            }
            Reason::LastWrite(Use::Price { added, cost, .. }) => {
                *added != *cost as i64 && code.contains(&format!("+ {added}"))
            }
            Reason::LastWrite(Use::FirstCount { first, right }) => {
                *first != *right as i64 && code.contains(&first.to_string())
            }
        }
    }

    fn decides(&self, decision: &Decision) -> bool {
        let (run, code, line) = (self.run, self.code(), self.line());
        let (kind, is_test) = (self.step.map(|step| &step.kind), code.starts_with("if "));
        let is_missed = |how| kind == Some(&StepKind::MissedMove(how));
        let ends_so = |how| kind == Some(&StepKind::WrongEnding(how));
        match decision {
            Decision::Cap(Some(cap)) => code.contains("tilts") && code.contains(&cap.to_string()),
            Decision::Cap(None) => ends_so(Conclusion::OverCap) && code.starts_with("return tilts"),
            Decision::Refuses => is_test && is_missed(Miss::Refused),
            Decision::Within(test) => {
                run.line(test) != line && (is_test || code.contains(" = ") || is_jump(code))
            }
            Decision::Leaves => {
                let leaves = |next: &str| is_jump(next) || next.starts_with("note(\"wins");
                (is_jump(code) || self.has_led_to(leaves) || code.starts_with("while "))
                    && (is_missed(Miss::Abandoned) || ends_so(Conclusion::WinNotUsed))
            }
            Decision::ListsMoves => code.starts_with("for ") && is_missed(Miss::NeverMade),
            Decision::LetsThrough => {
                self.is_illegal()
                    && is_test
                    && is_jump(run.code(line + 1))
                    && self.has_led_to(|next| !is_jump(next))
            }
            Decision::NoGuard => self.is_illegal() && self.has_logged("at"),
            Decision::StopsAtLetter(_) => {
                code.contains("grid[y + dy") && code.contains("in \".O\"")
            }
            Decision::Orders { .. } => self.is_illegal() && code.starts_with("if red_steps "),
            Decision::EndsSlide(_) | Decision::EndsLastSlide(_) => {
                self.is_illegal() && code.starts_with("while ")
            }
            Decision::AcceptsWin => {
                is_test && self.has_led_to(|next| next.starts_with("note(\"wins"))
            }
            Decision::MissesWin => is_test && ends_so(Conclusion::WinNotUsed),
            Decision::NoWinTest => {
                ends_so(Conclusion::WinNotUsed)
                    && !run.log.iter().any(|own| own.starts_with("wins"))
            }
            Decision::TakesNewest { taken, waiting } => {
                code.ends_with("queue.pop()") && taken > waiting
            }
            Decision::NeverParted(_) => self.is_illegal() && code.contains("= roll("),
            Decision::GoesFirst { piece, .. } => {
                self.is_illegal()
                    && code.contains(if *piece == Piece(0) { "roll(ry" } else { "roll(by" })
            }
            Decision::LeavesLetter(_) | Decision::MissesStart { .. } => {
                code.starts_with("if ") || code.starts_with("for ")
            }
            Decision::Shortcut => {
                is_test
                    && self.has_led_to(is_jump)
                    && !run.log.iter().any(|own| own.starts_with("takes"))
            }
            // These programs have one queue, and slide. hunt_drafts.rs has both.
            Decision::Unpaired(_) | Decision::SingleStep => false,
            Decision::OnePiece => code.starts_with("queue.append((a, b, turns"),
        }
    }

    fn has_its_part(&self, lapse: Lapse, Leftover { name, written, .. }: &Leftover) -> bool {
        let (run, code, line) = (self.run, self.code(), self.line());
        let is_call = |line| run.code(line).starts_with("search(");
        match lapse {
            Lapse::Writes => run.line(written) == line,
            Lapse::Finds => code.starts_with("if "),
            Lapse::SetsOnce => {
                let moves = run.log.iter().filter(|note| note.starts_with("tries")).count();
                code.starts_with(&format!("{name} = "))
                    && lines(&run.log).filter(|&own| own == line).count() < moves
            }
            Lapse::Shares => {
                let writer = run.code(run.line(written));
                code.split_once(" = ").is_some_and(|(copy, _)| writer.starts_with(copy))
            }
            Lapse::NotUndone => is_call(line),
            Lapse::SkipsUndo => is_jump(code),
            Lapse::UndoesWrongly => run.line(written) == line && (1..line).any(is_call),
        }
    }

    /// By the program's own notes, marbles had never been queued in the cells that it refuses. Carts
    /// that are said to have been in them had, and any other way there leaves other tracks.
    fn refuses_a_new_position(&self, has_same_cells: bool) -> bool {
        let step = self.step.unwrap();
        let mut moves = step.plan.moves.iter();
        let end = moves.try_fold(State::start(&step.board), |state, &own| state.after(own));
        let places = end.unwrap().places().map(|at| format!(" {} {}", at.row, at.column));
        let cells: String = places.into_iter().collect();
        let is_there = |note: &String, word| note.starts_with(word) && note.ends_with(&cells);
        if step.board.problem().has_tracks {
            return !has_same_cells || self.run.log.iter().any(|note| is_there(note, "enters"));
        }
        let last_try = super::steps::last_try(step);
        let mut earlier = self.run.log.iter().take_while(|note| **note != last_try);
        !has_same_cells && !earlier.any(|note| is_there(note, "queues"))
    }

    /// Whether the line was ever followed at once by such code.
    fn has_led_to(&self, is_wanted: impl Fn(&str) -> bool) -> bool {
        let ran: Vec<_> = lines(&self.run.log).collect();
        ran.windows(2).any(|pair| pair[0] == self.line() && is_wanted(self.run.code(pair[1])))
    }

    /// Whether the write is among the grounds, and is of the kind that leaves what was found.
    fn was_left(&self, Leftover { held, written, .. }: &Leftover) -> bool {
        let code = &self.run.text[written.clone()];
        let whole = self.run.code(self.run.line(written));
        let mut grounds = self.suspect.grounds.iter().flat_map(tiltcart_trace::Grounds::spans);
        grounds.any(|span| span == *written)
            && match held {
                Held::Key => code.contains(".add("),
                Held::NoKey => code.contains(".discard("),
                Held::Value(_) | Held::Other => whole.contains(" = "),
            }
    }

    /// The programs keep rows in `y`, `a` and `c`, and columns in `x`, `b` and `d`.
    fn sets_wrong_coordinate(&self, piece: Piece) -> bool {
        let Some(step) = self.step else { return false };
        let StepKind::IllegalMove { got, breach, way: tilt } = step.kind else { return false };
        let (rows, columns) = if piece == Piece(0) { ("ya", "xb") } else { ("yc", "xd") };
        let Some((target, value)) = self.suspect.quote.values.first() else { return false };
        let has = |number: i64| *value == tiltcart_trace::Shown::Text(number.to_string());
        let Some(tilt) = tilt else {
            return breach.piece == Some(piece);
        };
        let right = super::steps::after_tilt(step, tilt)[piece];
        (rows.contains(target) && has(got[piece].row) && got[piece].row != right.row)
            || (columns.contains(target)
                && has(got[piece].column)
                && got[piece].column != right.column)
    }
}

/// The programs name each number for what it holds, unless a mutant has put another there.
fn has_role(name: &str, role: Role) -> bool {
    let of_piece = |red: &[&str], blue: &[&str]| match role.piece() {
        Some(Piece(0)) => !blue.contains(&name),
        Some(_) => !red.contains(&name),
        None => true,
    };
    let is_on_axis = match role.axis() {
        Axis::Row => !["rx", "bx", "m"].contains(&name),
        Axis::Column => !["ry", "by", "n"].contains(&name),
    };
    is_on_axis && of_piece(&["ry", "rx"], &["by", "bx"])
}

fn is_jump(code: &str) -> bool {
    ["return", "break", "continue"].iter().any(|jump| code.starts_with(jump))
}
