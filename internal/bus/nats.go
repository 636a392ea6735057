package bus

import (
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
)

const subjectPrefix = "carrom."

type natsNode struct {
	inbox
	conn     *nats.Conn
	received chan *nats.Msg
	closed   chan struct{}
	close    func()
}

// DialNATS returns a Bus on the NATS servers at urls, which commas separate. It
// keeps trying to connect for as long as it is open, so the servers may be down.
func DialNATS(urls string, log *slog.Logger) (Bus, error) {
	conn, err := nats.Connect(urls,
		nats.Name("carrom"),
		nats.NoEcho(),
		// By default the client gives up after 60 tries, or two refusals of its password.
		nats.RetryOnFailedConnect(true), nats.MaxReconnects(-1), nats.IgnoreAuthErrorAbort(),
		nats.ReconnectWait(500*time.Millisecond),
		// A late message is worse than none, so none is kept for after a reconnection.
		nats.ReconnectBufSize(-1),
		// By default a silent server is noticed after minutes, and a full socket blocks Publish for one.
		nats.PingInterval(2*time.Second), nats.FlusherTimeout(time.Second),
		// A write that times out may leave half a message, which the server would answer by closing for good.
		nats.ReconnectOnFlusherError(),
		nats.ClosedHandler(func(c *nats.Conn) {
			log.Error("NATS has closed for good; polling until a restart", "error", c.LastError())
		}),
		nats.ConnectHandler(func(*nats.Conn) { log.Info("NATS connected") }),
		nats.ReconnectHandler(func(*nats.Conn) { log.Info("NATS reconnected") }),
		nats.DisconnectErrHandler(func(_ *nats.Conn, err error) { log.Warn("NATS lost; polling meanwhile", "error", err) }),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { log.Warn("NATS", "error", err) }),
		nats.NoCallbacksAfterClientClose(),
	)
	if malformed, ok := errors.AsType[*url.Error](err); ok {
		err = malformed.Err // without the URL, which may hold a password
	}
	if err != nil {
		return nil, fmt.Errorf("connect to NATS: %w", err)
	}
	if !conn.IsConnected() {
		log.Warn("NATS is not reachable yet; polling meanwhile", "error", conn.LastError())
	}
	n := &natsNode{inbox: make(inbox, backlog), conn: conn, received: make(chan *nats.Msg, backlog), closed: make(chan struct{})}
	n.close = sync.OnceFunc(func() {
		conn.Close()
		close(n.closed)
	})
	go n.receive()
	return n, nil
}

func (n *natsNode) receive() {
	for {
		select {
		case m := <-n.received:
			n.offer(Message{strings.TrimPrefix(m.Subject, subjectPrefix), m.Data})
		case <-n.closed:
			return
		}
	}
}

func (n *natsNode) Publish(topic string, data []byte) {
	_ = n.conn.Publish(subjectPrefix+topic, data) // the bus may lose messages
}

// Listen feeds one shared channel, because a callback would cost a goroutine for each topic.
func (n *natsNode) Listen(topic string) func() {
	subscription, err := n.conn.ChanSubscribe(subjectPrefix+topic, n.received)
	if err != nil { // the connection is closed for good
		return func() {}
	}
	return func() { _ = subscription.Unsubscribe() }
}

func (n *natsNode) Connected() bool { return n.conn.IsConnected() }
func (n *natsNode) Close()          { n.close() }
