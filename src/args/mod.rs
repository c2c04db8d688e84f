//! The command line. Its help comes from the catalogue, by way of `usage`.

mod budget;
mod hosting;
mod usage;
mod values;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{ArgAction, Args, Parser, Subcommand};
use tiltcart_core::{Kind, Size};
use tiltcart_problem::{Judge, Problem};
use tiltcart_report::hunt::Stage;

use self::budget::Budget;
pub use self::hosting::{Checker, Convention, Package, Statement, Testset, Validate};
pub use self::usage::{completions, language, parse};

#[derive(Parser)]
#[command(name = "tiltcart", bin_name = "tiltcart", version, about = None, long_about = None)]
#[command(disable_help_flag = true, disable_version_flag = true, disable_help_subcommand = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[arg(long, global = true, value_name = "en|ko", value_parser = ["en", "ko"], display_order = 100)]
    lang: Option<String>,
    #[arg(short, long, global = true, action = ArgAction::Help, display_order = 101)]
    help: Option<bool>,
    #[arg(short = 'V', long, action = ArgAction::Version, display_order = 102)]
    version: Option<bool>,
}

#[derive(Subcommand)]
pub enum Command {
    Hunt(Hunt),
    Solve(Solve),
    Check(Check),
    Render(Render),
    Play(Play),
    Generate(Generate),
    Census(Census),
    Statement(Statement),
    Package(Package),
    Testset(Testset),
    Validate(Validate),
    Checker(Checker),
    Completions(Completions),
}

#[derive(Args)]
pub struct Render {
    pub file: PathBuf,
    #[arg(long, value_name = "ID", value_parser = values::problem)]
    pub problem: Option<&'static Problem>,
    #[arg(short, long, value_name = "OUT")]
    pub output: PathBuf,
    #[arg(long, num_args = 0..=2)]
    pub plan: Option<Vec<String>>,
    #[arg(long)]
    pub still: bool,
    #[arg(long)]
    pub force: bool,
    #[command(flatten)]
    pub budget: Budget,
}

#[derive(Args)]
pub struct Play {
    #[arg(conflicts_with_all = ["puzzle", "size", "moves", "seed"])]
    pub file: Option<PathBuf>,
    #[arg(long, value_name = "ID", value_parser = values::problem, conflicts_with_all = ["puzzle", "size", "moves", "seed"])]
    pub problem: Option<&'static Problem>,
    #[arg(long, value_name = "tilt|carts", value_parser = values::kind)]
    pub puzzle: Option<Kind>,
    #[arg(long, value_name = "RxC", value_parser = values::size)]
    pub size: Option<Size>,
    #[arg(long, value_name = "N", value_parser = values::number::<usize>)]
    pub moves: Option<usize>,
    #[arg(long, value_name = "N", value_parser = values::number::<u64>)]
    pub seed: Option<u64>,
}

#[derive(Args)]
pub struct Completions {
    pub shell: clap_complete::Shell,
}

#[derive(Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct Hunt {
    #[arg(value_name = "PATH", required_unless_present = "command", conflicts_with = "command")]
    pub paths: Vec<PathBuf>,
    #[arg(last = true, requires = "judge")]
    pub command: Vec<OsString>,
    #[arg(long, value_name = "ID", value_parser = values::judge)]
    pub judge: Option<&'static Judge>,
    #[arg(long, value_name = "FILE")]
    pub board: Option<PathBuf>,
    #[arg(long, value_name = "DIR")]
    pub save: Option<PathBuf>,
    #[arg(long, conflicts_with_all = ["command", "board"])]
    pub fix: bool,
    #[arg(long, value_name = "board|step|cause|outline", value_parser = values::stage, conflicts_with = "fix")]
    pub show: Option<Stage>,
    #[arg(long)]
    pub replay: bool,
    #[arg(long, value_name = "DIR")]
    pub report: Option<PathBuf>,
    #[arg(long, requires = "report")]
    pub force: bool,
    #[arg(long, conflicts_with_all = ["command", "report"])]
    pub watch: bool,
    #[arg(long)]
    pub strict: bool,
    #[arg(long)]
    pub json: bool,
    #[arg(long, value_name = "N", default_value = "0", value_parser = values::number::<u64>)]
    pub seed: u64,
    #[arg(long, value_name = "SECONDS", default_value = "20", value_parser = values::seconds)]
    pub time_limit: Duration,
    #[arg(long, value_name = "N", conflicts_with = "board", value_parser = values::boards)]
    pub max_boards: Option<usize>,
    #[arg(long, value_name = "SECONDS", default_value = "15", value_parser = values::seconds)]
    pub board_time_limit: Duration,
}

#[derive(Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct Generate {
    #[arg(value_name = "tilt|carts", value_parser = values::kind)]
    pub puzzle: Kind,
    #[arg(long, value_name = "RxC", value_parser = values::size)]
    pub size: Size,
    #[arg(long, value_name = "N", group = "target", value_parser = values::number::<usize>)]
    pub moves: Option<usize>,
    #[arg(long, group = "target")]
    pub unsolvable: bool,
    #[arg(long, group = "target")]
    pub hardest: bool,
    #[arg(long, conflicts_with = "unsolvable")]
    pub unique: bool,
    #[arg(long, value_name = "N", value_parser = values::number::<usize>)]
    pub reds: Option<usize>,
    #[arg(long, value_name = "N", value_parser = values::number::<usize>)]
    pub blues: Option<usize>,
    #[arg(long)]
    pub no_rim: bool,
    #[arg(long, value_name = "N", default_value = "1", value_parser = values::number::<usize>)]
    pub count: usize,
    #[arg(long, value_name = "N", default_value = "0", value_parser = values::number::<u64>)]
    pub seed: u64,
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    pub time_limit: Option<Duration>,
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Census {
    #[arg(value_name = "tilt|carts", value_parser = values::kind)]
    pub puzzle: Kind,
    #[arg(long, value_name = "RxC", value_parser = values::size)]
    pub size: Size,
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Solve {
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[arg(long, value_name = "ID", value_parser = values::judge, conflicts_with = "json")]
    pub judge: Option<&'static Judge>,
    #[arg(long, value_name = "ID", value_parser = values::problem, conflicts_with = "judge")]
    pub problem: Option<&'static Problem>,
    #[arg(long)]
    pub json: bool,
    #[arg(long, value_name = "N", value_parser = values::number::<usize>)]
    pub max_moves: Option<usize>,
    #[arg(long)]
    pub count_plans: bool,
    #[command(flatten)]
    pub budget: Budget,
}

#[derive(Args)]
pub struct Check {
    pub file: PathBuf,
    #[arg(required = true)]
    pub plan: Vec<String>,
    #[arg(long, value_name = "ID", value_parser = values::problem)]
    pub problem: Option<&'static Problem>,
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub budget: Budget,
}
