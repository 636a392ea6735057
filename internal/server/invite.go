package server

import (
	"net/http"
	"net/url"

	"github.com/skip2/go-qrcode"

	"example.com/carrom/internal/table"
)

const qrModule = 8 // pixels

func (s *Server) inviteTo(r *http.Request, id string) (table.Invite, error) {
	view, err := s.tables.View(r.Context(), id)
	return table.Invite{Table: id, Code: view.Code, Link: s.origin(r) + "/#/table/" + id}, err
}

// origin returns the server's address as the caller knows it, unless that is of no use to anyone else.
func (s *Server) origin(r *http.Request) string {
	site := url.URL{Scheme: "http", Host: r.Host}
	if r.URL.Scheme == "https" {
		site.Scheme = "https"
	}
	address := parseAddress(site.Hostname())
	if s.config.LAN != nil && (site.Hostname() == "localhost" || address.IsLoopback() || address.IsUnspecified()) {
		site.Host = s.config.LAN()
	}
	return site.String()
}

func (s *Server) invite(w http.ResponseWriter, r *http.Request) error {
	invite, err := s.inviteTo(r, r.PathValue("id"))
	return reply(w, http.StatusOK, invite, err)
}

func (s *Server) qr(w http.ResponseWriter, r *http.Request) error {
	invite, err := s.inviteTo(r, r.PathValue("id"))
	if err != nil {
		return err
	}
	image, err := qrcode.Encode(invite.Link, qrcode.Medium, -qrModule)
	if err != nil {
		return table.Refuse(table.BadRequest, "the host's name is too long for a QR code")
	}
	send(w, http.StatusOK, "image/png", image)
	return nil
}

func (s *Server) findCode(w http.ResponseWriter, r *http.Request) error {
	wrongCodes := s.caller(r).wrongCodes
	if wrongCodes.Tokens() < 1 {
		return table.Refuse(table.TooMany, "too many wrong codes have come from your address; a link still works")
	}
	id, err := s.tables.Find(r.Context(), r.PathValue("code"))
	if table.AsRefusal(err) != nil {
		wrongCodes.Reserve() // guesses made at once run it into debt
		return table.Refuse(table.NotFound, "no open table has that code")
	}
	if err != nil {
		return err
	}
	invite, err := s.inviteTo(r, id)
	return reply(w, http.StatusOK, invite, err)
}
