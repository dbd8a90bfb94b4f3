//! In a browser: acts on the page's news, and takes its cover away once there is a picture.

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

use super::Open;
use crate::{
    app::{Notices, Transition},
    platform::{self, News, host},
};

const MENDED: &str = "This browser keeps your files again, and everything has been saved.";

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, listen).add_systems(PreUpdate, hear_news).add_systems(Last, uncover);
}

fn listen(event_loop: Res<EventLoopProxyWrapper>) {
    let event_loop = (**event_loop).clone();
    platform::wake_with(move || _ = event_loop.send_event(WinitUserEvent::WakeUp));
}

fn hear_news(
    mut open: MessageWriter<Open>,
    mut notices: ResMut<Notices>,
    mut told: Local<Option<String>>,
) {
    for news in platform::take_news() {
        match news {
            News::File(path) => _ = open.write(Open::File(path)),
            News::Link(fragment) => _ = open.write(Open::Link(fragment)),
            News::Storage(Some(_)) if told.is_some() => {}
            News::Storage(Some(cause)) => {
                let notice = format!(
                    "This browser can't keep your files: {cause}. You can play on. Before you close this tab, download a Backup from More, on the title screen."
                );
                notices.withdraw(MENDED);
                notices.give(told.insert(notice).clone());
            }
            News::Storage(None) => {
                notices.withdraw(&told.take().unwrap_or_default());
                notices.give(MENDED.into());
            }
        }
    }
}

fn uncover(transition: Res<Transition>, mut is_uncovered: Local<bool>) {
    if transition.darkness() < 0.5 && !std::mem::replace(&mut *is_uncovered, true) {
        host::uncover();
    }
}
