// Package servertest plays at a server from outside, for tests and the load tool.
package servertest

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"example.com/carrom/internal/table"
)

// Tables is the path of the tables.
const Tables = "/api/v1/tables"

// A Client talks to one server.
type Client struct {
	URL  string
	HTTP *http.Client
}

// A Request is one for the API.
type Request struct {
	Method, Path, Token string
	// Body is sent as it is if it is a string, and otherwise as JSON.
	Body   any
	Header http.Header
}

// Post makes a request for one of the commands of a ticket's table.
func Post(ticket table.Ticket, command string, body any) Request {
	return Request{Method: http.MethodPost, Path: Tables + "/" + ticket.Table + "/" + command, Token: ticket.Token, Body: body}
}

// An Answer is a whole response.
type Answer struct {
	Status int
	Header http.Header
	Body   []byte
}

func (a *Answer) String() string { return fmt.Sprintf("%d %s", a.Status, a.Body) }

// Refused is an answer that is an error.
type Refused struct{ *Answer }

func (r Refused) Error() string { return r.String() }

// Do sends a request.
func (c Client) Do(ctx context.Context, r Request) (*Answer, error) {
	text, isText := r.Body.(string)
	body := []byte(text)
	if r.Body != nil && !isText {
		var err error
		if body, err = json.Marshal(r.Body); err != nil {
			return nil, err
		}
	}
	request, err := http.NewRequestWithContext(ctx, r.Method, c.URL+r.Path, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	if r.Header != nil {
		request.Header = r.Header.Clone()
	}
	if r.Token != "" {
		request.Header.Set("Authorization", "Bearer "+r.Token)
	}
	response, err := c.HTTP.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	body, err = io.ReadAll(response.Body)
	return &Answer{response.StatusCode, response.Header, body}, err
}

// Call sends a request and decodes its answer.
func Call[T any](ctx context.Context, c Client, r Request) (value T, err error) {
	answer, err := c.Do(ctx, r)
	if err != nil {
		return value, err
	}
	if answer.Status >= http.StatusMultipleChoices {
		return value, Refused{answer}
	}
	return value, json.Unmarshal(answer.Body, &value)
}

// Open opens a table with options given as JSON.
func (c Client) Open(ctx context.Context, name, options string) (table.Ticket, error) {
	body := map[string]any{"name": name, "options": json.RawMessage(options)}
	return Call[table.Ticket](ctx, c, Request{Method: http.MethodPost, Path: Tables, Body: body})
}

// Join takes the first empty seat.
func (c Client) Join(ctx context.Context, id, name string) (table.Ticket, error) {
	return Call[table.Ticket](ctx, c, Post(table.Ticket{Table: id}, "seats", table.JoinRequest{Name: name}))
}

// View reads a table.
func (c Client) View(ctx context.Context, id string) (table.View, error) {
	return Call[table.View](ctx, c, Request{Method: http.MethodGet, Path: Tables + "/" + id})
}

// Dial opens a socket for the events after one, and says hello if the ticket has a token.
func (c Client) Dial(ctx context.Context, ticket table.Ticket, after int) (*websocket.Conn, error) {
	url := fmt.Sprintf("%s%s/%s/events?after=%d", c.URL, Tables, ticket.Table, after)
	conn, response, err := websocket.Dial(ctx, url, &websocket.DialOptions{HTTPClient: c.HTTP}) //nolint:bodyclose // Dial closes it
	if err != nil && response != nil {
		body, _ := io.ReadAll(response.Body) // Dial has kept it in memory
		return nil, Refused{&Answer{response.StatusCode, response.Header, body}}
	}
	if err != nil || ticket.Token == "" {
		return conn, err
	}
	if err := wsjson.Write(ctx, conn, table.Call{Type: table.HelloCall, Token: ticket.Token, Protocol: table.Protocol}); err != nil {
		return nil, errors.Join(err, conn.CloseNow())
	}
	return conn, nil
}
