use std::io::{Read, stdin};

fn main() {
    let mut text = String::new();
    stdin().read_to_string(&mut text).unwrap();
    let board: Vec<&[u8]> = text.split_whitespace().skip(2).map(str::as_bytes).collect();
    let (rows, columns) = (board.len(), board[0].len());

    let answer = -1;
    println!("{}", answer);
}
