package server

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"example.com/carrom/internal/game"
	"example.com/carrom/internal/server/servertest"
	"example.com/carrom/internal/table"
)

// A stage sets up a table at which Asha is the host and, in a game, must act.
type stage func(*site) (asha, bikram table.Ticket)

func waiting(players int) stage {
	return func(s *site) (asha, bikram table.Ticket) {
		body := fmt.Sprintf(`{"name":"Asha","manualStart":true,"options":{"players":%d}}`, players)
		asha, err := servertest.Call[table.Ticket](s.Context(), s.Client, servertest.Request{Method: "POST", Path: servertest.Tables, Body: body})
		check(s, err)
		return asha, s.join(asha)
	}
}

var (
	lobby, fullLobby       = waiting(4), waiting(2)
	playing          stage = (*site).start
)

func over(s *site) (asha, bikram table.Ticket) {
	asha, bikram = s.start()
	s.expect(servertest.Post(bikram, "resign", nil), "200")
	return asha, bikram
}

// placing has Bikram pocket a man with the striker, so that Asha has a man to place.
func placing(s *site) (asha, bikram table.Ticket) {
	asha = s.open(`{"book":"icf","clock":0,"firstBreak":1,"seed":1}`)
	bikram = s.join(asha)
	view := s.view(asha)
	now, err := game.SituationOf(&view.State)
	check(s, err)
	for rng := rand.New(rand.NewPCG(1, 1)); ; {
		shot := servertest.AnyShot(now, rng)
		if event, _ := now.Play(shot); len(event.Hand) > 0 {
			s.expect(servertest.Post(bikram, "strokes", table.StrokeRequest{ID: "due", Seq: &view.Seq, Shot: &shot}), "200")
			return asha, bikram
		}
	}
}

// In a scenario's request, ~ is the table's path. In its body, $seq is the table's last event.
type scenario struct {
	name                      string
	stage                     stage
	who, request, body, wants string
}

const tapNow = `{"id":"a","seq":$seq,"shot":` + tap + `}`

func shooting(shot string) string { return `{"id":"a","seq":$seq,"shot":` + shot + `}` }
func placed(spot string) string   { return `{"id":"a","seq":$seq,"spot":` + spot + `}` }

var strokeScenarios = []scenario{
	{"a stroke", playing, "asha", "POST ~/strokes", tapNow, "200"},
	{"full power", playing, "asha", "POST ~/strokes", shooting(`{"x":0,"vx":0,"vy":4000}`), "200"},
	{"a spectator", playing, "", "POST ~/strokes", tapNow, "401 bad_token"},
	{"a wrong token", playing, "impostor", "POST ~/strokes", tapNow, "401 bad_token"},
	{"another table's token", playing, "neighbour", "POST ~/strokes", tapNow, "401 bad_token"},
	{"out of turn", playing, "bikram", "POST ~/strokes", tapNow, "403 not_your_turn"},
	{"a stale seq", playing, "asha", "POST ~/strokes", `{"id":"a","seq":3,"shot":` + tap + `}`, "409 stale_seq"},
	{"a seq to come", playing, "asha", "POST ~/strokes", `{"id":"a","seq":5,"shot":` + tap + `}`, "409 stale_seq"},
	{"before the start", lobby, "asha", "POST ~/strokes", tapNow, "409 not_started"},
	{"after the end", over, "asha", "POST ~/strokes", tapNow, "409 game_over"},
	{"no id", playing, "asha", "POST ~/strokes", `{"seq":4,"shot":` + tap + `}`, "400 bad_request"},
	{"a long id", playing, "asha", "POST ~/strokes", `{"id":"` + strings.Repeat("a", 201) + `","seq":4,"shot":` + tap + `}`, "400 bad_request"},
	{"no seq", playing, "asha", "POST ~/strokes", `{"id":"a","shot":` + tap + `}`, "400 bad_request"},
	{"no shot", playing, "asha", "POST ~/strokes", `{"id":"a","seq":4}`, "422 illegal_shot"},
	{"excess power", playing, "asha", "POST ~/strokes", shooting(`{"x":0,"vx":3000,"vy":3000}`), "422 illegal_shot"},
	{"power past all numbers", playing, "asha", "POST ~/strokes", shooting(`{"x":0,"vx":0,"vy":1e999}`), "422 illegal_shot"},
	{"power whose square is past them", playing, "asha", "POST ~/strokes", shooting(`{"x":0,"vx":1e308,"vy":1e308}`), "422 illegal_shot"},
	{"no power", playing, "asha", "POST ~/strokes", shooting(`{"x":0,"vx":0,"vy":0}`), "422 illegal_shot"},
	{"missing power", playing, "asha", "POST ~/strokes", shooting(`{"x":0,"vx":10}`), "422 illegal_shot"},
	{"null power", playing, "asha", "POST ~/strokes", shooting(`{"x":0,"vx":10,"vy":null}`), "422 illegal_shot"},
	{"power as text", playing, "asha", "POST ~/strokes", shooting(`{"x":0,"vx":0,"vy":"NaN"}`), "422 illegal_shot"},
	{"a bare NaN", playing, "asha", "POST ~/strokes", shooting(`{"x":0,"vx":0,"vy":NaN}`), "400 bad_request"},
	{"off the line", playing, "asha", "POST ~/strokes", shooting(`{"x":300,"vx":0,"vy":100}`), "422 illegal_shot"},
	{"a stroke with a man in hand", placing, "asha", "POST ~/strokes", tapNow, "422 illegal_shot"},

	{"a placement with no spot", placing, "asha", "POST ~/placements", placed(`{"x":50}`), "422 illegal_placement"},
	{"a placement outside the circle", placing, "asha", "POST ~/placements", placed(`{"x":200,"y":0}`), "422 illegal_placement"},
	{"a placement out of turn", placing, "bikram", "POST ~/placements", placed(`{"x":50,"y":0}`), "403 not_your_turn"},
	{"a stale placement", placing, "asha", "POST ~/placements", `{"id":"a","seq":4,"spot":{"x":50,"y":0}}`, "409 stale_seq"},
	{"a placement with no man in hand", playing, "asha", "POST ~/placements", placed(`{"x":50,"y":0}`), "422 illegal_placement"},
}

