package warpfield

// Goal is what a character is working toward. One of its fields is set.
type Goal struct {
	Attribute Attribute  `json:"attribute,omitzero"`
	Skill     Skill      `json:"skill,omitzero"`
	Weapon    WeaponType `json:"weapon,omitzero"`
	Ability   string     `json:"ability,omitzero"`
}

// Earning is the uses that one deed counts toward a subject.
type Earning struct {
	Amount
	Subject Subject
}
