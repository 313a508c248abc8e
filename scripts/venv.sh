# shellcheck shell=bash

# Makes the virtual environment $1 hold the requirements in file $2, unless it already does.
# A line "# no-deps: NAME==VERSION" there installs a package without what it asks for.
require_venv() {
  cmp -s "$2" "$1/requirements.txt" && return 0
  echo "Installing Python packages into $1" >&2
  python3 -m venv --clear "$1"
  "$1/bin/python" -m pip install --quiet --disable-pip-version-check --requirement "$2" >&2
  sed -n 's/^# no-deps: //p' "$2" |
    xargs -r "$1/bin/python" -m pip install --quiet --disable-pip-version-check --no-deps >&2
  cp "$2" "$1/requirements.txt"
}
