#![doc = include_str!("../README.md")]

mod decimal;
mod definition;
mod draft;
mod exercise;
mod graph;
mod read;

pub use definition::definition;
