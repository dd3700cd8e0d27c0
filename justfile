# Everything that CI checks
ci: test lint

# Run the tests
test:
    cargo test

# Check the formatting, the lints and the API docs
lint:
    cargo fmt --check
    cargo clippy --all-targets -- -D warnings
    RUSTDOCFLAGS="-D warnings" cargo doc --no-deps

# Time plyworks beside its peers; run nothing else meanwhile
bench *ARGS:
    cargo bench {{ARGS}}
