module example.com/carrom

go 1.26.0

ignore node_modules
