#!/usr/bin/env bash
# Times `ludoteca check` on thirty right Java programs for each game, laid out as Moodle delivers a
# class. It fails unless all get full marks. The first argument is the program to time, and by
# default it is the installed one. The second is the number of students.
set -euo pipefail
ludoteca=${1:-ludoteca}
students=${2:-30}
solutions=$(dirname "$0")/../examples/classroom/java
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
export LUDOTECA_HOME=$work/data

# copy SOURCES FOLDER HEADER ENCODING: writes each Java file of SOURCES in FOLDER, after HEADER.
copy() {
  mkdir -p "$2"
  for file in "$1"/*.java; do
    { printf '%b' "$3" && cat "$file"; } | iconv -c -f UTF-8 -t "$4" >"$2/${file##*/}"
  done
}

# hand_in SOURCES FOLDER NUMBER: writes SOURCES in FOLDER, in one of five layouts.
hand_in() {
  case $(($3 % 5)) in
    0) copy "$1" "$2" "" UTF-8 ;;
    1)
      copy "$1" "$2" "" UTF-8
      echo stale >"$2/Corrector.class"
      ;;
    2)
      copy "$1" "$2/Práctica 1/src/main/java/es/uni" 'package es.uni;\n' UTF-8
      mkdir -p "$2/Práctica 1/src/test/java"
      echo "import org.junit.Test; class MainTest {}" >"$2/Práctica 1/src/test/java/MainTest.java"
      ;;
    3)
      # A byte order mark, and what a Mac adds to an archive.
      copy "$1" "$2/juego/src" '\357\273\277' UTF-8
      mkdir "$2/__MACOSX"
      printf '\0\5\26\7' >"$2/__MACOSX/._Juego.java"
      ;;
    4) copy "$1" "$2" '// Diseño: Íñigo Peña\n' CP1252 ;;
  esac
}

for game in snakes mines; do
  for ((student = 1; student <= students; student++)); do
    folder="$work/$game/María Núñez ${student}_$((41000 + student))_assignsubmission_file"
    hand_in "$solutions/$game" "$folder" "$student"
  done
  TIMEFORMAT="$game: %0R s, with %0U + %0S s of CPU"
  time "$ludoteca" check "$game" --class "$work/$game" --report "$work/marks" --seed 1 >"$work/table" ||
    { cat "$work/table" && exit 1; }
done
