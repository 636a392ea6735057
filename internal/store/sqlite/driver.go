//go:build !lint

package sqlite

// This registers the driver. The linter skips the file, or it would analyse all of SQLite.
import _ "modernc.org/sqlite"
