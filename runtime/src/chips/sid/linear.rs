//! Runs a recursive filter several samples at a time.
//!
//! Sample by sample, each result waits for the last. But the filters are linear, so a group's
//! outputs, and the state after it, are weighted sums of its inputs and the state before it. Those
//! sums compile to vector instructions.

use std::array::from_fn;

use crate::chips::kernels::Kernels;

/// Samples are filtered, and so finished, this many at a time.
pub(super) const GROUP: usize = 4;

type Lanes = [f32; GROUP];

/// What one input, or one variable of the state, adds to a group's outputs, and then to the state
/// after it. Lanes past the state's last variable are unused.
type Weights = [f32; 2 * GROUP];

/// A linear filter with `N` variables of state.
pub(super) struct Linear<const N: usize> {
    of_state: [Weights; N],
    of_inputs: [Weights; GROUP],
}

impl<const N: usize> Linear<N> {
    /// `step` defines the filter: it takes one sample in, updates the state, and gives one out.
    pub fn new(step: impl Fn(&mut [f32; N], f32) -> f32) -> Linear<N> {
        let response = |mut state: [f32; N], inputs: Lanes| {
            let mut weights = Weights::default();
            weights[..GROUP].copy_from_slice(&inputs.map(|input| step(&mut state, input)));
            weights[GROUP..][..N].copy_from_slice(&state);
            weights
        };
        Linear {
            of_state: from_fn(|n| response(unit(n), [0.0; GROUP])),
            of_inputs: from_fn(|n| response([0.0; N], unit(n))),
        }
    }

    /// Filters whole groups in place.
    pub fn run(&self, state: &mut [f32; N], signal: &mut [f32], kernels: Kernels) {
        kernels.run(
            #[inline(always)]
            move || {
                let Linear {
                    of_state,
                    of_inputs,
                } = *self;
                let mut now: Weights = from_fn(|n| {
                    if (GROUP..GROUP + N).contains(&n) {
                        state[n - GROUP]
                    } else {
                        0.0
                    }
                });
                for group in signal.as_chunks_mut::<GROUP>().0 {
                    let driven = weighted_sum(&of_inputs, group);
                    let ringing = weighted_sum(&of_state, &from_fn(|n| now[GROUP + n]));
                    now = from_fn(|n| driven[n] + ringing[n]);
                    *group = from_fn(|n| now[n]);
                }
                *state = from_fn(|n| now[GROUP + n]);
            },
        );
    }
}

fn unit<const N: usize>(one_at: usize) -> [f32; N] {
    from_fn(|n| if n == one_at { 1.0 } else { 0.0 })
}

#[inline(always)]
fn weighted_sum<const N: usize>(weights: &[Weights; N], values: &[f32; N]) -> Weights {
    let mut sum = weights[0].map(|weight| weight * values[0]);
    for n in 1..N {
        sum = from_fn(|lane| sum[lane] + weights[n][lane] * values[n]);
    }
    sum
}
