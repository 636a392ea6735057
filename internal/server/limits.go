package server

import (
	"maps"
	"net/http"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

// retryAfter is the wait, in seconds, after which every default allowance has room again.
const retryAfter = 2

// An Allowance is so many at once, refilled at so many a second.
type Allowance struct {
	Burst     int
	PerSecond rate.Limit
}

func (a Allowance) limiter() *rate.Limiter { return rate.NewLimiter(a.PerSecond, a.Burst) }

// Limits are what one node allows.
type Limits struct {
	// For each address.
	Requests, Tables, WrongCodes Allowance
	Sockets                      int
	// AllSockets is for all addresses together.
	AllSockets int
	// Messages is for each socket.
	Messages Allowance
	// Heartbeat is how often a socket is pinged, and how long it has to answer or to take a message.
	Heartbeat time.Duration
}

// DefaultLimits let one address, such as a mobile carrier's, bring thousands of players.
func DefaultLimits() Limits {
	return Limits{
		Requests:   Allowance{20_000, 2_000},
		Tables:     Allowance{6_000, 2},
		WrongCodes: Allowance{60, 0.5},
		Sockets:    12_000,
		AllSockets: 50_000,
		Messages:   Allowance{300, 60},
		Heartbeat:  15 * time.Second,
	}
}

// A caller is what one address has used.
type caller struct {
	requests, tables, wrongCodes *rate.Limiter
	sockets                      atomic.Int64
}

// rested reports whether a new caller would be the same.
func (c *caller) rested() bool {
	full := func(l *rate.Limiter) bool { return l.Tokens() >= float64(l.Burst()) }
	return c.sockets.Load() == 0 && full(c.requests) && full(c.tables) && full(c.wrongCodes)
}

type callers struct {
	limits Limits
	tidy   rate.Sometimes

	mu  sync.Mutex
	all map[netip.Addr]*caller
}

func newCallers(limits Limits) *callers {
	return &callers{limits: limits, tidy: rate.Sometimes{Interval: time.Minute}, all: map[netip.Addr]*caller{}}
}

func (s *Server) caller(r *http.Request) *caller { return s.callers.of(peer(r)) }

func (cs *callers) of(address netip.Addr) *caller {
	if address.Is6() { // one subscriber has a whole /64
		address = netip.PrefixFrom(address, 64).Masked().Addr()
	}
	cs.mu.Lock()
	defer cs.mu.Unlock()
	cs.tidy.Do(func() { maps.DeleteFunc(cs.all, func(_ netip.Addr, c *caller) bool { return c.rested() }) })
	c := cs.all[address]
	if c == nil {
		c = &caller{requests: cs.limits.Requests.limiter(), tables: cs.limits.Tables.limiter(), wrongCodes: cs.limits.WrongCodes.limiter()}
		cs.all[address] = c
	}
	return c
}
