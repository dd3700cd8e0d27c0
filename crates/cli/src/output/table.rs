//! One table, written as text, CSV or Markdown.

use anyhow::Result;
use comfy_table::{CellAlignment, TableComponent, presets};
use itertools::Itertools;
use plyworks_draw::escape;

use super::TableFormat;

/// Rows of text under headings.
#[derive(Default)]
pub struct Table {
    columns: Vec<(String, CellAlignment)>,
    rows: Vec<Vec<String>>,
}

impl Table {
    /// Adds a column of words, aligned to the left.
    pub fn words(mut self, heading: &str) -> Self {
        self.columns.push((heading.into(), CellAlignment::Left));
        self
    }

    /// Adds a column of numbers, aligned to the right.
    pub fn numbers(mut self, heading: &str) -> Self {
        self.columns.push((heading.into(), CellAlignment::Right));
        self
    }

    /// Adds a row. For CSV, give numbers plain: no grouping and no unit.
    pub fn push(&mut self, cells: impl IntoIterator<Item = String>) {
        let one_line = |cell: String| escape::terminal(&cell).replace('\n', " ");
        self.rows.push(cells.into_iter().map(one_line).collect());
    }

    /// The table without a final line break. JSON has typed fields, so each command writes its own.
    pub fn render(&self, format: TableFormat, ascii: bool) -> Result<String> {
        Ok(match format {
            TableFormat::Text | TableFormat::Json => self.text(ascii),
            TableFormat::Csv => self.csv()?,
            TableFormat::Markdown => self.markdown(),
        })
    }

    pub fn text(&self, ascii: bool) -> String {
        let mut table = comfy_table::Table::new();
        table.load_preset(presets::NOTHING);
        table.set_style(TableComponent::HeaderLines, if ascii { '-' } else { '─' });
        table.set_header(self.headings()).add_rows(&self.rows);
        for (index, (column, (_, alignment))) in
            table.column_iter_mut().zip(&self.columns).enumerate()
        {
            column.set_padding((if index == 0 { 0 } else { 2 }, 0)).set_cell_alignment(*alignment);
        }
        table.trim_fmt()
    }

    /// A whole page, to project.
    pub fn html(&self, title: &str, note: &str) -> String {
        let headings = self
            .columns
            .iter()
            .map(|(heading, side)| (heading.as_str(), *side == CellAlignment::Left));
        plyworks_draw::table_page(title, &headings.collect_vec(), &self.rows, note)
    }

    fn csv(&self) -> Result<String> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        writer.write_record(self.headings())?;
        for row in &self.rows {
            writer.write_record(row.iter().map(|cell| not_a_formula(cell)))?;
        }
        Ok(String::from_utf8(writer.into_inner()?)?.trim_end_matches('\n').into())
    }

    fn markdown(&self) -> String {
        let line = |cells: Vec<String>| format!("| {} |", cells.join(" | "));
        let rule = self.columns.iter().map(|(_, alignment)| match alignment {
            CellAlignment::Right => "---:".into(),
            _ => "---".into(),
        });
        let rows = self.rows.iter().map(|row| row.iter().map(|cell| not_markup(cell)).collect());
        [self.headings(), rule.collect()].into_iter().chain(rows).map(line).join("\n")
    }

    fn headings(&self) -> Vec<String> {
        self.columns.iter().map(|(heading, _)| heading.clone()).collect()
    }
}

/// A spreadsheet would run a cell that starts like a formula; a leading `'` makes it text.
fn not_a_formula(cell: &str) -> String {
    let is_formula = cell.starts_with(['=', '+', '-', '@']) && cell.parse::<f64>().is_err();
    if is_formula { format!("'{cell}") } else { cell.into() }
}

fn not_markup(cell: &str) -> String {
    let backslash = |c| r"\|`*_[]<>&~".contains(c).then_some('\\');
    cell.chars().flat_map(|c| backslash(c).into_iter().chain([c])).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_stay_text_in_every_format() {
        let mut table = Table::default().words("name").numbers("score");
        table.push(["=a|b,<c>\x1b".into(), "-1".into()]);
        assert_eq!(table.csv().unwrap(), "name,score\n\"'=a|b,<c>\u{fffd}\",-1");
        assert!(table.markdown().ends_with("| =a\\|b,\\<c\\>\u{fffd} | -1 |"));
        assert!(!table.text(true).contains('\x1b'));
    }
}
