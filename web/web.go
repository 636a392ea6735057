// Package web holds the browser client. Its build is committed under dist,
// because go install runs no build step.
package web

import (
	"embed"
	"io/fs"
)

//go:generate node scripts/build.mjs

//go:embed dist
var dist embed.FS

// Dist returns the built client, with index.html at its root.
func Dist() fs.FS {
	root, _ := fs.Sub(dist, "dist") // fails only on a malformed name
	return root
}
