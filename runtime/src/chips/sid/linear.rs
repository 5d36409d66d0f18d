//! Runs a recursive filter several samples at a time.
//!
//! Sample by sample, each result waits for the last. But the filters are linear, so a group's
//! outputs, and the state after it, are weighted sums of its inputs and the state before it. Those
//! sums compile to vector instructions.

use std::array::from_fn;

/// Samples are filtered, and so finished, this many at a time.
pub(super) const GROUP: usize = 4;

type Lanes = [f32; GROUP];

/// What one input, or one variable of the state, adds to a group's results.
#[derive(Clone, Copy)]
struct Weights {
    outputs: Lanes,
    /// Lanes past the state's last variable are unused.
    state: Lanes,
}

/// A linear filter with `N` variables of state.
pub(super) struct Linear<const N: usize> {
    of_state: [Weights; N],
    of_inputs: [Weights; GROUP],
}

impl<const N: usize> Linear<N> {
    /// `step` defines the filter: it takes one sample in, updates the state, and gives one out.
    pub fn new(step: impl Fn(&mut [f32; N], f32) -> f32) -> Linear<N> {
        let response = |mut state: [f32; N], inputs: Lanes| Weights {
            outputs: inputs.map(|input| step(&mut state, input)),
            state: from_fn(|n| state.get(n).copied().unwrap_or(0.0)),
        };
        Linear {
            of_state: from_fn(|n| response(unit(n), [0.0; GROUP])),
            of_inputs: from_fn(|n| response([0.0; N], unit(n))),
        }
    }

    /// Filters whole groups in place.
    #[inline(never)]
    pub fn run(&self, state: &mut [f32; N], signal: &mut [f32]) {
        let mut now = *state;
        for group in signal.as_chunks_mut::<GROUP>().0 {
            let driven = weighted_sum(&self.of_inputs, group);
            let ringing = weighted_sum(&self.of_state, &now);
            *group = from_fn(|n| driven.outputs[n] + ringing.outputs[n]);
            now = from_fn(|n| driven.state[n] + ringing.state[n]);
        }
        *state = now;
    }
}

fn unit<const N: usize>(one_at: usize) -> [f32; N] {
    from_fn(|n| if n == one_at { 1.0 } else { 0.0 })
}

#[inline(always)]
fn weighted_sum<const N: usize>(weights: &[Weights; N], values: &[f32; N]) -> Weights {
    let sum = |lanes: fn(&Weights) -> &Lanes| {
        let term = |n: usize| lanes(&weights[n]).map(|weight| weight * values[n]);
        (1..N)
            .map(term)
            .fold(term(0), |a, b| from_fn(|n| a[n] + b[n]))
    };
    Weights {
        outputs: sum(|weights| &weights.outputs),
        state: sum(|weights| &weights.state),
    }
}
