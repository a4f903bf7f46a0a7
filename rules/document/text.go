package document

import (
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"warpbot/rules"
)

func toText(data []byte) (string, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(encoding.UTF8Validator), data)
	if err != nil {
		return "", rules.Refuse("That file is not UTF-8 text. %s", howToSave)
	}
	return string(text), nil
}
