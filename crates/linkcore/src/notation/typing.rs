//! Cutting text into rows and cells, however it was typed.

use crate::Error;

/// A row's cells lie between the first of these that it has, or else between spaces.
const SEPARATORS: [char; 3] = ['|', ',', '\t'];

/// As a Latin keyboard would have typed it, and without a spreadsheet's quotes and semicolons.
pub(super) fn half_width(text: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = 0xfee0;
    let narrow = |symbol| match symbol {
        '！'..='～' => char::from((u32::from(symbol) - FULL_WIDTH_OFFSET) as u8),
        '。' => '.',
        '−' => '-',
        '、' | ';' => ',',
        other => other,
    };
    text.chars().filter(|symbol| !matches!(symbol, '\u{feff}' | '"')).map(narrow).collect()
}

/// The text of each cell, row by row.
pub(super) fn rows(text: &str) -> Result<Vec<Vec<&str>>, Error> {
    let lines: Vec<&str> = text.split(['\n', '\r']).filter(|line| holds_cells(line)).collect();
    let mut rows = Vec::new();
    for line in &lines {
        let line = line.trim();
        rows.extend(line.strip_suffix('/').unwrap_or(line).split('/').map(words));
    }
    let are_apart = rows.iter().any(|row| row.len() > 1);
    if !(are_apart && may_be_aligned_right(text)) {
        check_indents(&lines)?;
    }
    for row in &mut rows {
        if let [run] = row[..]
            && !(are_apart && run.bytes().all(|byte| byte.is_ascii_digit()))
        {
            *row = run.split_inclusive(|_| true).collect();
        }
    }
    Ok(rows)
}

/// Not a blank line, nor a rule of a table.
fn holds_cells(line: &str) -> bool {
    let is_rule = line.contains('-')
        && line.chars().all(|symbol| matches!(symbol, '-' | '+' | '|' | ':' | ' '));
    !is_rule && !line.trim().is_empty()
}

fn words(row: &str) -> Vec<&str> {
    let row = row.trim();
    let row = row.strip_prefix('|').unwrap_or(row);
    let row = row.strip_suffix(['|', ',']).unwrap_or(row);
    match SEPARATORS.into_iter().find(|&separator| row.contains([separator])) {
        Some(separator) => row.split(separator).map(str::trim).collect(),
        None => row.split_whitespace().collect(),
    }
}

/// Numbers of several widths are often padded with spaces, which then stand for no cell.
fn may_be_aligned_right(text: &str) -> bool {
    let is_wide = |pair: &[u8]| matches!(pair, [b'0'..=b'9' | b'-', b'0'..=b'9']);
    !text.contains('\t') && text.as_bytes().windows(2).any(is_wide)
}

/// Indentation is dropped, so a space that stands for an empty cell would move its row in silence.
fn check_indents(lines: &[&str]) -> Result<(), Error> {
    let indent = |line: &str| line.chars().take_while(|symbol| symbol.is_whitespace()).count();
    let [first, second, ..] = *lines else { return Ok(()) };
    // In source code the first row often follows the quotation mark, and only the rest are indented.
    let is_deep = indent(second) > 1 || second.starts_with('\t');
    let hangs = first.trim_end().ends_with('/') || (first == first.trim() && is_deep);
    let expected = indent(if hangs { second } else { first });
    match lines[1..].iter().position(|line| indent(line) != expected) {
        Some(index) => Err(Error::UnevenIndent { line: index + 2 }),
        None => Ok(()),
    }
}
