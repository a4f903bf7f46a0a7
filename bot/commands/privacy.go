package commands

import (
	"archive/zip"
	"bytes"
	"fmt"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
)

var _ = declare(bot.Family("privacy", "See or delete what the bot keeps of you"))

// privacySpec is Bulky because these search a guild's whole journal.
func privacySpec(name, help string) bot.Spec {
	return bot.Spec{Path: "privacy " + name, Help: help, Who: campaign.Anyone, Direct: true, Bulky: true}
}

var _ = declare(bot.Command(readOnly(privacySpec("show", "See what is kept of you here, and for how long")),
	func(c *bot.Call, _ noOptions) (view.Answer, error) { return view.Privacy(c.Kept()), nil }))

var forgetting = privacySpec("forget", "Delete what is kept of you here; it asks first")

var _ = declare(bot.Command(readOnly(forgetting), func(c *bot.Call, _ noOptions) (view.Answer, error) {
	sheets, err := c.Sheets()
	if err != nil {
		return view.Answer{}, err
	}
	files, err := forOneMessage(sheets)
	return view.AskForget(c.Kept(), files, view.ForgetMe{Sheets: view.SheetsFingerprint(sheets)}), err
}))

var _ = declare(bot.OnPress(forgetting, func(c *bot.Call, p view.ForgetMe) (view.Answer, error) {
	sheets, err := c.Sheets()
	switch {
	case err != nil:
		return view.Answer{}, err
	case view.SheetsFingerprint(sheets) != p.Sheets:
		return view.Answer{}, rules.Refuse("Your characters have changed since you were handed their sheets, so nothing was deleted. Use /privacy forget again.")
	}
	return view.Forgotten(view.Kept{Direct: c.Request.Guild == "", BackupDays: bot.BackupDays}), c.Forget()
}))

// forOneMessage zips more files than a message carries.
func forOneMessage(files []chat.File) ([]chat.File, error) {
	const mostFiles = 10
	if len(files) <= mostFiles {
		return files, nil
	}
	var packed bytes.Buffer
	zipper := zip.NewWriter(&packed)
	for i, file := range files {
		out, err := zipper.Create(fmt.Sprint(i+1, "-", file.SafeName())) // two campaigns may share a name
		if err == nil {
			_, err = out.Write(file.Data)
		}
		if err != nil {
			return nil, err
		}
	}
	err := zipper.Close()
	return []chat.File{{Name: "sheets.zip", Data: packed.Bytes()}}, err
}
