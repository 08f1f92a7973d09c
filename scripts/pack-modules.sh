#!/usr/bin/env bash
# Trunk's hook. Adds what loads after the first tour: the other views with the press, and the
# solvers. Each goes in a folder named after its contents, so that a page never loads a part of
# another deployment.
set -euo pipefail
[ "$TRUNK_PROFILE" = release ] || export QUARTE_DRAFT=yes
# shellcheck source=scripts/modules.sh
source scripts/modules.sh
# shellcheck source=scripts/site.sh
source scripts/site.sh

add_solver() {
  compile_solver "$1" --quiet
  cp -R "$(bound_solver "$1")" "$TRUNK_STAGING_DIR/solver/$1"
}

compile_page --quiet
cp -R "$(bound_module views)" "$TRUNK_STAGING_DIR/views"
cp "$(bound_module press)"/press* "$TRUNK_STAGING_DIR/views/"
publish "$TRUNK_STAGING_DIR" views

mkdir "$TRUNK_STAGING_DIR/solver"
cp static/worker.js "$TRUNK_STAGING_DIR/solver/"
add_solver threaded
# scripts/serve adds the plain solver to its first build itself, once the page is up.
[ -e "${QUARTE_FIRST_BUILD:-}" ] || add_solver plain
publish "$TRUNK_STAGING_DIR" solver

optimise size "$TRUNK_STAGING_DIR"/quarte-page-*.wasm

name_address "$TRUNK_STAGING_DIR"
complete_service_worker "$TRUNK_STAGING_DIR"
