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

# Redraw the pictures of docs/lab.md
docs:
    cargo run --release -- trace tree --position "[[3,12,8],[2,4,6],[14,5,2]]" --output docs/pictures/alphabeta.svg
    cargo run --release -- trace tictactoe --algorithm minimax --depth 2 --symmetry --eval open-lines --output docs/pictures/tictactoe.svg
    cargo run --release -- compare chess --depth 1..5 --eval material --algorithms minimax,alphabeta,ordered,table --output docs/pictures/compare.svg

# Time plyworks beside its peers; run nothing else meanwhile
bench *ARGS:
    cargo bench {{ARGS}}
