package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"
)

// Copy brings every log of from into to, and returns how many there are. It adds
// only what to lacks, so an interrupted copy can be run again. It calls progress
// with the number done so far.
func Copy(ctx context.Context, to, from Store, progress func(logs int)) (int, error) {
	for done, last := 0, ""; ; {
		page, err := from.List(ctx, last, maxGroup)
		if err != nil || len(page) == 0 {
			return done, err
		}
		copies, ctx := errgroup.WithContext(ctx)
		copies.SetLimit(32) // enough to share commits
		for _, log := range page {
			copies.Go(func() error {
				if err := copyLog(ctx, to, from, log); err != nil {
					return fmt.Errorf("copy %s: %w", log.ID, err)
				}
				return nil
			})
		}
		if err := copies.Wait(); err != nil {
			return done, err
		}
		done, last = done+len(page), page[len(page)-1].ID
		progress(done)
	}
}

func copyLog(ctx context.Context, to, from Store, log Listed) error {
	want, err := from.Read(ctx, log.ID, 0)
	if errors.Is(err, ErrNotFound) { // it has expired since it was listed
		return nil
	}
	if err != nil {
		return err
	}
	want = want[:min(len(want), log.Head)] // the deadline in hand is not that of later events
	have, err := to.Read(ctx, log.ID, 0)
	if err != nil && !errors.Is(err, ErrNotFound) {
		return err
	}
	shared := min(len(have), len(want))
	if !slices.EqualFunc(have[:shared], want[:shared], func(a, b Event) bool { return bytes.Equal(a.Data, b.Data) }) {
		return errors.New("it has gone on differently in the two databases")
	}
	if shared == len(want) {
		return nil
	}
	change := Change{Log: log.Log, After: shared, Events: want[shared:]}
	err = to.Append(ctx, change)
	if errors.Is(err, ErrConflict) && shared == 0 {
		change.Code = "" // another log there holds it; the id still leads to this one
		err = to.Append(ctx, change)
	}
	return err
}
