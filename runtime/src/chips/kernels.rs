//! Choosing at run time between the portable loops for picture and sound, and those for AVX2.
//!
//! Both give the same pixels and samples: neither fuses nor reorders floating-point operations.

/// The set of loops that a chip runs.
#[derive(Debug, Clone, Copy)]
pub(super) struct Kernels {
    #[cfg(target_arch = "x86_64")]
    are_wide: bool,
}

/// Calls a function with the target features `avx2`, `bmi1`, `bmi2` and `lzcnt` if the [`Kernels`]
/// allow, or else its portable twin.
macro_rules! choose {
    ($kernels:expr, $wide:path, $portable:path, ($($argument:ident),*)) => {
        match $kernels {
            // SAFETY: the function is safe but for those features, and `Kernels::best` has found
            // them all on this processor.
            #[cfg(target_arch = "x86_64")]
            #[allow(unsafe_code)]
            kernels if kernels.are_wide() => unsafe { $wide($($argument),*) },
            _ => $portable($($argument),*),
        }
    };
}
pub(super) use choose;

impl Kernels {
    #[cfg(test)]
    pub const PORTABLE: Kernels = Kernels {
        #[cfg(target_arch = "x86_64")]
        are_wide: false,
    };

    pub fn best() -> Kernels {
        Kernels {
            #[cfg(target_arch = "x86_64")]
            are_wide: is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("lzcnt"),
        }
    }

    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    pub fn are_wide(self) -> bool {
        self.are_wide
    }

    /// Runs a loop that the compiler vectorises by itself. Only what is inlined into it is widened.
    #[inline(always)]
    pub fn run<T>(self, kernel: impl FnOnce() -> T) -> T {
        choose!(self, run_wide, run_portable, (kernel))
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
fn run_wide<T>(kernel: impl FnOnce() -> T) -> T {
    kernel()
}

#[inline(never)]
fn run_portable<T>(kernel: impl FnOnce() -> T) -> T {
    kernel()
}
