package server

import (
	"sync"

	"example.com/carrom/internal/table"
)

// sockets are all that a server has open.
type sockets struct {
	mu       sync.Mutex
	all      map[*socket]bool
	draining bool
	open     sync.WaitGroup
}

func (ss *sockets) add(s *socket, limit int) error {
	ss.mu.Lock()
	defer ss.mu.Unlock()
	switch {
	case ss.draining:
		return table.Refuse(table.Unavailable, "%s", restarting.reason)
	case len(ss.all) >= limit:
		return table.Refuse(table.TooMany, "the server has as many sockets as it takes")
	case ss.all == nil:
		ss.all = map[*socket]bool{}
	}
	ss.all[s] = true
	ss.open.Add(1)
	return nil
}

func (ss *sockets) remove(s *socket) {
	ss.mu.Lock()
	defer ss.mu.Unlock()
	delete(ss.all, s)
	ss.open.Done()
}

// closeAll asks every client to reconnect, and tells when all have gone.
func (ss *sockets) closeAll() <-chan struct{} {
	ss.mu.Lock()
	defer ss.mu.Unlock()
	ss.draining = true
	for s := range ss.all {
		s.close(restarting)
	}
	gone := make(chan struct{})
	go func() {
		ss.open.Wait()
		close(gone)
	}()
	return gone
}
