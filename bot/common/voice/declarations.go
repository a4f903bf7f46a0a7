// Package voice lets characters speak, and members whisper: /say, /whisper, /npc introduce and /sheet portrait.
package voice

import "warpbot/bot"

// Declarations lists its commands, buttons and forms.
func Declarations() []bot.Declaration {
	return []bot.Declaration{
		sayCommand, onSpeak, onSubmitSpeak, introduceCommand, portraitCommand,
		whisperCommand, onReadWhisper, onReply, onSubmitReply, onTakeBack,
	}
}
