//! Recognises a compressed file by its first bytes, whatever its name, and unpacks it as it is read.

use std::io::{self, BufRead, BufReader, Read};

use flate2::read::MultiGzDecoder;
use ruzstd::decoding::errors::{FrameDecoderError, ReadFrameHeaderError};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};

use super::{Source, peek, refusal};

pub fn unpack(source: Source<'_>) -> io::Result<Source<'_>> {
    let (start, whole) = peek(source, 4)?;
    Ok(match start[..] {
        [0x1f, 0x8b, ..] => Box::new(Unpacking(MultiGzDecoder::new(whole))),
        [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => {
            Box::new(Unpacking(Zstd { source: BufReader::new(whole), frame: FrameDecoder::new() }))
        }
        _ => whole,
    })
}

/// Puts a decompressor's errors into a user's words.
struct Unpacking<R>(R);

impl<R: Read> Read for Unpacking<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(|error| {
            let message = match error.get_ref().and_then(|cause| cause.downcast_ref()) {
                Some(FrameDecoderError::WindowSizeTooBig { requested, max }) => format!(
                    "its zstd window of {} MiB is over the limit of {} MiB: unpack it first, with \
                     `zstd -d --long=31`",
                    requested.div_ceil(1 << 20),
                    max >> 20
                ),
                _ => format!("the compressed data is damaged or cut short ({error})"),
            };
            io::Error::new(error.kind(), message)
        })
    }
}

/// A zstd file is a row of frames. Large databases have thousands, with skippable ones between.
struct Zstd<R> {
    source: BufReader<R>,
    frame: FrameDecoder,
}

impl<R: Read> Zstd<R> {
    /// Starts the next frame, or passes over a skippable one.
    fn next_frame(&mut self) -> io::Result<()> {
        match self.frame.reset(&mut self.source) {
            Err(FrameDecoderError::ReadFrameHeaderError(ReadFrameHeaderError::SkipFrame {
                length,
                ..
            })) => {
                let mut frame = self.source.by_ref().take(length.into());
                io::copy(&mut frame, &mut io::sink())?;
                if frame.limit() == 0 { Ok(()) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
            }
            other => other.map_err(io::Error::other),
        }
    }

    fn has_wrong_checksum(&self) -> bool {
        let stored = self.frame.get_checksum_from_data();
        stored.is_some() && stored != self.frame.get_calculated_checksum()
    }
}

impl<R: Read> Read for Zstd<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.frame.can_collect() == 0 {
            if !self.frame.is_finished() {
                let one_block = BlockDecodingStrategy::UptoBlocks(1);
                self.frame.decode_blocks(&mut self.source, one_block).map_err(io::Error::other)?;
            } else if self.has_wrong_checksum() {
                return Err(refusal("wrong checksum"));
            } else if self.source.fill_buf()?.is_empty() {
                return Ok(0);
            } else {
                self.next_frame()?;
            }
        }
        self.frame.read(buffer)
    }
}