var lobbyScenarios = []scenario{
	{"a table", lobby, "", "POST /api/v1/tables", `{"name":"Asha"}`, "201"},
	{"a byte-order mark", lobby, "", "POST /api/v1/tables", "\ufeff{\"name\":\"Asha\"}\r\n", "201"},
	{"no name", lobby, "", "POST /api/v1/tables", ``, "422 bad_name"},
	{"a long name", lobby, "", "POST /api/v1/tables", `{"name":"` + strings.Repeat("आ", 41) + `"}`, "422 bad_name"},
	{"an unknown book", lobby, "", "POST /api/v1/tables", `{"name":"A","options":{"book":"pub"}}`, "422 bad_options"},
	{"contradictory options", lobby, "", "POST /api/v1/tables", `{"name":"A","options":{"players":3,"scoring":"colour"}}`, "422 bad_options"},
	{"a table for one", lobby, "", "POST /api/v1/tables", `{"name":"A","options":{"players":1}}`, "422 bad_options"},
	{"the largest seed", lobby, "", "POST /api/v1/tables", `{"name":"A","options":{"seed":9007199254740991}}`, "201"},
	{"a seed that a page would round", lobby, "", "POST /api/v1/tables", `{"name":"A","options":{"seed":9007199254740992}}`, "422 bad_options"},
	{"a misspelt field", lobby, "", "POST /api/v1/tables", `{"name":"A","option":{}}`, "400 bad_request"},
	{"a list", lobby, "", "POST /api/v1/tables", `[]`, "400 bad_request"},
	{"a cut-off body", lobby, "", "POST /api/v1/tables", `{"name":"A`, "400 bad_request"},
	{"two bodies", lobby, "", "POST /api/v1/tables", `{"name":"A"}{}`, "400 bad_request"},
	{"Latin-1", lobby, "", "POST /api/v1/tables", "{\"name\":\"Ren\xe9\"}", "400 bad_request"},
	{"a large body", lobby, "", "POST /api/v1/tables", `{"name":"A"}` + strings.Repeat(" ", maxBody), "413 too_large"},

	{"a seat", lobby, "", "POST ~/seats", `{"name":"Chandra"}`, "201"},
	{"a chosen seat", lobby, "", "POST ~/seats", `{"name":"Chandra","seat":3}`, "201"},
	{"a taken seat", lobby, "", "POST ~/seats", `{"name":"Chandra","seat":1}`, "409 seat_taken"},
	{"a fifth seat", lobby, "", "POST ~/seats", `{"name":"Chandra","seat":4}`, "422 bad_seat"},
	{"a blank name", lobby, "", "POST ~/seats", `{"name":" "}`, "422 bad_name"},
	{"a weak token", lobby, "", "POST ~/seats", `{"name":"Chandra","token":"1234"}`, "400 bad_request"},
	{"a full table", playing, "", "POST ~/seats", `{"name":"Chandra"}`, "409 table_full"},
	{"leaving", lobby, "bikram", "DELETE ~/seats/1", ``, "200"},
	{"the host removes a guest", lobby, "asha", "DELETE ~/seats/1", ``, "200"},
	{"a guest removes the host", lobby, "bikram", "DELETE ~/seats/0", ``, "403 not_host"},
	{"a seat by name", lobby, "asha", "DELETE ~/seats/north", ``, "422 bad_seat"},
	{"leaving a game", playing, "bikram", "DELETE ~/seats/1", ``, "409 already_started"},
	{"moving to an empty seat", lobby, "bikram", "POST ~/swaps", `{"from":1,"to":2}`, "200"},
	{"a guest moves the host", lobby, "bikram", "POST ~/swaps", `{"from":1,"to":0}`, "403 not_host"},
	{"half a swap", lobby, "asha", "POST ~/swaps", `{"from":1}`, "422 bad_seat"},
	{"a swap in a game", playing, "asha", "POST ~/swaps", `{"from":1,"to":0}`, "409 already_started"},
	{"a bot", lobby, "asha", "POST ~/bots", `{"seat":2,"level":"hard"}`, "200"},
	{"a guest's bot", lobby, "bikram", "POST ~/bots", `{"seat":2}`, "403 not_host"},
	{"a bot on a person", lobby, "asha", "POST ~/bots", `{"seat":1}`, "409 seat_taken"},
	{"an unknown level", lobby, "asha", "POST ~/bots", `{"seat":2,"level":"grandmaster"}`, "422 bad_level"},
	{"the start", fullLobby, "asha", "POST ~/start", ``, "200"},
	{"a guest's start", fullLobby, "bikram", "POST ~/start", ``, "403 not_host"},
	{"an early start", lobby, "asha", "POST ~/start", ``, "409 seats_empty"},
	{"the host ends a lobby", lobby, "asha", "POST ~/end", ``, "200"},
	{"a guest ends a lobby", lobby, "bikram", "POST ~/end", ``, "403 not_host"},
}

