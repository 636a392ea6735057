package server

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"mime"
	"net/http"
	"net/url"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v3"

	"example.com/carrom/internal/game"
	"example.com/carrom/internal/server/servertest"
	"example.com/carrom/internal/table"
)

const socketPointer = "#/paths/~1api~1v1~1tables~1{id}~1events/get"

// A spec is openapi.yaml. Its parts are named by JSON pointers.
type spec struct {
	document any
	// operations holds each one's pointer, by its pattern in mux.
	operations map[string]string
	mux        *http.ServeMux

	mu       sync.Mutex
	compiler *jsonschema.Compiler
}

var theSpec = sync.OnceValue(func() *spec {
	s := &spec{operations: map[string]string{}, mux: http.NewServeMux(), compiler: jsonschema.NewCompiler()}
	if err := errors.Join(yaml.Unmarshal(openAPI, &s.document), s.compiler.AddResource("urn:spec", s.document)); err != nil {
		panic(err)
	}
	for path := range s.at("#/paths") {
		item := "#/paths/" + escape(path)
		for method := range s.at(item) {
			if pattern := strings.ToUpper(method) + " " + path; method != "parameters" {
				s.operations[pattern] = item + "/" + method
				s.mux.Handle(pattern, http.NotFoundHandler())
			}
		}
	}
	return s
})

func escape(key string) string { return strings.ReplaceAll(key, "/", "~1") }

func (s *spec) at(pointer string) map[string]any {
	object, _ := s.document.(map[string]any)
	for _, key := range strings.Split(pointer, "/")[1:] {
		object, _ = object[strings.ReplaceAll(key, "~1", "/")].(map[string]any)
	}
	return object
}

func (s *spec) validate(pointer string, data []byte) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	schema, err := s.compiler.Compile("urn:spec" + (&url.URL{Fragment: pointer[1:]}).String())
	if err != nil {
		return err
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
	if err != nil {
		return err
	}
	return schema.Validate(value)
}

// checkAnswer holds an answer to its operation: its status, its type, its body and a refusal's code.
func (s *spec) checkAnswer(operation string, answer *servertest.Answer) error {
	const problem = "#/components/responses/Problem"
	pointer := operation + "/responses/" + strconv.Itoa(answer.Status)
	response := s.at(pointer)
	if ref, ok := response["$ref"].(string); ok {
		pointer = ref
	}
	if status, code, refused := strings.Cut(outcome(answer), " "); refused {
		anywhere := strings.Contains(fmt.Sprint(s.at(problem)["description"]), status+" `"+code+"`")
		if !anywhere && !strings.Contains(fmt.Sprint(response["description"]), "`"+code+"`") {
			return errors.New("the refusal is not listed")
		}
		pointer = problem
	}
	contentType, _, _ := mime.ParseMediaType(answer.Header.Get("Content-Type"))
	pointer += "/content/" + escape(contentType)
	switch content := s.at(pointer); {
	case content == nil:
		return fmt.Errorf("the status is not listed with %q", contentType)
	case content["schema"] != nil:
		return s.validate(pointer+"/schema", answer.Body)
	}
	return nil
}

// specChecker fails the test for any exchange with the API that the file does not allow.
type specChecker struct {
	t    *testing.T
	next http.RoundTripper
}

