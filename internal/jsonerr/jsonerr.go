// Package jsonerr words the complaints of encoding/json for the person who wrote the JSON.
package jsonerr

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Plain names a value of the wrong type by its keys, or as whole if it has
// none. It returns any other error as it is.
func Plain(err error, whole string) error {
	wrong, ok := errors.AsType[*json.UnmarshalTypeError](err)
	if !ok {
		return err
	}
	// The path includes embedded structs by their Go names. None of our keys has a capital first.
	keys := slices.DeleteFunc(strings.Split(wrong.Field, "."), func(key string) bool { return key >= "A" && key < "a" })
	return fmt.Errorf("%s cannot be this %s", cmp.Or(strings.Join(keys, "."), whole), wrong.Value)
}
