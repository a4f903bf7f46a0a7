// Package panel is /play: a private message that edits itself, and from which a member plays or runs a game without typing.
package panel

import "warpbot/bot"

// Declarations lists its commands, buttons and forms.
func Declarations() []bot.Declaration {
	return []bot.Declaration{
		playCommand, sheetMenu, onOpen, onOpenPicked, onOpenOwn, onTurnPage, onSwitch, onDo, onAnswerCall,
		onUseTool, onSubmitTool, onUpload, onSubmitUpload,
		onTakeReady, onPlayAs, onBuild, onSubmitBuild,
		onCall, onSubmitCall, onOpenDesk, onListNPCs, onOfferUndo,
		onPlanFight, onSubmitPlan, onAddFoes, onPickGround, onClearFoes, onStartFight,
	}
}
