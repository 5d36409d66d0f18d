//! How an address is written.

/// In hex capitals: two digits in the zero page, and four beyond it.
pub fn digits(address: u16) -> String {
    let width = if address > 0xFF { 4 } else { 2 };
    format!("{address:0width$X}")
}