var otherScenarios = []scenario{
	{"a bot for someone just gone", playing, "asha", "POST ~/bots", `{"seat":1}`, "409 not_away"},
	{"ending with nobody away", playing, "asha", "POST ~/end", ``, "409 not_away"},
	{"returning", playing, "asha", "POST ~/return", ``, "200"},
	{"resigning out of turn", playing, "bikram", "POST ~/resign", ``, "200"},
	{"resigning again", over, "bikram", "POST ~/resign", ``, "200"},
	{"the winner resigns", over, "asha", "POST ~/resign", ``, "409 game_over"},
	{"a spectator resigns", playing, "", "POST ~/resign", ``, "401 bad_token"},
	{"a rematch", over, "bikram", "POST ~/rematch", ``, "200"},
	{"an early rematch", playing, "asha", "POST ~/rematch", ``, "409 not_over"},
	{"a stranger's rematch", over, "impostor", "POST ~/rematch", ``, "401 bad_token"},

	{"reading a game", placing, "", "GET ~", ``, "200"},
	{"the record", over, "", "GET ~/record", ``, "200"},
	{"a lobby's record", lobby, "", "GET ~/record", ``, "409 not_started"},
	{"the invitation", lobby, "", "GET ~/invite", ``, "200"},
	{"the QR code", lobby, "", "GET ~/qr", ``, "200"},
	{"events with no upgrade", playing, "", "GET ~/events", ``, "400 bad_request"},
	{"an unknown table", lobby, "", "GET /api/v1/tables/" + strings.Repeat("A", 26), ``, "404 not_found"},
	{"an id that is not one", lobby, "asha", "POST /api/v1/tables/%00'/strokes", tapNow, "404 not_found"},
	{"an unknown code", lobby, "", "GET /api/v1/codes/AEIOU1", ``, "404 not_found"},
	{"an unknown route", lobby, "", "GET /api/v2/tables", ``, "404 not_found"},
	{"a wrong method", lobby, "", "GET ~/strokes", ``, "405 method_not_allowed"},
	{"the description", lobby, "", "GET /api/v1/openapi.yaml", ``, "200"},
	{"health", lobby, "", "GET /healthz", ``, "200"},
	{"readiness", lobby, "", "GET /readyz", ``, "200"},
	{"metrics", lobby, "", "GET /metrics", ``, "200"},
}

func TestStrokeRoutes(t *testing.T) { run(t, strokeScenarios) }
func TestLobbyRoutes(t *testing.T)  { run(t, lobbyScenarios) }
func TestOtherRoutes(t *testing.T)  { run(t, otherScenarios) }

// run checks each scenario's answer, and that a refusal leaves the table as it was.
func run(t *testing.T, scenarios []scenario) {
	shared := newSite(t)
	neighbour := shared.open(`{}`)
	for _, c := range scenarios {
		t.Run(c.name, func(t *testing.T) {
			s := shared.in(t)
			asha, bikram := c.stage(s)
			tokens := map[string]string{"asha": asha.Token, "bikram": bikram.Token, "neighbour": neighbour.Token, "impostor": asha.Token + "A"}
			method, path, _ := strings.Cut(strings.Replace(c.request, "~", pathOf(asha), 1), " ")
			body := strings.Replace(c.body, "$seq", strconv.Itoa(s.view(asha).Seq), 1)

			before := s.expect(get(pathOf(asha)), "200").Body
			answer := s.expect(servertest.Request{Method: method, Path: path, Token: tokens[c.who], Body: body}, c.wants)
			if after := s.expect(get(pathOf(asha)), "200").Body; answer.Status >= 400 && !bytes.Equal(before, after) {
				t.Errorf("the table changed from\n%s\nto\n%s", before, after)
			}
		})
	}
}
