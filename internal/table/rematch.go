package table

import (
	"context"
	"crypto/rand"
	"errors"
)

var errGivenUp = Refuse(GameOver, "the rematch has been given up")

// Rematch seats the caller, with the same token, at the table that follows a
// finished one. The first to ask opens it, with the same options and bots, and
// so does the first to ask after it has been given up unstarted.
func (n *Node) Rematch(ctx context.Context, id, token string) (Ticket, error) {
	ticket, err := n.rematch(ctx, id, token, "")
	if errors.Is(err, errGivenUp) {
		return n.rematch(ctx, id, token, ticket.Table)
	}
	return ticket, err
}

func (n *Node) rematch(ctx context.Context, id, token, givenUp string) (Ticket, error) {
	var last *draft
	_, err := n.command(ctx, id, token, func(d *draft) error {
		if last = d; d.room.Status == InLobby || d.room.Status == Playing {
			return Refuse(NotOver, "the game is not over")
		}
		if d.room.Next != "" && d.room.Next != givenUp {
			return nil
		}
		d.room.Next = rand.Text()
		for seat := range d.room.Players {
			d.room.Players[seat].Rematch = false
		}
		return d.wantRematch()
	})
	if err != nil {
		return Ticket{}, err
	}
	// If the node dies here, the next request opens the table.
	ticket := Ticket{Table: last.room.Next, Token: token}
	err = n.do(ctx, ticket.Table, mayCreate, func(d *draft) error { return d.joinAfter(last, &ticket) })
	if err == nil && !last.room.Players[last.seat].Rematch {
		// Only now, so that a refusal changes nothing.
		_, err = n.command(ctx, id, token, (*draft).wantRematch)
	}
	return ticket, err
}

func (d *draft) wantRematch() error {
	if d.room.Players[d.seat].Rematch {
		return nil
	}
	d.room.Players[d.seat].Rematch = true
	return d.change(RematchEvent)
}

// joinAfter seats the actor of the last table, where they sat there if it can.
func (d *draft) joinAfter(last *draft, ticket *Ticket) error {
	if d.room.Status == Abandoned && d.played == 0 {
		return errGivenUp
	}
	if d.seq == 0 {
		options := last.setup.Options
		options.Seed = 0
		if err := d.open(options, false, last.room.Players); err != nil {
			return err
		}
	}
	wish := &last.seat
	if d.checkEmpty(wish) != nil {
		wish = nil
	}
	return d.join(ticket, last.room.Players[last.seat].Name, wish)
}
