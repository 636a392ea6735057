package server

import (
	"context"
	_ "embed"
	"net/http"
	"strconv"
	"strings"

	"github.com/prometheus/client_golang/prometheus/promhttp"

	"example.com/carrom/internal/table"
)

//go:embed openapi.yaml
var openAPI []byte

// A handler answers a request, or returns why it does not.
type handler func(http.ResponseWriter, *http.Request) error

func (s *Server) routes() map[string]handler {
	const one = "/api/v1/tables/{id}"
	return map[string]handler{
		"POST /api/v1/tables":             s.openTable,
		"GET " + one:                      s.viewTable,
		"GET " + one + "/events":          s.watchTable,
		"GET " + one + "/record":          s.record,
		"GET " + one + "/invite":          s.invite,
		"GET " + one + "/qr":              s.qr,
		"POST " + one + "/seats":          s.joinTable,
		"DELETE " + one + "/seats/{seat}": s.vacateSeat,
		"POST " + one + "/swaps":          command(s.tables.Swap),
		"POST " + one + "/bots":           command(s.tables.SeatBot),
		"POST " + one + "/start":          bareCommand(s.tables.Start),
		"POST " + one + "/strokes":        command(s.tables.Stroke),
		"POST " + one + "/placements":     command(s.tables.Place),
		"POST " + one + "/resign":         bareCommand(s.tables.Resign),
		"POST " + one + "/return":         bareCommand(s.tables.Return),
		"POST " + one + "/end":            bareCommand(s.tables.End),
		"POST " + one + "/rematch":        s.rematch,
		"GET /api/v1/codes/{code}":        s.findCode,
		"GET /api/v1/openapi.yaml":        serveOpenAPI,
		"GET /healthz":                    serveOK,
		"GET /readyz":                     s.ready,
		"GET /metrics":                    s.serveMetrics,
	}
}

func (s *Server) newMux(files assets) *http.ServeMux {
	mux := http.NewServeMux()
	allowed := map[string][]string{}
	for pattern, h := range s.routes() {
		mux.Handle(pattern, s.guard(h))
		method, path, _ := strings.Cut(pattern, " ")
		allowed[path] = append(allowed[path], method)
	}
	// The mux's own refusals are plain text, with no code.
	for path, methods := range allowed {
		mux.Handle(path, s.guard(func(w http.ResponseWriter, _ *http.Request) error {
			w.Header()["Allow"] = methods
			return table.Refuse(table.MethodNotAllowed, "this route takes %s", strings.Join(methods, " or "))
		}))
	}
	mux.Handle("/api/", s.guard(func(http.ResponseWriter, *http.Request) error {
		return table.Refuse(table.NotFound, "there is no such route; /api/v1/openapi.yaml lists them")
	}))
	mux.Handle("/", files)
	return mux
}

// bareCommand serves a seated person's command that has no body.
func bareCommand[Answer any](do func(ctx context.Context, id, token string) (Answer, error)) handler {
	return command(func(ctx context.Context, id, token string, _ struct{}) (Answer, error) { return do(ctx, id, token) })
}

// command serves a seated person's command.
func command[Body, Answer any](do func(ctx context.Context, id, token string, body Body) (Answer, error)) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
		if !strings.EqualFold(scheme, "Bearer") {
			return table.ErrToken
		}
		body, err := readBody[Body](w, r)
		if err != nil {
			return err
		}
		answer, err := do(r.Context(), r.PathValue("id"), strings.TrimSpace(token), body)
		return reply(w, http.StatusOK, answer, err)
	}
}

var errTooManyTables = table.Refuse(table.TooMany, "too many tables have been opened from your address")

func (s *Server) openTable(w http.ResponseWriter, r *http.Request) error {
	body, err := readBody[table.OpenRequest](w, r)
	if err != nil {
		return err
	}
	if !s.caller(r).tables.Allow() {
		return errTooManyTables
	}
	ticket, err := s.tables.Open(r.Context(), body)
	if err == nil {
		w.Header().Set("Location", "/api/v1/tables/"+ticket.Table)
	}
	return reply(w, http.StatusCreated, ticket, err)
}

// rematch counts as a new table, since it may open one.
func (s *Server) rematch(w http.ResponseWriter, r *http.Request) error {
	if !s.caller(r).tables.Allow() {
		return errTooManyTables
	}
	return bareCommand(s.tables.Rematch)(w, r)
}

func (s *Server) joinTable(w http.ResponseWriter, r *http.Request) error {
	body, err := readBody[table.JoinRequest](w, r)
	if err != nil {
		return err
	}
	ticket, err := s.tables.Join(r.Context(), r.PathValue("id"), body)
	return reply(w, http.StatusCreated, ticket, err)
}

func (s *Server) vacateSeat(w http.ResponseWriter, r *http.Request) error {
	seat, err := strconv.Atoi(r.PathValue("seat"))
	if err != nil {
		return table.Refuse(table.BadSeat, "a seat is a number")
	}
	return bareCommand(func(ctx context.Context, id, token string) (table.Receipt, error) {
		return s.tables.Vacate(ctx, id, token, seat)
	})(w, r)
}

func (s *Server) viewTable(w http.ResponseWriter, r *http.Request) error {
	view, err := s.tables.View(r.Context(), r.PathValue("id"))
	return reply(w, http.StatusOK, view, err)
}

func (s *Server) record(w http.ResponseWriter, r *http.Request) error {
	saved, err := s.tables.Record(r.Context(), r.PathValue("id"))
	if err == nil {
		w.Header().Set("Content-Disposition", `attachment; filename="carrom.json"`)
		send(w, http.StatusOK, "application/json", saved)
	}
	return err
}

func serveOpenAPI(w http.ResponseWriter, _ *http.Request) error {
	send(w, http.StatusOK, "application/yaml", openAPI)
	return nil
}

func serveOK(w http.ResponseWriter, _ *http.Request) error {
	send(w, http.StatusOK, "text/plain; charset=utf-8", []byte("ok\n"))
	return nil
}

func (s *Server) ready(w http.ResponseWriter, r *http.Request) error {
	if err := s.tables.Ready(r.Context()); err != nil {
		return err
	}
	return serveOK(w, r)
}

func (s *Server) serveMetrics(w http.ResponseWriter, r *http.Request) error {
	promhttp.HandlerFor(s.registry, promhttp.HandlerOpts{}).ServeHTTP(w, r)
	return nil
}
