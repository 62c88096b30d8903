//! Files and tables, written and read.

use minorant::table::{Cell, Csv, to_csv, to_markdown};

#[test]
fn csv_text_is_quoted_and_never_starts_a_formula() {
    let row = ["=1+1", " +1", "-1+A1", "-1", "@a", "\tb", "c,\"d\"", "7"].map(Cell::from).to_vec();
    assert_eq!(
        to_csv(&[row], ','),
        "\"'=1+1\",\"' +1\",\"'-1+A1\",\"-1\",\"'@a\",\"'\tb\",\"c,\"\"d\"\"\",\"7\"\r\n"
    );
}

#[test]
fn csv_opens_in_excel_in_english_and_in_french() {
    let rows = [vec![1.5.into(), 2_usize.into(), 1e21.into(), true.into(), None::<f64>.into()]];
    assert_eq!(to_csv(&rows, ','), "1.5,2,1e+21,true,\r\n");
    assert_eq!(to_csv(&rows, ';'), "1,5;2;1e+21;true;\r\n");
    assert_eq!(to_csv(&[vec!["é.".into()]], ';'), "\u{feff}\"é.\"\r\n");
}

#[test]
fn markdown_keeps_each_cell_in_its_place() {
    let rows = [vec!["a|b".into(), "h".into()], vec!["*x* \n y".into(), Cell::Empty]];
    assert_eq!(to_markdown(&rows), "| a\\|b | h |\n| --- | --- |\n| \\*x\\* y |  |\n");
}

fn rows(text: &str, separator: u8) -> Vec<(usize, usize, String)> {
    Csv::new(text).rows(separator).map(|row| (row.number, row.line, row.cells.join("|"))).collect()
}

#[test]
fn a_row_has_its_number_in_the_spreadsheet_and_its_line_in_the_file() {
    let expected = [(1, 2, "a|b\nc".into()), (3, 5, "d|\"e\"".into()), (4, 6, "f".into())];
    assert_eq!(rows("\u{feff}sep=;\r\na;\"b\r\nc\"\r\n\r\nd;\"\"\"e\"\"\"\rf", b';'), expected);
}

#[test]
fn an_open_quotation_mark_spoils_only_its_own_line() {
    let expected = [(1, 1, "a|b".into()), (2, 2, "c|d\ne".into()), (3, 4, "f|g".into())];
    assert_eq!(rows("a,\"b\nc,\"d\ne\"\nf,\"g\n", b','), expected);
}

#[test]
fn an_sgf_file_names_its_own_encoding_unless_it_is_utf8() {
    use minorant::go::page::declared_encoding;
    let named = |sgf: &[u8]| declared_encoding(sgf).map_err(|error| error.to_string());
    assert_eq!(named(b"(;XCA[no]CA [Shift_JIS]C[\x94\x5c])"), Ok(Some("shift_jis".into())));
    assert_eq!(named(b"(;CA[CP932]C[\x94\x5c])"), Ok(Some("shift_jis".into())));
    assert_eq!(named(b"(;CA[windows-950]C[\xb3\x5c])"), Ok(Some("big5".into())));
    assert_eq!(named("(;CA[Shift_JIS]C[能])".as_bytes()), Ok(None));
    assert_eq!(named(b"(;C[caf\xe9])"), Ok(None));
    for doubtful in [&b"(;C[\x94\x5c])"[..], b"(;CA[UTF-8]C[\x94\x5c])", b"(;CA[ISO-8859-1]C[\x94\x5c])"] {
        assert!(named(doubtful).unwrap_err().contains("CA[Shift_JIS]"));
    }
}
