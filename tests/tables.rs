//! Tables, written and read.

use minorant::table::{Cell, to_csv, to_markdown};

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
