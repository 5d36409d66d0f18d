//! The host's window, as a place to show pictures.

use std::error::Error;
use std::num::NonZeroU32;
use std::rc::Rc;

use ferric64_runtime::{Model, Picture};
use softbuffer::{Context, SoftBufferError, Surface};
use winit::dpi::PhysicalSize;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Fullscreen, Window};

use super::screen::{Scaler, scale_to_fit, size_at};

/// The share of the monitor that a new window may take.
const MOST_OF_THE_MONITOR: f64 = 0.85;

/// Connects to the display, or says why not.
pub(super) fn connect() -> Result<EventLoop<()>, String> {
    #[cfg(all(unix, not(target_vendor = "apple")))]
    {
        let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        let wayland = is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET");
        if !wayland && !is_set("DISPLAY") {
            return Err("there is no display".to_owned());
        }
        // Without this library winit panics.
        if !wayland && xkbcommon_dl::x11::xkbcommon_x11_option().is_none() {
            let packages = "libxkbcommon-x11-0 (Debian, Ubuntu) or libxkbcommon-x11 (Fedora, Arch)";
            return Err(format!("install the package {packages}"));
        }
    }
    EventLoop::new().map_err(|error| {
        // winit starts its message with a place in its own source.
        let message = error.to_string();
        let cause = message
            .split_once(": ")
            .map_or(&*message, |(_, cause)| cause);
        format!("the display cannot be opened ({cause})")
    })
}

pub(super) struct Display {
    pub window: Rc<Window>,
    surface: Surface<Rc<Window>, Rc<Window>>,
    scaler: Scaler,
}

impl Display {
    pub fn open(
        event_loop: &ActiveEventLoop,
        title: &str,
        scale: Option<u32>,
        model: &'static Model,
    ) -> Result<Display, Box<dyn Error>> {
        let monitor = event_loop
            .primary_monitor()
            .or_else(|| event_loop.available_monitors().next());
        let fitting = monitor.map_or(2.0, |monitor| {
            let PhysicalSize { width, height } = monitor.size();
            (scale_to_fit(width, height, model) * MOST_OF_THE_MONITOR)
                .floor()
                .max(1.0)
        });
        let size = size_at(scale.map_or(fitting, f64::from), model);
        let attributes = Window::default_attributes()
            .with_title(title)
            .with_inner_size(PhysicalSize::<u32>::from(size));
        let window = Rc::new(event_loop.create_window(attributes)?);
        Ok(Display {
            surface: Surface::new(&Context::new(window.clone())?, window.clone())?,
            window,
            scaler: Scaler::new(size, model),
        })
    }

    pub fn toggle_fullscreen(&self) {
        let enter = self.window.fullscreen().is_none();
        self.window
            .set_fullscreen(enter.then_some(Fullscreen::Borderless(None)));
        self.window.set_cursor_visible(!enter);
    }

    pub fn show(
        &mut self,
        picture: &Picture,
        model: &'static Model,
    ) -> Result<(), SoftBufferError> {
        let size: (u32, u32) = self.window.inner_size().into();
        let (Some(width), Some(height)) = (NonZeroU32::new(size.0), NonZeroU32::new(size.1)) else {
            return Ok(());
        };
        if (self.scaler.size, self.scaler.model) != (size, model) {
            self.scaler = Scaler::new(size, model);
        }
        self.surface.resize(width, height)?;
        let mut buffer = self.surface.buffer_mut()?;
        let age = buffer.age();
        self.scaler.draw(picture, &mut buffer, age);
        self.window.pre_present_notify();
        buffer.present()
    }
}
