// Package server is the game's HTTP face: the client's files, the API and its sockets.
package server

import (
	"io/fs"
	"net/http"
)

// New returns a handler that serves the client.
func New(client fs.FS) (http.Handler, error) {
	files, err := newAssets(client)
	if err != nil {
		return nil, err
	}
	mux := http.NewServeMux()
	mux.Handle("GET /", files)
	mux.HandleFunc("GET /healthz", func(http.ResponseWriter, *http.Request) {})
	return withSecurityHeaders(mux), nil
}
