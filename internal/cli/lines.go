package cli

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/carrom/internal/jsonerr"
)

// maxLine is the longest line of JSON Lines input, in bytes.
const maxLine = 1 << 20

var errLongLine = errors.New("the line is longer than 1 MiB")

// openInput opens the file that args name, or standard input for none or "-".
func openInput(cmd *cobra.Command, args []string) (io.ReadCloser, error) {
	if len(args) == 0 || args[0] == "-" {
		return io.NopCloser(cmd.InOrStdin()), nil
	}
	return os.Open(args[0])
}

// answerLines makes a command that prints one line of JSON for each line that
// it reads, as it arrives. A bad line gets an error in its place.
func answerLines[In, Out any](answer func(In) (Out, error)) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		input, err := openInput(cmd, args)
		if err != nil {
			return err
		}
		defer input.Close()
		lines := bufio.NewReaderSize(transform.NewReader(input, unicode.BOMOverride(transform.Nop)), maxLine)
		out := json.NewEncoder(cmd.OutOrStdout())
		out.SetEscapeHTML(false)

		bad, first := 0, ""
		for n := 1; ; n++ {
			line, err := readLine(lines)
			var reply any
			switch {
			case errors.Is(err, io.EOF) && bad > 0:
				return fmt.Errorf("%d of the lines had an error; first %s", bad, first)
			case errors.Is(err, io.EOF):
				return nil
			case errors.Is(err, errLongLine):
			case err != nil:
				return err
			case len(line) == 0:
				continue
			default:
				reply, err = answerLine(line, answer)
			}
			if err != nil {
				cause := fmt.Sprintf("line %d: %v", n, err)
				bad, first, reply = bad+1, cmp.Or(first, cause), map[string]string{"error": cause}
			}
			if err := out.Encode(reply); err != nil {
				return err
			}
		}
	}
}

// readLine returns the next line without its surrounding space. It skips to
// the end of one that does not fit the buffer.
func readLine(r *bufio.Reader) ([]byte, error) {
	line, more, err := r.ReadLine()
	if !more {
		return bytes.TrimSpace(line), err
	}
	for more {
		_, more, _ = r.ReadLine() // the next call meets any error again
	}
	return nil, errLongLine
}

func answerLine[In, Out any](line []byte, answer func(In) (Out, error)) (any, error) {
	var in In
	decoder := json.NewDecoder(bytes.NewReader(line))
	decoder.DisallowUnknownFields()
	switch err := decoder.Decode(&in); {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, errors.New("the JSON is cut off; each object must be on one line")
	case err != nil:
		return nil, jsonerr.Plain(err, "the line")
	case decoder.InputOffset() < int64(len(line)):
		return nil, errors.New("there is more after the JSON object")
	}
	return answer(in)
}
