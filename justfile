# Everything that CI checks
ci:
    .ci/run

# Run the tests
test:
    cargo test

# Lint and type-check the pages' scripts, and test the pages, the server and the site in Chromium
browser:
    cargo build --bins --example hexapawn
    .ci/browser

# Redraw the manual's picture of the workbench
picture:
    cargo build
    cd tests/browser && npm ci && node picture.js ../../target/debug/plyworks ../../docs/pictures/workbench.png

# Build the workbench as a static site in target/site; needs `rustup target add wasm32-unknown-unknown`
site:
    cargo run --release -p plyworks-site --features builder --example build-site

# Time the site's engine in Chromium beside the program's; run nothing else meanwhile
bench-site: site
    cargo build --release
    cd tests/browser && npm ci && node site.bench.js ../../target/site ../../target/release/plyworks

# Build the wheel for Python, into target/wheels
wheel:
    python3 -m pip wheel --no-deps --wheel-dir target/wheels ./crates/python

# Check the formatting, the lints and the API docs
lint:
    cargo fmt --check
    cargo clippy --all-targets -- -D warnings
    RUSTDOCFLAGS="-D warnings" cargo doc --no-deps

# Check the workflow for GitHub Actions; needs actionlint
workflow:
    actionlint .github/workflows/build.yml

# Check that programs written against release 1 still compile
interface:
    .ci/interface

# Run the commands in the docs again, rewrite their output and redraw the pictures
docs:
    cargo build --example hexapawn
    REWRITE_DOCS=1 cargo test --test docs

# Time plyworks beside its peers; run nothing else meanwhile
bench *ARGS:
    cargo bench {{ARGS}}

# Feed each reader damaged input for so many seconds
fuzz SECONDS="180":
    FUZZ_SECONDS={{SECONDS}} cargo test --test fuzz -- --nocapture

# Check that the code compiles for other systems
cross:
    rustup target add aarch64-unknown-linux-gnu x86_64-pc-windows-gnu wasm32-unknown-unknown
    cargo check --target aarch64-unknown-linux-gnu --target x86_64-pc-windows-gnu
    cargo check -p plyworks-api --no-default-features --target wasm32-unknown-unknown

# Run the tests for 64-bit ARM under qemu, and look for NEON in perft and the network
arm *ARGS:
    .ci/arm {{ARGS}}

# Install the program from the packaged crates alone, outside the checkout, and run it
package:
    #!/usr/bin/env bash
    set -euo pipefail
    work=$(mktemp -d)
    trap 'rm -rf "$work"' EXIT
    cargo package --workspace --no-verify --target-dir "$work/target"
    cd "$work"
    patches=()
    for crate in target/package/*.crate; do
        tar -xzf "$crate"
        folder=$(basename "$crate" .crate)
        if [[ ${folder%-*} == plyworks ]]; then
            program=$folder
        else
            patches+=(--config "patch.crates-io.${folder%-*}.path=\"$work/$folder\"")
        fi
    done
    cargo install --path "$program" --root installed "${patches[@]}"
    installed/bin/plyworks compare tictactoe
    installed/bin/plyworks learn --check
    installed/bin/plyworks perft 7
