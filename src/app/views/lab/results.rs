//! A finished sweep: its plots, its table, and the ways to save it or open one of its races.

use std::sync::Arc;

use egui::{Align, Grid, Label, Layout, RichText, ScrollArea, Sense, Ui, vec2};

use crate::app::actions::{Intent, Outbox};
use crate::app::platform::SaveRequest;
use crate::app::widgets::theme::{bold, palette};
use crate::app::widgets::{Named, announce, canvas, choice, notice, panel_frame};
use crate::export::{Kind, Plot, number, wins_table};

use crate::lab::{Metric, Sweep};
use crate::scenario::pane_letter;

#[derive(Default)]
pub struct Results {
    metric: Metric,
    /// The place of the size that the table is about.
    size: usize,
}

impl Results {
    pub fn ui(&mut self, ui: &mut Ui, sweep: &Arc<Sweep>, is_stale: bool, outbox: &mut Outbox) {
        let card = panel_frame(palette(ui).paper, 12, 10).corner_radius(8);
        self.size = self.size.min(sweep.plan.sizes().len() - 1);
        let table_height = 112.0 + 30.0 * sweep.panes() as f32;
        card.show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                for metric in Metric::ALL {
                    if choice(ui, metric.short_label(), metric == self.metric, 0.0)
                        .on_hover_text(metric.label())
                        .clicked()
                    {
                        self.metric = metric;
                    }
                }
            });
            if is_stale {
                notice(ui, "These results are for earlier settings. Run the sweep again.");
            }
            let (rect, _) = ui.allocate_exact_size(
                vec2(ui.available_width(), (ui.available_height() - table_height).max(200.0)),
                Sense::hover(),
            );
            announce(ui, rect, "plots", &format!("Plots of {}", self.metric.label()));
            let plot = Plot { sweep, metric: self.metric, palette: palette(ui) };
            canvas::paint_shapes(ui.painter(), plot.shapes(rect.min.into(), rect.size().into()));
        });
        card.show(ui, |ui| {
            ui.set_min_size(ui.available_size());
            ui.horizontal(|ui| {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| self.toolbar(ui, sweep, outbox))
            });
            ScrollArea::both().show(ui, |ui| self.table(ui, sweep, outbox));
        });
    }

    /// From right to left.
    fn toolbar(&mut self, ui: &mut Ui, sweep: &Arc<Sweep>, outbox: &mut Outbox) {
        for &kind in Kind::OF_SWEEP.iter().rev() {
            let name = if kind == Kind::Markdown { "Markdown".into() } else { kind.extension().to_uppercase() };
            let what = match kind {
                Kind::Csv | Kind::Json => "the raw rows",
                Kind::Markdown => "the summary",
                _ => "the plots",
            };
            if ui.button(&name).named(format!("Save as {name}"), format!("Save {what}")).clicked() {
                outbox.send(Intent::Save(SaveRequest::sweep(kind, sweep.clone(), self.metric)));
            }
        }
        ui.weak("Save");
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ScrollArea::horizontal().id_salt("sizes").show(ui, |ui| {
                for (place, size) in sweep.plan.sizes().iter().enumerate() {
                    if choice(ui, &size.to_string(), place == self.size, 0.0)
                        .on_hover_text("Show the table for this size")
                        .clicked()
                    {
                        self.size = place;
                    }
                }
            });
        });
    }

    fn table(&self, ui: &mut Ui, sweep: &Sweep, outbox: &mut Outbox) {
        let wins = wins_table(sweep, self.size..self.size + 1, self.metric);
        let is_narrow = ui.available_width() < 1000.0;
        let size = if is_narrow { 12.5 } else { 14.5 };
        (ui.spacing_mut().button_padding, ui.spacing_mut().interact_size.y) = (vec2(5.0, 2.0), 22.0);
        let gap = ((ui.available_width() - 900.0) / 8.0).clamp(9.0, 26.0);
        Grid::new("summary").striped(true).min_col_width(0.0).spacing([gap, 6.0]).show(ui, |ui| {
            let headers =
                ["Pane", "Median", "Q1", "Q3", "Mean"].into_iter().chain(wins.header[2..].iter().map(String::as_str));
            headers
                .chain(["Open in Compare"])
                .for_each(|header| _ = ui.label(RichText::new(header).font(bold(size - 1.0)).weak()));
            ui.end_row();
            for (pane, shares) in wins.rows.iter().enumerate() {
                let spread = sweep.spread(self.size, pane, self.metric);
                let label = if is_narrow { pane_letter(pane).to_string() } else { format!("{:.40}", shares[1]) };
                ui.label(RichText::new(label).font(bold(size))).on_hover_text(&shares[1]);
                let numbers =
                    (0..4).map(|column| spread.map_or("–".into(), |spread| number(spread.summary()[column])));
                numbers
                    .chain(shares[2..].iter().cloned())
                    .for_each(|cell| _ = ui.add(Label::new(RichText::new(cell).size(size))));
                ui.horizontal(|ui| {
                    for (which, seed) in
                        ["best", "median", "worst"].into_iter().zip(spread.into_iter().flat_map(|spread| spread.seeds))
                    {
                        let button = ui.button(RichText::new(which).size(size));
                        if button
                            .named(
                                format!("Open {}'s {which} seed", pane_letter(pane)),
                                format!("Open seed {seed} in the Compare tab"),
                            )
                            .clicked()
                        {
                            outbox.send(Intent::Open(sweep.plan.race(self.size, seed).into()));
                        }
                    }
                });
                ui.end_row();
            }
        });
    }
}