func (c specChecker) RoundTrip(r *http.Request) (*http.Response, error) {
	response, err := c.next.RoundTrip(r)
	_, pattern := theSpec().mux.Handler(r)
	if err != nil || response.StatusCode == http.StatusSwitchingProtocols || pattern == "" && !strings.HasPrefix(r.URL.Path, "/api/") {
		return response, err
	}
	body, err := io.ReadAll(response.Body)
	if err = errors.Join(err, response.Body.Close()); err != nil {
		return nil, err
	}
	response.Body = io.NopCloser(bytes.NewReader(body))

	operation, answer := theSpec().operations[pattern], &servertest.Answer{Status: response.StatusCode, Header: response.Header, Body: body}
	err = theSpec().checkAnswer(operation, answer)
	if schema := operation + "/requestBody/content/application~1json/schema"; answer.Status < 300 && theSpec().at(schema) != nil {
		again, _ := r.GetBody()
		sent, _ := io.ReadAll(again)
		err = errors.Join(err, theSpec().validate(schema, bytes.TrimPrefix(sent, []byte("\ufeff"))))
	}
	if err != nil {
		c.t.Errorf("%s %s gave %v, against openapi.yaml: %v", r.Method, r.URL.Path, answer, err)
	}
	return response, nil
}

func TestOpenAPIListsEveryRouteAndCode(t *testing.T) {
	routes := slices.Sorted(maps.Keys(new(Server).routes()))
	if diff := cmp.Diff(routes, slices.Sorted(maps.Keys(theSpec().operations))); diff != "" {
		t.Errorf("routes (-served +described):\n%s", diff)
	}
	described := map[table.Code]int{}
	for _, name := range theSpec().at("#/components/schemas/Problem/properties/code")["enum"].([]any) {
		code := table.Code(name.(string))
		described[code] = statuses[code]
	}
	if diff := cmp.Diff(statuses, described); diff != "" {
		t.Errorf("codes (-given +described):\n%s", diff)
	}
}

func TestOpenAPIListsEveryField(t *testing.T) {
	for name, value := range map[string]any{
		"OpenRequest": table.OpenRequest{}, "JoinRequest": table.JoinRequest{}, "StrokeRequest": table.StrokeRequest{},
		"PlaceRequest": table.PlaceRequest{}, "SwapRequest": table.SwapRequest{}, "BotRequest": table.BotRequest{},
		"Ticket": table.Ticket{}, "Receipt": table.Receipt{}, "Invite": table.Invite{}, "Problem": table.Problem{},
		"Player": table.Player{}, "Room": table.Room{}, "View": table.View{}, "Event": table.Event{},
		"Event/properties/setup": table.Setup{}, "Notice": table.Notice{}, "Notice/properties/absent/items": table.Absence{},
		"Call": table.Call{}, "Shot": game.Shot{}, "GameEvent": game.Event{}, "State": game.State{},
	} {
		var fields []string
		for _, field := range reflect.VisibleFields(reflect.TypeOf(value)) {
			if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); key != "" {
				fields = append(fields, key)
			}
		}
		slices.Sort(fields)
		if diff := cmp.Diff(fields, theSpec().properties("#/components/schemas/"+name)); diff != "" {
			t.Errorf("%s (-sent +described):\n%s", name, diff)
		}
	}
}

func (s *spec) properties(schema string) []string {
	names := slices.Collect(maps.Keys(s.at(schema + "/properties")))
	parts, _ := s.at(schema)["allOf"].([]any)
	for _, part := range parts {
		names = append(names, s.properties(part.(map[string]any)["$ref"].(string))...)
	}
	slices.Sort(names)
	return names
}

func TestTheSpecCheckCanFail(t *testing.T) {
	asJSON := http.Header{"Content-Type": {"application/json"}}
	asProblem := http.Header{"Content-Type": {"application/problem+json"}}
	for name, answer := range map[string]servertest.Answer{
		"a missing field":    {Status: 200, Header: asJSON, Body: []byte(`{}`)},
		"an unlisted status": {Status: 201, Header: asJSON, Body: []byte(`{"seq":1}`)},
		"an unlisted code":   {Status: 409, Header: asProblem, Body: []byte(`{"status":409,"title":"","detail":"","code":"table_full"}`)},
		"a plain refusal":    {Status: 404, Body: []byte("404 page not found")},
	} {
		if theSpec().checkAnswer(theSpec().operations["POST /api/v1/tables/{id}/resign"], &answer) == nil {
			t.Errorf("%s passed", name)
		}
	}
}
