package warpfield

// HouseRules is the rulings that a GM has switched. Each zero value is the usual ruling.
type HouseRules struct{}

// House keeps the campaign's.
var House = Record[HouseRules]{Kind: "house rules"}
