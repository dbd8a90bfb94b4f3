//! A browser's clipboard. bevy_egui's way to copy fails in a frame, and on a host without https.

use bevy_egui::egui::{Context, Event, FullOutput, OutputCommand, Plugin, RawInput};

use crate::{platform::host, store::with_plain_line_ends};

pub struct PageClipboard;

impl Plugin for PageClipboard {
    fn debug_name(&self) -> &'static str {
        "The page's clipboard"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        for event in &mut input.events {
            if let Event::Paste(text) = event {
                *text = with_plain_line_ends(text);
            }
        }
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        for command in output.platform_output.commands.drain(..) {
            if let OutputCommand::CopyText(text) = command {
                host::copy_text(&text);
            }
        }
    }
}
