//! This package only owns `tests/` and `benches/`.
