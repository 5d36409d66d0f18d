/// A stored state holds a value that the hardware cannot; the text names the field.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{0} is out of range")]
pub struct InvalidState(pub(crate) &'static str);
