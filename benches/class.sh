#!/usr/bin/env bash
# Times `ludoteca check` on thirty right Java programs for each game, laid out as Moodle delivers a
# class. It fails unless all get full marks. The first argument is the program to time, and by
# default it is the installed one. The second is the number of students.
set -euo pipefail
ludoteca=${1:-ludoteca}
students=${2:-30}
solutions=$(dirname "$0")/../examples/solutions
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
export LUDOTECA_HOME=$work/data

# split SOURCE FOLDER HEADER: writes each class of SOURCE in a file of its own, after HEADER.
split() {
  mkdir -p "$2"
  awk -v folder="$2" -v header="$3" '
    NR == 1 { file = folder "/Main.java"; print header > file }
    /^import / { imports = imports $0 "\n" }
    /^class / { file = folder "/" $2 ".java"; print header "\n" imports > file }
    { print > file }
  ' "$1"
}

# hand_in SOURCE FOLDER NUMBER: writes SOURCE in FOLDER, in one of five layouts.
hand_in() {
  mkdir -p "$2"
  case $(($3 % 5)) in
    0) cp "$1" "$2" ;;
    1)
      split "$1" "$2" ""
      echo stale >"$2/Main.class"
      ;;
    2)
      split "$1" "$2/Práctica 1/src/main/java/es/uni" "package es.uni;"
      mkdir -p "$2/Práctica 1/src/test/java"
      echo "import org.junit.Test; class MainTest {}" >"$2/Práctica 1/src/test/java/MainTest.java"
      ;;
    3)
      # A byte order mark, and another name for the main class.
      mkdir -p "$2/juego/src" "$2/__MACOSX"
      { printf '\357\273\277' && sed 's/class Main/class Juego/' "$1"; } >"$2/juego/src/Juego.java"
      printf '\0\5\26\7' >"$2/__MACOSX/._Juego.java"
      ;;
    4) { echo "// Diseño: Íñigo Peña" && cat "$1"; } | iconv -f UTF-8 -t CP1252 >"$2/Main.java" ;;
  esac
}

for game in snakes mines; do
  for ((student = 1; student <= students; student++)); do
    folder="$work/$game/María Núñez ${student}_$((41000 + student))_assignsubmission_file"
    hand_in "$solutions/$game/Main.java" "$folder" "$student"
  done
  TIMEFORMAT="$game: %0R s, with %0U + %0S s of CPU"
  time "$ludoteca" check "$game" --class "$work/$game" --report "$work/marks" --seed 1 >"$work/table" ||
    { cat "$work/table" && exit 1; }
done
