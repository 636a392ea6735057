#!/bin/sh
# Runs BenchmarkStroke beside Box2D, and its wasm build beside planck, on the
# same strokes. The engines take turns and each keeps its best round, so that a
# busy moment on the machine favours none of them.
# make bench installs what this needs.
set -eu
cd "$(dirname "$0")"
workload=../internal/physics/workload/workload.json
build=$(mktemp -d)
trap 'rm -r "$build"' EXIT

g++ -O2 -std=c++17 box2d.cpp -lbox2d -o "$build/box2d"
[ -d node_modules ] || npm ci --silent
go test -c -o "$build/native" ../internal/physics
GOOS=js GOARCH=wasm go test -c -o "$build/wasm" ../internal/physics

# ours NAME COMMAND… prints lines of "NAME SET STROKES-PER-CPU-SECOND".
ours() {
	name=$1
	shift
	"$@" -test.run '^$' -test.bench Stroke -test.benchtime 400ms -test.count 2 |
		sed -En "s|^BenchmarkStroke/([a-z]+).*[[:space:]]([0-9.]+) strokes/cpu-s.*|$name \1 \2|p"
}

for _ in 1 2 3; do
	ours native "$build/native"
	"$build/box2d" $workload
	ours wasm "$(go env GOROOT)/lib/wasm/go_js_wasm_exec" "$build/wasm"
	node planck.mjs $workload
done >"$build/rates"

awk '
	$3 > best[$1, $2] { best[$1, $2] = $3 }
	function row(ours, peer, set) {
		printf "%-7s %-6s %10d %8s %7d %6.0f×\n", ours, set, best[ours, set], peer, best[peer, set], best[ours, set] / best[peer, set]
	}
	END {
		printf "%-14s %10s %16s %7s\n", "", "strokes/s", "peer", "ratio"
		row("native", "Box2D", "break"); row("native", "Box2D", "mid")
		row("wasm", "planck", "break"); row("wasm", "planck", "mid")
	}' "$build/rates"
