#!/usr/bin/env bash
# Runs the tests on the oldest Python and the lowest version of each dependency that pyproject.toml allows.
#
#     scripts/lowest.sh WORK_FOLDER [PYTEST_ARGUMENT...]
#
# Later runs reuse the work folder. Needs uv.
set -euo pipefail

mkdir -p "${1:?usage: scripts/lowest.sh WORK_FOLDER [PYTEST_ARGUMENT...]}"
work=$(realpath "$1")
shift
cd "$(dirname "$0")/.."

python=$work/venv/bin/python
[ -e "$python" ] || uv venv --quiet --python 3.11 "$work/venv"
# Resolved without the test tools, which would lift a version above the bound that users are given.
uv pip compile --quiet --python "$python" --resolution lowest-direct --upgrade --no-annotate --no-header \
  --extra cluster pyproject.toml --output-file "$work/lowest.txt"
uv pip install --quiet --python "$python" --constraints "$work/lowest.txt" --editable ".[test]"

"$python" -m pytest -o "cache_dir=$work/pytest" "$@"
