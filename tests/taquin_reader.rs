//! Boards as people bring them.

use minorant::Code;
use minorant::taquin::{Board, Size};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const EIGHT: &str = "1 2 3/4 5 6/7 8 0";
const FIFTEEN: &str = "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0";

#[track_caller]
fn all_read_as(expected: &str, texts: &[&str]) {
    let read =
        |text: &str| text.parse::<Board>().map_or_else(|error| error.to_string(), |board| board.to_string());
    let wrong: Vec<_> =
        texts.iter().map(|text| (text, read(text))).filter(|(_, got)| got != expected).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn typed_rows_and_lists() {
    all_read_as(
        EIGHT,
        &[
            EIGHT,
            "1 2 3; 4 5 6; 7 8 _;",
            "1,2,3;\n4,5,6;\n7,8,-;\n",
            "1 2 3\r4 5 6\r7 8 .",
            "1 2 3 | 4 5 6 | 7 8 x",
            "1 2 3, 4 5 6, 7 8 X",
            "1, 2, 3, 4, 5, 6, 7, 8, None,",
            "1,2,3,4,5,6,7,8,",
            "1;2;3;4;5;6;7;8;",
            "1\n2\n3\n4\n5\n6\n7\n8\n0\n",
            "01 02 03\n04 05 06\n07 08 00",
            "\u{feff}# easy (really\r\n1\u{a0}2\u{202f}3 # top\r\n\r\n4 5 6\r\n7 8 –\r\n",
            "Puzzle 1 of 3\nStart:\n１ ２ ３\n4 5 6\n7 8 0",
            "```text\n1 2 3\n4 5 6\n7 8 0\n```",
        ],
    );
}

#[test]
fn packed_digits() {
    all_read_as(
        EIGHT,
        &["123456780", "\"12345678_\"", "123/456/780", "123 456 78x", "123;456;78.", "123\n456\n78-"],
    );
    all_read_as(
        FIFTEEN,
        &[
            "123456789abcdef0",
            "0x123456789ABCDEF0",
            "1234/5678/9aBc/DeF_",
            "1 2 3 4\n5 6 7 8\n9 A B C\nD E F 0",
        ],
    );
    all_read_as("1 2/3 4/5 6/7 0", &["12/34/56/70", "12 34 56 70"]);
    all_read_as(
        "1 2/3 0",
        &["[[1,2],[3,]]", "{0x1, 0x2, 0x03, 0x0}", "1230", "12/30", "01 02 03 00", "1;2;3;0"],
    );
}

#[test]
fn literals_of_programs() {
    all_read_as(
        EIGHT,
        &[
            "[[1, 2, 3], [4, 5, 6], [7, 8, None]]",
            "start = (1,2,3,4,5,6,7,8,0)",
            "b = [\n  [1, 2, 3],  # top\n  [4, 5, 6],\n  [7, 8, 0],\n]",
            "[['1','2','3'],['4','5','6'],['7','8',' ']]",
            "[\"123\", \"456\", \"780\"]",
            "[[1 2 3]\n [4 5 6]\n [7 8 0]]",
            "np.array([[1, 2, 3], [4, 5, 6], [7, 8, 0]], dtype=int8)",
            "x = np.array([[1., 2., 3.],\n  [4., 5., 6.],\n  [7., 8., nan]], np.int8).tolist()",
            "[np.int64(1), np.int64(2), 3, 4, 5, 6, 7, 8, 0]",
            "int b[3][3] = {{1,2,3}, /* 9 */ {4,5,6}, {7,8,0}}; // goal",
            "int[][] b = new int[][]{{1,2,3},\n{4,5,6},{7,8,0}};",
            "let b: [[u8; 3]; 3] = [[1, 2, 3], [4, 5, 6], [7, 8, 0]];",
            "{\n  \"board\": [\n    [\n 1,\n 2,\n 3\n ],\n [4, 5, 6], [7, 8, null]]\n}",
            "[1 2 3; 4 5 6; 7 8 0]",
            "[1, 2, 3, 4, 5,\n 6, 7, 8, 0]",
            "[1][2][3]\n[4][5][6]\n[7][8][ ]",
        ],
    );
    all_read_as(FIFTEEN, &["1.00e+00 2E+00 3 4 5 6 7 8 9 1.00e+01 1.10e+01 1.2E+01 13.0 14. 15 0.00e+00"]);
    all_read_as(
        "1 2 3/4 5 0",
        &["int b[2][3] = {1,2,3,4,5,0};", "np.array([1,2,3,4,5,0]).reshape((2, 3))", "[1,2,3,\n4,5,0]"],
    );
}

#[test]
fn size_lines() {
    all_read_as(
        EIGHT,
        &[
            "3\n1 2 3\n4 5 6\n7 8 0",
            "3 3\n1 2 3 4 5 6 7 8 0",
            "3×3\n123456780",
            "3 x 3\n123/456/780",
            "n = 3\nboard = [[1,2,3],[4,5,6],[7,8,0]]",
            "3\n1\t2\t3\n4\t5\t6\n7\t8\t",
        ],
    );
    all_read_as(
        "1 2 3/4 5 0",
        &["3x2\n1 2 3 4 5 0", "3x2 123450", "3x2: 1 2 3 4 5 0", "2 3\n1 2 3\n4 5 0", "3 2\n1 2 3\n4 5 0"],
    );
    all_read_as("1 2/3 0", &["2 2\n1 2\n3 0", "2\n1\n2\n3\n0"]);
}

#[test]
fn a_first_row_that_looks_like_a_size_is_kept() {
    all_read_as("3 2/1 0", &["3 2\n1 0", "3\n2\n1\n0"]);
    all_read_as("4 0 3/1 2 5", &["4x3\n125", "4 x 3\n1 2 5"]);
}

#[test]
fn tables() {
    all_read_as(
        EIGHT,
        &[
            "1\t2\t3\r\n4\t5\t6\r\n7\t8\t\r\n",
            "1\t2\t3\n4\t5\t6\n7\t8",
            "\t\t\t\n\t1\t2\t3\t\n\t4\t5\t6\t\n\t7\t8\t\t\n",
            "sep=;\n1;2;3\n4;5;6\n7;8;",
            "A,B,C\n\"1\",\"2\",\"3\"\n4,5,6\n7,8,\"\"",
            "|1|2|3|\n|4|5|6|\n|7|8| |",
            "| 1 | 2 | 3 |\n|---|:-:|--:|\n| 4 | 5 | 6 |\n| 7 | **8** | &nbsp; |",
            "| | | |\n|-|-|-|\n|1|2|3|\n|4|5|6|\n|7|8||",
            "| A | B | C |\n|-|-|-|\n|1|2|3|\n|4|5|6|\n|7|8|0|",
            "| 1 | 2 | 3 |\n|-|-|-|\n|1|2|3|\n|4|5|6|\n|7|8|0|",
            "Col 1 | Col 2 | Col 3\n--- | --- | ---\n1 | 2 | 3\n4 | 5 | 6\n7 | 8 |",
            "+-+-+-+\n|1|2|3|\n+-+-+-+\n|4|5|6|\n+-+-+-+\n|7|8| |\n+-+-+-+",
            "┌─────┐\n│1 2 3│\n│4 5 6│\n│7 8 0│\n└─────┘",
        ],
    );
    all_read_as("0 1/2 3", &["\t1\n2\t3", ",1\n2,3", ";1\n2;3", "| |1|\n|-|-|\n|2|3|", ",1,2,3"]);
}

#[test]
fn as_courses_write_them() {
    all_read_as(
        EIGHT,
        &[
            "1 2 3/4 5 6/7 8 9",
            "123456789",
            "% the goal\ngoal([1,2,3,4,5,6,7,8,0]).",
            "1-2-3\n4-5-6\n7-8-_",
            "1-2-3-4-5-6-7-8-0",
            "123-456-780",
            "[[1,2,3],[4,5,6],[7,8,'#']]",
            "1 2 3\n4 5 6\n7 8 b",
            "1,00;2,00;3,00\n4,00;5,00;6,00\n7,00;8,00;0,00",
            "1,0\t2,0\t3,0\n4,0\t5,0\t6,0\n7,0\t8,0\t",
            "\"1,00\",\"2,00\",\"3,00\"\n\"4,00\",\"5,00\",\"6,00\"\n\"7,00\",\"8,00\",\"0,00\"",
            "   0  1  2\n0  1  2  3\n1  4  5  6\n2  7  8  0",
            ",0,1,2\n0,1,2,3\n1,4,5,6\n2,7,8,0",
            "\tA\tB\tC\n1\t1\t2\t3\n2\t4\t5\t6\n3\t7\t8\t",
            "     [,1] [,2] [,3]\n[1,]    1    2    3\n[2,]    4    5    6\n[3,]    7    8    0",
            "Row 1: 1 2 3\nRow 2: 4 5 6\nRow 3: 7 8 0",
            "| | 1 | 2 | 3 |\n|-|-|-|-|\n| A | 1 | 2 | 3 |\n| B | 4 | 5 | 6 |\n| C | 7 | 8 | |",
        ],
    );
    all_read_as(
        "1 2 3/4 0 6/7 5 8",
        &["1 2 3\n4 # 6\n7 5 8", "1 2 3\n4   6\n7 5 8", "| 1 2 3 |\n| 4   6 |\n| 7 5 8 |"],
    );
    all_read_as("0 1 3/4 2 5/7 8 6", &["    1  3\n 4  2  5\n 7  8  6", "3\n    1  3\n 4  2  5\n 7  8  6\n"]);
    all_read_as("1 2 3 4/5 6 0 8/9 10 7 11/13 14 15 12", &["1 2 3 4/5 6 16 8/9 10 7 11/13 14 15 12"]);
}

#[test]
fn faults_are_named() {
    let cases = [
        (" \n# nothing", "is empty"),
        ("1 2 3/4 5 5/7 8 0", "tile 5 appears more than once, and tile 6 is missing"),
        ("1 2 3/4 5 6/7 0 9", "Tile 9 is out of range"),
        ("10 11 12 13", "Tile 10 is out of range"),
        ("1 3\n4 2 5\n7 8 6", "Row 1 is one cell short"),
        ("1  3\n 4  2  5\n 7  8  6", "Row 1 is one cell short"),
        ("1-2-3\n4-5-5\n7-8-_", "tile 5 appears more than once"),
        ("1,2,3\n4,,6\n7,8,0", "the blank (0) appears more than once"),
        ("3 2\n1 1", "tile 1 appears more than once"),
        ("1 2\n3 4 5\n6 7 0", "Row 1 is ragged"),
        ("1 2 3\n4 5 6\n7 8", "Row 3 is one cell short"),
        ("123/45/6780", "Row 2 is ragged"),
        ("[[1,2,3,4],[5,6],[7,8,0]]", "is ragged"),
        ("1 2 3 4 5 0", "length 6 is not a square"),
        ("1 2 3/4 five 6/7 8 0", "\"five\" is not a tile"),
        ("6 7 eight\n1 2 3\n4 5 0", "\"eight\" is not a tile"),
        ("6 seven 8\n1 2 3\n4 5 0", "\"seven\" is not a tile"),
        ("inf,4\n1,2\n3,0", "\"inf\" is not a tile"),
        ("#REF!,4\n1,2\n3,0", "\"#REF!\" is not a tile"),
        (",2,3\n4,5,6\n7,8,0", "tile 1 is missing"),
        ("3 2\n1 4 5\n6 7 0", "Row 1 is ragged"),
        ("{rows: 2, columns: 8, tiles: 123456789abcdef0}", "more than one value"),
        ("1 2/3 -1", "\"-1\" is not a tile"),
        ("1 2.5/3 0", "\"2.5\" is not a tile"),
        ("1 2/3 99999999999", "\"99999999999\" is not a tile"),
        ("4\n1 2 3\n4 5 6\n7 8 0", "says 4 by 4"),
        ("4x4\n1 2 3 4 5 6 7 8 0", "16 cells, but 9"),
        ("2 3\n1 2 3 4 5 0", "could be 2x3 or 3x2"),
        ("[1,2,3,4,5,6,7,8,\n9,10,11,12,13,14,15,0]", "could be 8x2 or 4x4"),
        ("[[1,2,3],[4,5,0],", "\"[\" has no partner"),
        ("np.array([[1,2],[3,0]]).T", "\".T\" is outside"),
        ("start = 1230\ngoal = 0123", "more than one value"),
        ("1230 goal: 0123", "more than one value"),
    ];
    for (text, cause) in cases {
        let error = text.parse::<Board>().expect_err(text);
        assert!(error.to_string().contains(cause), "{text:?}: {error}");
        assert_eq!(error.code(), Code::Malformed, "{text:?}");
    }
}

#[test]
fn limits() {
    let padded = |length: usize| EIGHT.to_owned() + &" ".repeat(length - EIGHT.len());
    all_read_as(EIGHT, &[&padded(65_536)]);
    let square = |side: usize| -> String {
        (0..side * side)
            .map(|tile| format!("{tile}{}", if tile % side == side - 1 { '\n' } else { ' ' }))
            .collect()
    };
    assert!(format!("10\n{}", square(10)).parse::<Board>().is_ok());
    let sized = ["100", "100 100", "100x100"].map(|size| format!("{size}\n{}", square(100)));
    for text in [padded(65_537), square(11), square(11).replace('\n', " ")].into_iter().chain(sized) {
        assert_eq!(text.parse::<Board>().unwrap_err().code(), Code::TooLarge);
    }
    assert!("é".repeat(30_000).parse::<Board>().unwrap_err().to_string().len() < 200);
}

fn boards() -> impl Strategy<Value = Board> {
    (2..=10usize, 2..=10usize).prop_flat_map(|(columns, rows)| {
        let size = Size::new(columns, rows).unwrap();
        let tiles = Just((0..size.cells()).collect::<Vec<_>>()).prop_shuffle();
        tiles.prop_map(move |tiles| Board::new(size, &tiles).unwrap())
    })
}

/// What opens the text, splits cells, splits rows, and closes the text. The first five allow empty cells.
const STYLES: [[&str; 4]; 10] = [
    ["", "\t", "\r\n", "\r\n"],
    ["", ",", "\n", ""],
    ["", ";", "\n", "\n"],
    ["| ", " | ", " |\n| ", " |"],
    ["|", "|", "|\n|-|-|\n|", "|"],
    ["", " ", "/", ""],
    ["", ", ", "; ", ""],
    ["  ", "\u{a0} ", " # row\n", ""],
    ["np.array([[", ", ", "],\n [", "]], dtype=int8)"],
    ["int b[N][M] = {{", ",", "},{", "}};"],
];

fn written(board: &Board, style: usize, blank: &str) -> String {
    let [start, between_cells, between_rows, end] = STYLES[style];
    let blank = if blank.is_empty() && style >= 5 { "0" } else { blank };
    let word = |&tile: &u8| if tile == 0 { blank.to_owned() } else { tile.to_string() };
    let row = |tiles: &[u8]| tiles.iter().map(word).collect::<Vec<_>>().join(between_cells);
    let rows: Vec<_> = board.tiles().chunks(board.size().columns()).map(row).collect();
    format!("{start}{}{end}", rows.join(between_rows))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4000,
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_style_reads_back(
        board in boards(),
        style in 0..STYLES.len(),
        blank in prop::sample::select(&["0", "_", "-", ".", "x", "None", ""][..]),
        heading in 0..4usize,
    ) {
        let size = board.size();
        let headings = [String::new(), "\u{feff}# mine\n".into(), format!("{size}\n"), format!("{} {}\n", size.rows(), size.columns())];
        let text = headings[heading].clone() + &written(&board, style, blank);
        prop_assert_eq!(text.parse(), Ok(board), "{:?}", text);
    }

    #[test]
    fn a_gap_is_read_and_never_misread(board in boards(), is_flush_left: bool, damage in 0..4usize) {
        let cell = |&tile: &u8| {
            let word = if tile == 0 { String::new() } else { tile.to_string() };
            if is_flush_left { format!("{word:<3}") } else { format!("{word:>3}") }
        };
        let lines = board.tiles().chunks(board.size().columns()).map(|row| row.iter().map(cell).collect::<String>());
        let damaged = |line: String| match damage {
            1 => line.trim_end().to_owned(),
            2 => line.split_whitespace().collect::<Vec<_>>().join(" "),
            _ => line,
        };
        let text = lines.map(damaged).collect::<Vec<_>>().join("\n");
        match if damage == 3 { text.trim() } else { &text }.parse::<Board>() {
            Ok(read) => prop_assert_eq!(read, board, "{:?}", text),
            Err(error) => prop_assert!(damage > 0, "{:?}: {}", text, error),
        }
    }

    #[test]
    fn a_wrong_tile_is_never_accepted(board in boards(), style in 0..STYLES.len(), wrong in 1..110usize) {
        prop_assume!(wrong != board.size().cells());
        let text = written(&board, style, &wrong.to_string());
        prop_assert!(text.parse::<Board>().is_err(), "{:?}", text);
    }

    #[test]
    fn any_text_gives_a_board_or_a_short_message(
        pieces in prop::collection::vec(prop_oneof![
            1 => any::<char>().prop_map(String::from),
            9 => prop::sample::select(&[
                "0", "1", "2", "3", "12", "4294967295", "a", "x", "é", " ", "\t", "\n", ",", ";", "/", "|", "-",
                "[", "]", "(", ")", "[1]", "b[2]", "=", ":", "#", "/*", "*/", "dtype", ".reshape",
            ][..]).prop_map(String::from),
        ], 0..24),
    ) {
        match pieces.concat().parse::<Board>() {
            Ok(board) => prop_assert_eq!(board.to_string().parse(), Ok(board)),
            Err(error) => prop_assert!(error.to_string().len() < 250),
        }
    }
}
