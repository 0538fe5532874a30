# What the benchmark scripts share: the program, a scratch folder, and a CPU clock.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
"$root/scripts/install-packages" jq
lanediff=${LANEDIFF:-$root/build/lanediff}
emulated=(--executor emulator --no-ptxas)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Prints what a command and its children used, and none of its output.
cpu_seconds() {
  local TIMEFORMAT='%U %S'
  { time "$@" >/dev/null 2>&1 </dev/null; } 2>&1 | awk '{ print $1 + $2 }'
}
