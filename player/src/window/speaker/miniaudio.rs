//! The sound device. Nothing else knows of miniaudio.

use std::path::Path;
use std::time::Instant;

use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use crate::window::stream::{PERIOD, Playback};

/// Every real backend. Left to itself, miniaudio would fall back on silence without a word.
const BACKENDS: [Backend; 10] = [
    Backend::Wasapi,
    Backend::DSound,
    Backend::WinMm,
    Backend::CoreAudio,
    Backend::Sndio,
    Backend::Audio4,
    Backend::Oss,
    Backend::PulseAudio,
    Backend::Alsa,
    Backend::Jack,
];

/// With no card and no settings of the user's, ALSA would only print a page of errors.
fn alsa_may_work() -> bool {
    let own_settings = dirs::home_dir().map(|home| home.join(".asoundrc"));
    let mut signs = ["/dev/snd", "/etc/asound.conf"]
        .map(Path::new)
        .into_iter()
        .chain(own_settings.as_deref());
    signs.any(Path::exists) || std::env::var_os("ALSA_CONFIG_PATH").is_some()
}

/// It plays until it is dropped.
pub(super) type Device = maudio::device::Device<f32>;

/// Opens the default device. Times given to `playback` count from `epoch`.
pub(super) fn open(sample_rate: u32, mut playback: Playback, epoch: Instant) -> Option<Device> {
    let mut backends = Vec::from(BACKENDS);
    backends.retain(|backend| !matches!(backend, Backend::Alsa) || alsa_may_work());
    let context = ContextBuilder::new().preferred_backends(backends).build().ok()?;
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(1)
        .sample_rate(sample_rate.try_into().ok()?)
        .period_size_millis(PERIOD.as_millis() as u32)
        // Despite its name, this passes on the device's own requests, and does not cut them up.
        .fixed_callback_size(true)
        .with_callback(move |_, output| playback.fill(output, epoch.elapsed()))
        .ok()?;
    device.device_start().ok()?;
    Some(device)
}
