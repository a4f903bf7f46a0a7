package warpfield

// Item is gear that is neither a weapon nor armor.
type Item struct {
	Name       string `json:"name" doc:"name,required" max:"32" help:"Its name"`
	Consumable bool   `json:"consumable,omitzero" doc:"consumable" help:"Using one uses it up"`
	Medical    bool   `json:"medical,omitzero" doc:"medical" help:"It is a medical tool or a stim"`
	Storage    int    `json:"storage,omitzero" doc:"storage" min:"0" max:"999" help:"Slots that it adds, as a backpack does"`
	Power
	Kit

	Count int `json:"count,omitzero"`
}
