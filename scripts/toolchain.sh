# shellcheck shell=bash
# Sourced by the other scripts. Installs what is missing outside the checkout, and puts it on PATH.
# QUARTE_TOOLS names the folder. Tools come ready built, from conda-forge or else from their makers.

RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
RUFF_VERSION=0.16.9
WASM_BINDGEN_VERSION=0.2.129 # must equal the versions in Cargo.toml and scripts/bindgen

tools=${QUARTE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/quarte}
releases=${QUARTE_RELEASES:-https://github.com}
cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
PATH=$tools/tools/bin:$PATH:${CARGO_HOME:-$HOME/.cargo}/bin

say() { printf '   %s\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null; }
has_version() { "$1" --version 2>/dev/null | grep -qwF "$2"; }

# step TEXT: announces the next step. The script sets STEPS to their number.
step() {
  steps_begun=$((${steps_begun:-0} + 1))
  printf '\n== Step %s of %s: %s\n' "$steps_begun" "${STEPS:?}" "$*" >&2
}

can_use_apt() { has apt-get && { [ "$(id -u)" = 0 ] || sudo -n true 2>/dev/null; }; }

# has_node CONDITION: whether there is a Node.js with npm whose `version` meets it. 20.19 is 2019.
has_node() {
  has npm && node -e "const [major, minor] = process.versions.node.split('.').map(Number);
    const version = major * 100 + minor;
    process.exit($1 ? 0 : 1)"
}

has_recent_node() { has_node "(major === 20 && version >= 2019) || version >= 2212"; }
has_node_for_npm_12() { has_node "(major === 22 && version >= 2222) || (major !== 25 && version >= 2415)"; }

has_python() { python3 -c "import ensurepip, sys; sys.exit(sys.version_info < (3, 10))" 2>/dev/null; }

find_chromium() {
  CHROMIUM=${CHROMIUM:-$(command -v google-chrome chromium chromium-browser \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" | head -n 1 || true)}
  export CHROMIUM
  [ -n "$CHROMIUM" ]
}

find_firefox() {
  FIREFOX=${FIREFOX:-$(command -v firefox-esr firefox \
    /Applications/Firefox.app/Contents/MacOS/firefox | head -n 1 || true)}
  export FIREFOX
  [ -n "$FIREFOX" ]
}

# lack NEED: prints what to install, if the need is not met and nothing here can install it.
lack() {
  case $1 in
    wasm_tools)
      has cc || can_use_apt || echo "a C compiler, which Rust links with: gcc or clang"
      [ -e "$tools/conda-rust-$RUST_VERSION/.complete" ] || has micromamba ||
        { has rustup && has curl; } ||
        echo "micromamba (https://mamba.readthedocs.io), or rustup (https://rustup.rs) and curl"
      ;;
    node_packages) has_recent_node || has micromamba || echo "Node.js 20.19, or 22.12 or later, with npm" ;;
    npm_12) has_node_for_npm_12 || has micromamba || echo "a Node.js that runs npm 12: 22.22, 24.15, or 26 or later" ;;
    chromium) find_chromium || can_use_apt || echo "Chromium or Chrome, or its path in CHROMIUM" ;;
    firefox) find_firefox || can_use_apt || echo "Firefox, or its path in FIREFOX" ;;
    parallel) has_version parallel GNU || has micromamba || can_use_apt || echo "GNU parallel" ;;
    rsync) has rsync || has micromamba || can_use_apt || echo "rsync" ;;
    shellcheck) has shellcheck || has micromamba || can_use_apt || echo "ShellCheck" ;;
    actionlint) has actionlint || has micromamba || has curl || echo "actionlint" ;;
    python) has_python || has micromamba || echo "Python 3.10 or later, with venv" ;;
    ruff) has_version ruff "$RUFF_VERSION" || has micromamba || has curl || echo "Ruff $RUFF_VERSION" ;;
  esac
}

# By convention any value turns colour off, but Trunk stops at all but this one.
[ -z "${NO_COLOR:-}" ] || export NO_COLOR=true

