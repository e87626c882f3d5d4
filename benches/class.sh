#!/usr/bin/env bash
# Times `ludoteca check` on thirty copies of each Java solution. The argument is the program to
# time, and by default it is the installed one.
set -euo pipefail
ludoteca=${1:-ludoteca}
class=$(mktemp -d)
trap 'rm -r "$class"' EXIT

for game in snakes mines; do
  for student in {1..30}; do
    mkdir -p "$class/$game/$student"
    cp "$(dirname "$0")/../examples/solutions/$game/Main.java" "$class/$game/$student"
  done
  TIMEFORMAT="$game: %0R s, with %0U + %0S s of CPU"
  time "$ludoteca" check "$game" --each "$class/$game"/* -- java Main.java >/dev/null
done
