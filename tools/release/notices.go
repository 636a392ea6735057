package main

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceFile = regexp.MustCompile(`(?i)licen[cs]e|^copying|^notice`)

// notices gathers the licences of all that is in the binary, as they ask of
// whoever passes it on.
func (r *release) notices(env []string) ([]byte, error) {
	folders, err := r.libraries(env)
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	for _, library := range slices.Sorted(maps.Keys(folders)) {
		entries, err := os.ReadDir(folders[library])
		if err != nil {
			return nil, err
		}
		entries = slices.DeleteFunc(entries, func(e os.DirEntry) bool { return e.IsDir() || !licenceFile.MatchString(e.Name()) })
		if len(entries) == 0 {
			return nil, fmt.Errorf("%s has no licence file", library)
		}
		for _, entry := range entries {
			licence, err := os.ReadFile(filepath.Join(folders[library], entry.Name()))
			if err != nil {
				return nil, err
			}
			fmt.Fprintf(&text, "==== %s: %s ====\n\n%s\n", library, entry.Name(), licence)
		}
	}
	return text.Bytes(), nil
}

// libraries finds the folders of Go itself, the linked modules and the client's packages.
func (r *release) libraries(env []string) (map[string]string, error) {
	goroot, err := r.run(nil, "go", "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	folders := map[string]string{"Go": goroot}

	modules, err := r.run(env, "go", "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", "./cmd/carrom")
	if err != nil {
		return nil, err
	}
	for line := range strings.SplitSeq(modules, "\n") {
		module, folder, _ := strings.Cut(line, " ")
		folders[module] = folder
	}

	packages, err := r.run(nil, "npm", "ls", "--prefix", "web", "--omit=dev", "--all", "--parseable")
	if err != nil {
		return nil, err
	}
	for folder := range strings.SplitSeq(packages, "\n") {
		if _, name, ok := strings.Cut(filepath.ToSlash(folder), "/node_modules/"); ok {
			folders[name] = folder
		}
	}
	return folders, nil
}