# need NEED...: names at once all that cannot be had, and otherwise installs each.
need() {
  local name lacking
  lacking=$(for name in "$@"; do lack "$name"; done)
  if [ -n "$lacking" ]; then
    fail "install these first, since this script cannot:"$'\n'"  ${lacking//$'\n'/$'\n'  }"
  fi
  for name in "$@"; do "install_$name"; done
}

# conda_env NAME PACKAGE...: makes the environment once, and puts it first on PATH.
conda_env() {
  local prefix=$tools/conda-$1
  shift
  if [ ! -e "$prefix/.complete" ]; then
    has micromamba || return 1
    say "Installing $* with micromamba"
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
      "$@" >&2 || return 1
    touch "$prefix/.complete"
  fi
  PATH=$prefix/bin:$PATH
}

apt_install() {
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get --quiet --yes)
  can_use_apt || return 1
  [ "$(id -u)" = 0 ] || apt=(sudo "${apt[@]}")
  say "Installing $* with apt-get"
  "${apt[@]}" update >&2 && "${apt[@]}" install --no-install-recommends "$@" >&2
}

# released COMMAND VERSION REPOSITORY TAG/ARCHIVE: takes a command from its makers' release, once.
# The whole archive is kept, since the command may need a library that is in it.
released() {
  local folder=$tools/$1-$2 program
  has_version "$1" "$2" && return
  if [ ! -e "$folder/.complete" ]; then
    say "Downloading $1 $2"
    mkdir -p "$folder"
    curl --connect-timeout 10 --fail --silent --show-error --location --output "$folder/archive" \
      "$releases/$3/releases/download/$4" && tar -xzf "$folder/archive" -C "$folder" || return 1
    rm "$folder/archive"
    touch "$folder/.complete"
  fi
  program=$(find "$folder" -type f -name "$1" | head -n 1)
  has_version "$program" "$2" && PATH=$(dirname "$program"):$PATH
}

# This machine, as Rust names it. On Linux the static builds run whatever the C library.
rust_triple() {
  local system=unknown-linux-musl
  [ "$(uname -s)" != Darwin ] || system=apple-darwin
  echo "$(uname -m | sed s/arm64/aarch64/)-$system"
}

rust_from_rustup() {
  local wanted='^(rust-src|rust-std-wasm32-unknown-unknown|clippy-.*|rustfmt-.*)$'
  has rustup || return 1
  if [ "$(RUSTUP_AUTO_INSTALL=0 rustup component list --installed --toolchain "$RUST_VERSION" \
    2>/dev/null | grep -cE "$wanted")" != 4 ]; then
    say "Installing Rust $RUST_VERSION with rustup"
    rustup toolchain install "$RUST_VERSION" --no-self-update --profile minimal \
      --component rust-src,clippy,rustfmt --target wasm32-unknown-unknown >&2 || return 1
  fi
  export RUSTUP_TOOLCHAIN=$RUST_VERSION
  PATH=$(dirname "$(rustup which cargo)"):$PATH
}

rust_from_conda() {
  conda_env "rust-$RUST_VERSION" "rust=$RUST_VERSION" "rust-src=$RUST_VERSION" \
    "rust-std-wasm32-unknown-unknown=$RUST_VERSION" "trunk=$TRUNK_VERSION" \
    "binaryen=$BINARYEN_VERSION"
}

trunk_from_its_makers() {
  released trunk "$TRUNK_VERSION" trunk-rs/trunk "v$TRUNK_VERSION/trunk-$(rust_triple).tar.gz"
}

binaryen_from_its_makers() {
  local tag=version_$BINARYEN_VERSION system
  system=$(uname -m)-$(uname -s | sed 's/Darwin/macos/; s/Linux/linux/')
  released wasm-opt "$BINARYEN_VERSION" WebAssembly/binaryen "$tag/binaryen-$tag-$system.tar.gz"
}

