package table

import (
	"context"
	"errors"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

type metrics struct {
	events              *prometheus.CounterVec
	commits, thinking   prometheus.Histogram
	conflicts, failures prometheus.Counter
}

func newMetrics(registry prometheus.Registerer, n *Node) metrics {
	add := promauto.With(registry)
	add.NewGaugeFunc(prometheus.GaugeOpts{Name: "carrom_tables", Help: "Tables in this node's memory."}, func() float64 {
		n.mu.Lock()
		defer n.mu.Unlock()
		return float64(len(n.tables))
	})
	add.NewGaugeFunc(prometheus.GaugeOpts{Name: "carrom_bus_connected", Help: "1 while this node can hear the others."}, func() float64 {
		if n.bus.Connected() {
			return 1
		}
		return 0
	})
	seconds := func(name, help string) prometheus.Histogram {
		return add.NewHistogram(prometheus.HistogramOpts{Name: name, Help: help, Buckets: prometheus.ExponentialBuckets(0.001, 2, 13)})
	}
	return metrics{
		events:    add.NewCounterVec(prometheus.CounterOpts{Name: "carrom_events_total", Help: "Events that this node has appended."}, []string{"type"}),
		commits:   seconds("carrom_commit_seconds", "Time for an append to become durable."),
		thinking:  seconds("carrom_bot_seconds", "Time for a bot to choose, with its wait for the pool."),
		conflicts: add.NewCounter(prometheus.CounterOpts{Name: "carrom_conflicts_total", Help: "Appends that lost to another node's."}),
		failures:  add.NewCounter(prometheus.CounterOpts{Name: "carrom_store_failures_total", Help: "Writes and sweeps that the store failed."}),
	}
}

func (m *metrics) committed(entries []entry, took time.Duration) {
	m.commits.Observe(took.Seconds())
	for i := range entries {
		kind := string(entries[i].Type)
		if e := entries[i].Game; e != nil {
			kind = string(e.Kind)
		}
		m.events.WithLabelValues(kind).Inc()
	}
}

// storeFailed counts a failure as downtime, which must cost nobody time.
func (n *Node) storeFailed(err error) {
	n.noteDowntime()
	n.metrics.failures.Inc()
	n.report(err)
}

// report logs a failure of background work, which will be tried again.
func (n *Node) report(err error) {
	if err != nil && AsRefusal(err) == nil && !errors.Is(err, context.Canceled) {
		n.complain.Do(func() { n.log.Error("a table could not be read or written", "error", err) })
	}
}
