//! Files and tables, written and read.

use minorant::table::{Cell, Csv, read_sheet, to_csv, to_markdown};

#[test]
fn csv_text_is_quoted_and_never_starts_a_formula() {
    let row = ["=1+1", " +1", "-1", "@a", "\tb", "c,\"d\"", "7"].map(Cell::from).to_vec();
    assert_eq!(to_csv(&[row], ','), "\"'=1+1\",\"' +1\",\"'-1\",\"'@a\",\"'\tb\",\"c,\"\"d\"\"\",\"7\"\r\n");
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
fn the_separator_is_the_one_that_gives_the_wanted_column() {
    for (text, separator) in [
        ("Marks; week 1\nid,answer\nAnn,\"U;R\"", ','),
        ("Nom, prénom;Élève;RE\u{301}PONSE\nA, B;Ann;\"U;R\"", ';'),
        ("id;\tanswer\nAnn;\"U;R\"", ';'),
        ("id\tanswer\nAnn\tU;R", '\t'),
    ] {
        let sheet = read_sheet(text, "answer").unwrap();
        let fields = ["answer", "id"].map(|field| sheet.rows[0].fields[field].as_str());
        assert_eq!((sheet.separator, fields), (separator, ["U;R", "Ann"]), "{text}");
    }
    assert!(read_sheet("id,board\n1,1 2/3 0", "answer").is_none());
}

#[test]
fn an_sgf_file_names_its_own_encoding_unless_it_is_utf8() {
    use minorant::go::page::declared_encoding;
    assert_eq!(declared_encoding(b"(;XCA[no]CA [Shift_JIS]C[\x94\x5c])").as_deref(), Some("Shift_JIS"));
    assert_eq!(declared_encoding("(;CA[Shift_JIS]C[能])".as_bytes()), None);
}