wasm_bindgen_from_its_makers() {
  released wasm-bindgen "$WASM_BINDGEN_VERSION" wasm-bindgen/wasm-bindgen \
    "$WASM_BINDGEN_VERSION/wasm-bindgen-$WASM_BINDGEN_VERSION-$(rust_triple).tar.gz"
}

install_wasm_tools() {
  has cc || apt_install build-essential || fail "could not install a C compiler"
  rust_from_conda || rust_from_rustup ||
    fail "could not install Rust $RUST_VERSION with micromamba or rustup; is there a network?"
  trunk_from_its_makers ||
    fail "could not download Trunk $TRUNK_VERSION; put it on PATH, or install micromamba"
  binaryen_from_its_makers || {
    say "Binaryen is not to be had, so the modules will be somewhat larger and slower"
    export QUARTE_WASM_OPT=no
  }
  wasm_bindgen_from_its_makers || say "wasm-bindgen will be compiled instead"
  # Trunk is kept from downloading tools, which also keeps its cargo off the network.
  cargo fetch --locked --quiet
}

install_node_packages() {
  has_recent_node || conda_env node nodejs || fail "could not install Node.js"
  if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
    npm ci --ignore-scripts --no-audit --no-fund >&2
  fi
}

# The installs are tried with npm 12 as well as the machine's own, so it is kept off PATH.
install_npm_12() {
  local folder=$tools/npm-12
  QUARTE_NPM_12_PATH=$(
    has_node_for_npm_12 || conda_env node-26 nodejs=26 || exit
    [ -e "$folder/node_modules/.package-lock.json" ] ||
      npm install --prefix "$folder" --no-audit --no-fund npm@12 >&2 || exit
    echo "$folder/node_modules/.bin:$(dirname "$(command -v node)")"
  ) || fail "could not install npm 12"
  export QUARTE_NPM_12_PATH
}

install_chromium() {
  find_chromium || { apt_install chromium fonts-liberation && find_chromium; } ||
    fail "could not install Chromium; install it or Chrome, or set CHROMIUM to its path"
}

install_firefox() {
  find_firefox || { apt_install firefox-esr && find_firefox; } ||
    fail "could not install Firefox; install it, or set FIREFOX to its path"
}

install_parallel() {
  has_version parallel GNU || { apt_install parallel && hash -r; } || conda_env parallel parallel ||
    fail "could not install GNU parallel"
}

install_rsync() {
  has rsync || apt_install rsync || conda_env rsync rsync || fail "could not install rsync"
}

# A virtual environment with the tools that check the Python package.
install_python() {
  local folder=$tools/python
  if ! cmp -s python/requirements.txt "$folder/requirements.txt"; then
    has_python || conda_env python python || fail "could not install Python"
    { python3 -m venv --clear "$folder" &&
      "$folder/bin/pip" install --quiet --requirement python/requirements.txt >&2; } ||
      fail "could not install the tools in python/requirements.txt"
    cp python/requirements.txt "$folder"
  fi
  PATH=$folder/bin:$PATH
  # Another tool's environment may bring a Python of its own.
  export QUARTE_PYTHON=$folder/bin/python
}

install_shellcheck() {
  has shellcheck || conda_env shellcheck shellcheck || apt_install shellcheck ||
    fail "could not install ShellCheck"
}

install_actionlint() {
  local version=1.7.12 system
  system=$(uname -s | tr '[:upper:]' '[:lower:]')_$(uname -m | sed 's/x86_64/amd64/; s/aarch/arm/')
  has actionlint || conda_env actionlint actionlint ||
    released actionlint $version rhysd/actionlint "v$version/actionlint_${version}_$system.tar.gz" ||
    fail "could not install actionlint"
}

install_ruff() {
  has_version ruff "$RUFF_VERSION" || conda_env "ruff-$RUFF_VERSION" "ruff=$RUFF_VERSION" ||
    released ruff "$RUFF_VERSION" astral-sh/ruff "$RUFF_VERSION/ruff-$(rust_triple).tar.gz" ||
    fail "could not install Ruff $RUFF_VERSION"
}
