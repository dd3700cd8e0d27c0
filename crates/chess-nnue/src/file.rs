//! A network as a file.
//!
//! After the header come the hidden layer's weights, input by input, and its biases, a signed byte
//! each. Then for each bucket, in 16 bits with the low byte first: the weights of the mover's
//! neurons, those of the other side's, and the bias.

use crate::inputs::INPUTS;
use crate::network::{BUCKETS, HIDDEN, Layer, Network};

const HEADER: &[u8] = b"plyworks network 1\n";
const HIDDEN_BYTES: usize = (INPUTS + 1) * HIDDEN;
const BUCKET_NUMBERS: usize = 2 * HIDDEN + 1;

impl Network {
    /// Reads what the trainer has written, if it is a network of this shape.
    #[doc(hidden)]
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let numbers = bytes.strip_prefix(HEADER)?;
        if numbers.len() != HIDDEN_BYTES + 2 * BUCKETS * BUCKET_NUMBERS {
            return None;
        }
        let (hidden, output) = numbers.split_at(HIDDEN_BYTES);
        let widen = |row: &[u8; HIDDEN]| Layer(row.map(|byte| byte.cast_signed().into()));
        let rows = hidden.as_chunks().0;
        let number = |bucket: usize, at: usize| {
            i16::from_le_bytes(output.as_chunks().0[bucket * BUCKET_NUMBERS + at])
        };
        let layer =
            |bucket, side| Layer(std::array::from_fn(|at| number(bucket, side * HIDDEN + at)));
        Some(Self {
            hidden: Vec::from_iter(rows[..INPUTS].iter().map(widen)).try_into().ok()?,
            hidden_bias: widen(&rows[INPUTS]),
            output: std::array::from_fn(|bucket| [0, 1].map(|side| layer(bucket, side))),
            output_bias: std::array::from_fn(|bucket| number(bucket, 2 * HIDDEN)),
        })
    }

    /// The file with these numbers, which are in its order.
    #[doc(hidden)]
    pub fn file(hidden: impl Iterator<Item = i8>, output: impl Iterator<Item = i16>) -> Vec<u8> {
        let numbers = hidden.map(i8::cast_unsigned).chain(output.flat_map(i16::to_le_bytes));
        HEADER.iter().copied().chain(numbers).collect()
    }
}
