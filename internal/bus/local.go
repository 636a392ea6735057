package bus

import (
	"slices"
	"sync"
)

// Local joins the nodes of one process. The zero value is ready for use.
type Local struct {
	mu        sync.RWMutex
	listeners map[string][]inbox
}

// Join returns a new node's connection.
func (l *Local) Join() Bus { return localNode{l, make(inbox, backlog)} }

type localNode struct {
	hub *Local
	inbox
}

func (n localNode) Publish(topic string, data []byte) {
	n.hub.mu.RLock()
	defer n.hub.mu.RUnlock()
	for _, other := range n.hub.listeners[topic] {
		if other != n.inbox {
			other.offer(Message{topic, data})
		}
	}
}

func (n localNode) Listen(topic string) func() {
	hub := n.hub
	hub.mu.Lock()
	defer hub.mu.Unlock()
	if hub.listeners == nil {
		hub.listeners = map[string][]inbox{}
	}
	hub.listeners[topic] = append(hub.listeners[topic], n.inbox)
	return sync.OnceFunc(func() {
		hub.mu.Lock()
		defer hub.mu.Unlock()
		i := slices.Index(hub.listeners[topic], n.inbox)
		if hub.listeners[topic] = slices.Delete(hub.listeners[topic], i, i+1); len(hub.listeners[topic]) == 0 {
			delete(hub.listeners, topic)
		}
	})
}

func (localNode) Connected() bool { return true }
func (localNode) Close()          {}
