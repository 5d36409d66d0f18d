//! Tasks for a ferric64 checkout.
