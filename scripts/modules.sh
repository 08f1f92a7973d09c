# shellcheck shell=bash
# Sourced by the other scripts. Builds the page's WebAssembly modules: app, views, press, and the
# solver with threads and without. QUARTE_DRAFT=yes builds them unoptimised.

# Either would replace the flags in .cargo/, without which there are no threads and no vectors.
unset RUSTFLAGS CARGO_ENCODED_RUSTFLAGS

target=${CARGO_TARGET_DIR:-target}
if [ "${QUARTE_DRAFT:-}" = yes ]; then
  page_profile=draft solver_profile=dev
else
  page_profile=page solver_profile=release
fi

# Two things are not yet stable: leaving the solvers out of the page by `hint-mostly-unused`, and
# building the standard library with the atomics that threads need.
UNSTABLE=(env RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_PROFILE_HINT_MOSTLY_UNUSED=true)

# The released page is much the smaller for a standard library that is built for size, and for panics
# that say nothing. Trunk hands these on to its hook, where the solvers must not have them.
FOR_SIZE=(
  "CARGO_UNSTABLE_BUILD_STD=std,panic_abort"
  CARGO_UNSTABLE_BUILD_STD_FEATURES=optimize_for_size
  "CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS=-Zunstable-options -Cpanic=immediate-abort"
)
unset "${FOR_SIZE[@]%%=*}"

# for_page COMMAND...
for_page() {
  if is_optimised; then "${UNSTABLE[@]}" "${FOR_SIZE[@]}" "$@"; else "${UNSTABLE[@]}" "$@"; fi
}

BUILD_WASM=(cargo build --locked --target wasm32-unknown-unknown)

compile_page() {
  for_page "${BUILD_WASM[@]}" --profile "$page_profile" --package quarte-page --examples "$@"
}

# compile_solver plain|threaded [CARGO OPTION...]
# Each has a folder of its own: in a shared one, Cargo would link each anew after the other.
compile_solver() {
  local kind=$1 options=(--package quarte-solver)
  shift
  [ "$kind" = plain ] || options+=(--features threads --config .cargo/threads.toml)
  "${UNSTABLE[@]}" "${BUILD_WASM[@]}" --profile "$solver_profile" --target-dir "$target/$kind" \
    "${options[@]}" "$@"
}

# optimise size|speed FILE
optimise() {
  # Functions that are alike compress better side by side.
  local options=(-Oz --reorder-functions-by-name --strip-producers)
  # Binaryen would inline every function with one caller, even those that the solvers keep apart
  # for the browser's sake.
  [ "$1" = size ] || options=(-O3 --one-caller-inline-max-function-size 60)
  if is_optimised; then wasm-opt "${options[@]}" "$2" -o "$2"; fi
}

is_optimised() { [ "${QUARTE_DRAFT:-}" != yes ] && [ "${QUARTE_WASM_OPT:-}" != no ]; }

# bind MODULE NAME size|speed: prints the folder that holds the module with its JavaScript.
bind() {
  local folder=${1%.wasm}-bound
  if is_optimised; then folder+=-optimised; fi
  if [ ! "$folder.done" -nt "$1" ] || [ scripts/modules.sh -nt "$folder.done" ]; then
    rm -rf "$folder"
    wasm-bindgen --target=web --no-typescript --out-name="$2" --out-dir="$folder" "$1" &&
      rm -f "$folder/package.json" && # a copy of the npm package's dependencies
      optimise "$3" "$folder/$2_bg.wasm" >&2 && touch "$folder.done" || return
  fi
  echo "$folder"
}

# bound_module views|press
bound_module() { bind "$target/wasm32-unknown-unknown/$page_profile/examples/$1.wasm" "$1" size; }

# bound_solver plain|threaded
bound_solver() {
  bind "$target/$1/wasm32-unknown-unknown/${solver_profile/dev/debug}/solver.wasm" solver speed
}

compile_wasm_bindgen() {
  has_version wasm-bindgen "$WASM_BINDGEN_VERSION" ||
    cargo install --locked --quiet --debug --force --root "${tools:?}/tools" --path scripts/bindgen \
      --example wasm-bindgen --target-dir "$target/bindgen"
}

# compile_modules KIND...: two steps, which compile the page and these kinds of solver. They overlap,
# because each ends in a long stretch on one core.
compile_modules() {
  local log=$target/solvers.log solvers kind
  mkdir -p "$target"
  step "compiling the page (a few minutes, the first time)"
  (for kind in "$@"; do compile_solver "$kind" && bound_if_possible "$kind" || exit; done) \
    >"$log" 2>&1 &
  solvers=$!
  if ! { compile_wasm_bindgen && hash -r && compile_page --color auto; }; then
    pkill -P "$solvers" || true
    fail "the page did not compile"
  fi
  bound_module views >/dev/null
  step "finishing the solver"
  wait "$solvers" || { cat "$log" >&2; fail "the solver did not compile"; }
}

# With a quick solver and a slow wasm-bindgen, binding is left to Trunk's hook.
bound_if_possible() { ! has_version wasm-bindgen "$WASM_BINDGEN_VERSION" || bound_solver "$1"; }
