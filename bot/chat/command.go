package chat

// Command describes a slash command, a group or a subcommand. It has either
// Subcommands or Options.
type Command struct {
	Name        string
	Help        string
	Subcommands []Command
	Options     []Option // the required ones first
	Direct      bool     // top level only: it also works in a direct message
	// OnMember makes it an entry of a member's context menu, and no slash command. Its request has the MemberOption.
	OnMember bool
}

// MemberOption holds the id of the member whose context menu was used.
const MemberOption = "member"

// OptionType says what an option holds.
type OptionType int

// The types of an option.
const (
	Text OptionType = iota
	Integer
	Boolean
	User
	Role
	Attachment
)

// Option describes one option of a command.
type Option struct {
	Name      string
	Help      string
	Type      OptionType
	Required  bool
	Choices   []Choice // Text: the only values; excludes Suggests
	Suggests  bool     // the bot answers Complete requests for it
	Min, Max  int      // Integer: both always apply, also when 0
	MaxLength int      // Text without Choices
}
