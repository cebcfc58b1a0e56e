//! Fonts, colours and spacing, made from the same palettes as the pictures.

use std::sync::Arc;

use egui::{
    self, Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Stroke, Style, TextStyle, Theme, Ui, vec2,
};

use crate::picture::{FONTS, Palette, Rgb};

const BOLD: &str = "bold";

pub fn colour(Rgb([red, green, blue]): Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub fn palette(ui: &Ui) -> &'static Palette {
    if ui.visuals().dark_mode { &Palette::DARK } else { &Palette::LIGHT }
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
}

/// Fonts take effect a frame after they are set, and a bold label would panic before that.
pub fn is_installed(ctx: &Context) -> bool {
    ctx.fonts(|fonts| fonts.definitions().font_data.contains_key(BOLD))
}

pub fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families.remove(&FontFamily::Proportional).unwrap_or_default();
    let families = [("regular", FontFamily::Proportional), (BOLD, FontFamily::Name(BOLD.into()))];
    for ((name, family), data) in families.into_iter().zip(FONTS) {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(data)));
        fonts.families.insert(family, [name.to_owned()].into_iter().chain(fallbacks.iter().cloned()).collect());
    }
    ctx.set_fonts(fonts);
    ctx.style_mut_of(Theme::Light, |style| dress(style, &Palette::LIGHT));
    ctx.style_mut_of(Theme::Dark, |style| dress(style, &Palette::DARK));
    // Projectors wash dark themes out.
    ctx.options_mut(|options| options.fallback_theme = Theme::Light);
}

fn dress(style: &mut Style, palette: &Palette) {
    for (text_style, size) in [(TextStyle::Body, 14.5), (TextStyle::Button, 14.5), (TextStyle::Small, 12.5)] {
        style.text_styles.insert(text_style, FontId::proportional(size));
    }
    (style.interaction.selectable_labels, style.animation_time) = (false, 0.0);
    let spacing = &mut style.spacing;
    (spacing.item_spacing, spacing.button_padding, spacing.interact_size) =
        (vec2(6.0, 6.0), vec2(9.0, 4.0), vec2(28.0, 26.0));
    // Menus may grow this tall before they scroll.
    spacing.default_area_size.y = 900.0;
    (spacing.slider_rail_height, spacing.icon_width, spacing.combo_height) = (4.0, 16.0, 400.0);

    let [paper, ink, rule, accent, calm] =
        [palette.paper, palette.ink, palette.rule, palette.accent, palette.calm].map(colour);
    let visuals = &mut style.visuals;
    (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (paper, paper, paper);
    (visuals.faint_bg_color, visuals.weak_text_color) = (colour(palette.desk), Some(colour(palette.soft_ink)));
    (visuals.window_stroke, visuals.error_fg_color) = (Stroke::new(1.0, rule), colour(palette.path));
    (visuals.selection.bg_fill, visuals.selection.stroke) =
        (colour(palette.accent.mix(palette.paper, 170)), Stroke::new(1.5, ink));
    (visuals.slider_trailing_fill, visuals.handle_shape) = (true, egui::style::HandleShape::Circle);
    let widgets = &mut visuals.widgets;
    let states = [
        (&mut widgets.noninteractive, paper, rule),
        (&mut widgets.inactive, paper, rule),
        (&mut widgets.hovered, calm, accent),
        (&mut widgets.active, calm, accent),
        (&mut widgets.open, calm, accent),
    ];
    for (widget, fill, edge) in states {
        (widget.weak_bg_fill, widget.bg_fill) = (fill, fill);
        (widget.bg_stroke, widget.fg_stroke) = (Stroke::new(1.0, edge), Stroke::new(1.5, ink));
        (widget.corner_radius, widget.expansion) = (6.into(), 0.0);
    }
}

/// A small maze with its path.
pub fn icon() -> egui::IconData {
    const ROWS: [&[u8; 7]; 7] = [b"#o#####", b"#ooo#.#", b"###o#.#", b"#.#ooo#", b"#.###o#", b"#....o#", b"#####o#"];
    const SCALE: usize = 18;
    let palette = Palette::LIGHT;
    let pixel = |index: usize| {
        let Rgb([red, green, blue]) = match ROWS[index / (7 * SCALE) / SCALE][index % (7 * SCALE) / SCALE] {
            b'#' => palette.wall,
            b'o' => palette.frontier,
            _ => palette.expanded,
        };
        [red, green, blue, 255]
    };
    egui::IconData {
        rgba: (0..(7 * SCALE).pow(2)).flat_map(pixel).collect(),
        width: 7 * SCALE as u32,
        height: 7 * SCALE as u32,
    }
}
