// Uses the crate outside the checkout, from its package and from a git URL.
// The git URL gives HEAD, so commit first.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT, project } from "./outside.mjs";

const GIT = pathToFileURL(ROOT).href;
const FRONT_ENDS = /^(clap|gif|gloo|indicatif|js-sys|sysinfo|tiny-skia|wasm-bindgen|web-sys|yew) /m;

const crates = project();
/** The machine's own Rust, and not the one that the scripts install. */
const stock = {
  PATH: `${process.env.STOCK_PATH ?? ""}:${process.env.PATH}`,
  RUSTUP_TOOLCHAIN: undefined,
  CARGO_TARGET_DIR: join(crates.folder, "target"),
};
crates.run(`cargo package --locked --allow-dirty --no-verify --manifest-path "${ROOT}/Cargo.toml"`, stock);
crates.run("mkdir unpacked && tar -xzf target/package/quarte-*.crate -C unpacked --strip-components 1");

for (const [source, dependency] of [
  ["its package", 'path = "../unpacked"'],
  ["a git URL", `git = "${GIT}"`],
]) {
  test(`the Rust library, from ${source}, needs no front end`, () => {
    crates.write("user/Cargo.toml", `
      [package]
      name = "user"
      edition = "2024"
      [dependencies]
      quarte = { ${dependency}, default-features = false }`);
    crates.write("user/src/main.rs", readFileSync(join(ROOT, "examples/check_your_solver.rs")));
    assert.match(crates.run("cd user && cargo run", stock), /5x5: all 304 tours/);
    assert.doesNotMatch(crates.run("cd user && cargo tree --prefix none", stock), FRONT_ENDS);
  });
}

test("the command, from its package", () => {
  // Unoptimised, since only the installing is in question.
  crates.run("cargo install --debug --config profile.dev.opt-level=0 --root bin --path unpacked", stock);
  assert.equal(crates.run("bin/bin/quarte count 4x8"), "31088");
});
