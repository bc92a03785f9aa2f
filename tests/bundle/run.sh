#!/bin/sh
# ./run runs the tests of this bundle on an NVIDIA GPU, and ./run bench the benchmarks.
# ./run record and ./run record-math print the lines of cuda-digests.txt and gpu-record.txt anew.
# ./run consumers has Triton and JAX, which must be installed, link the replacement for libdevice.
set -eu
tests=tests.txt
cd "$(dirname "$0")"
case "${1-}" in
  bench) exec sh -e benchmarks.txt ;;
  record | record-math) exec sh -e "$1.txt" ;;
  consumers) tests=consumers.txt ;;
esac

report=$(mktemp)
trap 'rm -f "$report"' EXIT
# Several at once, because most of the time goes to the driver's compiler.
# shellcheck disable=SC2016 # the inner shell expands these
xargs -r -d '\n' -n 1 -P "$(nproc)" sh -c '
  if output=$(sh -c "$1" 2>&1); then verdict=PASS; else verdict=FAIL; fi
  printf "%s %s\n%s\n" "$verdict" "${1##* -- }" "$(printf %s "$output" | tail -n 40 | sed "s/^/    /")"
' sh <"$tests" | tee "$report"
passed=$(grep -c '^PASS' "$report" || true)
failed=$(($(wc -l <"$tests") - passed))
echo "$passed passed, $failed failed"
[ "$failed" = 0 ] && [ "$passed" != 0 ]
