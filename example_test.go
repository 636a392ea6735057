package carrom_test

import (
	"bytes"
	"errors"
	"fmt"
	"log"

	"example.com/carrom"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// Two bots play a board.
func Example() {
	options, err := carrom.Preset(carrom.Options{Seed: 1})
	check(err)
	options.Boards = 1
	game, err := carrom.NewGame(options)
	check(err)

	expert, err := carrom.NewBot(carrom.Expert, 1)
	check(err)
	easy, err := carrom.NewBot(carrom.Easy, 1)
	check(err)
	seats := []carrom.Bot{expert, easy}

	for state := game.State(); !state.Over; state = game.State() {
		shot, err := seats[state.Turn].Shot(state)
		check(err)
		_, err = game.Play(shot)
		check(err)
	}
	fmt.Println("side", game.State().Winner, "wins")
	// Output: side 0 wins
}

func ExampleNewGame() {
	game, err := carrom.NewGame(carrom.Options{Book: "club", Players: 4})
	check(err)
	state := game.State()
	fmt.Println(len(state.Seats), "seats,", len(state.Sides), "sides, game to", state.Options.Target)

	_, err = carrom.NewGame(carrom.Options{Players: 3, Scoring: "colour"})
	fmt.Println(err)
	// Output:
	// 4 seats, 2 sides, game to 29
	// invalid options: three players cannot share two colours: use points scoring
}

// A family game: any man counts, and the queen needs no first man.
func ExamplePreset() {
	options, err := carrom.Preset(carrom.Options{Players: 4, Scoring: "points"})
	check(err)
	options.WhiteValue, options.BlackValue, options.QueenValue = 20, 10, 50
	options.QueenNeedsMan = false

	game, err := carrom.NewGame(options)
	check(err)
	fmt.Println(len(game.State().Sides), "play for themselves")
	// Output: 4 play for themselves
}

func ExampleGame_Play() {
	game, err := carrom.NewGame(carrom.Options{})
	check(err)

	_, err = game.Play(carrom.Shot{VY: 2 * carrom.FullPower})
	fmt.Println(errors.Is(err, carrom.ErrIllegalShot), err)

	ruling, err := game.Play(carrom.Shot{X: -40.5, VY: 100})
	check(err)
	fmt.Println(ruling.Reasons, ruling.Again)
	// Output:
	// true illegal shot: 8000 mm/s is more than full power, 4000
	// [breakMissed] true
}

func ExampleGame_State() {
	game, err := carrom.NewGame(carrom.Options{FirstBreak: new(1)})
	check(err)
	state := game.State()
	fmt.Println("seat", state.Turn, "plays", state.Sides[state.Seats[state.Turn].Side].Colour)
	fmt.Println(len(state.Pieces), "pieces; the striker may stand in", state.Free)
	// Output:
	// seat 1 plays white
	// 19 pieces; the striker may stand in [{-219.1 219.1}]
}

func ExampleGame_Clone() {
	game, err := carrom.NewGame(carrom.Options{})
	check(err)

	trial := game.Clone()
	_, err = trial.Play(carrom.Shot{VY: carrom.FullPower})
	check(err)
	fmt.Println(trial.State().Strokes, game.State().Strokes)
	// Output: 1 0
}

func ExampleLoad() {
	game, err := carrom.NewGame(carrom.Options{})
	check(err)
	_, err = game.Play(carrom.Shot{X: 30, VX: -310, VY: 2600})
	check(err)

	var file bytes.Buffer
	check(game.Save(&file))
	half := bytes.NewReader(file.Bytes()[:file.Len()/2])

	again, err := carrom.Load(&file)
	check(err)
	fmt.Println(again.State().Strokes, "stroke")

	_, err = carrom.Load(half)
	fmt.Println(errors.Is(err, carrom.ErrCutOffRecord))
	// Output:
	// 1 stroke
	// true
}

// Under the tournament laws a bot also places its opponent's dues.
func ExampleNewBot() {
	game, err := carrom.NewGame(carrom.Options{Book: "icf"})
	check(err)
	bot, err := carrom.NewBot(carrom.Medium, 7)
	check(err)

	for state := game.State(); len(state.Sheet) == 0; state = game.State() {
		if state.Phase == "place" {
			x, y, err := bot.Place(state)
			check(err)
			check(game.Place(x, y))
			continue
		}
		shot, err := bot.Shot(state)
		check(err)
		_, err = game.Play(shot)
		check(err)
	}
	fmt.Println("on to board", game.State().Board)
	// Output: on to board 2
}
