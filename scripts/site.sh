# shellcheck shell=bash
# Sourced by Trunk's hook. Names the parts of a site, and the whole of it, after their contents.

sha256() { if command -v sha256sum >/dev/null; then sha256sum "$@"; else shasum -a 256 "$@"; fi; }

list_files() { find . -type f | LC_ALL=C sort; }

# The digest of the names and the contents of the files under the working folder.
digest() { list_files | while IFS= read -r file; do sha256 "$file"; done | sha256 | cut -c1-16; }

# edit FILE SED-SCRIPT: in place, which GNU's sed and that of macOS spell differently.
edit() { sed "$2" "$1" >"$1.new" && mv "$1.new" "$1"; }

# publish SITE NAME: gives the site's folder NAME its full name, which replaces NAME_FOLDER in index.html.
publish() (
  cd "$1" || exit
  name=$2-$(cd "$2" && digest)
  mv "$2" "$name"
  edit index.html "s|$2_FOLDER|$name|g"
)

# name_address SITE: most programs fetch a link's preview only by a whole address. That is QUARTE_URL, or
# else, in GitHub's workflows, the repository's Pages. Without either it stays relative.
name_address() {
  local address=${QUARTE_URL:-} owner name
  if [ -z "$address" ] && [ -n "${GITHUB_REPOSITORY:-}" ]; then
    owner=$(echo "${GITHUB_REPOSITORY%/*}" | tr '[:upper:]' '[:lower:]')
    name=${GITHUB_REPOSITORY#*/}
    address=https://$owner.github.io
    [ "$(echo "$name" | tr '[:upper:]' '[:lower:]')" = "$owner.github.io" ] || address=$address/$name
  fi
  local plain='^(https?://[A-Za-z0-9._~:/%-]+)?$'
  if ! [[ $address =~ $plain ]]; then
    echo "QUARTE_URL must be the site's address, such as https://example.org/quarte/, and not $address" >&2
    return 1
  fi
  address=${address:-.}
  edit "$1/index.html" "s|SITE_ADDRESS|${address%/}|"
}

# complete_service_worker SITE: tells it which files to store, and a version that changes with any of them.
complete_service_worker() (
  cd "$1" || exit
  version=$(digest)
  files=$(list_files | grep -vxF -e ./index.html -e ./service-worker.js | sed 's|^\./\(.*\)|"\1",|' | tr -d '\n')
  edit service-worker.js "s|FILES = \[\]|FILES = [$files]|; s|VERSION = \"\"|VERSION = \"$version\"|"
)
