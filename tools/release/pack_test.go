package main

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"testing"
	"time"
)

// The tar archive is unpacked and run by the install tests. Nothing there opens a zip.
func TestAZipHoldsItsFiles(t *testing.T) {
	archive, err := packZip([]file{{"carrom_v1/carrom.exe", 0o755, []byte("MZ")}}, time.Unix(1e9, 0).UTC())
	if err != nil {
		t.Fatal(err)
	}
	files, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		t.Fatal(err)
	}
	if body, err := fs.ReadFile(files, "carrom_v1/carrom.exe"); string(body) != "MZ" {
		t.Errorf("got %q, %v", body, err)
	}
}
