package chat

import "iter"

// Walk visits every command, group and subcommand with its path, parents first.
func Walk(commands []Command) iter.Seq2[string, Command] {
	return func(yield func(string, Command) bool) {
		for _, command := range commands {
			if !yield(command.Name, command) {
				return
			}
			for path, sub := range Walk(command.Subcommands) {
				if !yield(command.Name+" "+path, sub) {
					return
				}
			}
		}
	}
}

// Paths lists what Walk visits.
func Paths(commands []Command) (paths []string) {
	for path := range Walk(commands) {
		paths = append(paths, path)
	}
	return paths
}
