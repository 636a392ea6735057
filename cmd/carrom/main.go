// Carrom serves the game of carrom and runs its engine from the command line.
package main

import (
	"os"

	"example.com/carrom/internal/cli"
)

func main() { os.Exit(cli.Main()) }
