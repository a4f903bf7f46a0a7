package terms

import "warpbot/rules"

// Defence is an answer to a Hit. It is stored.
type Defence string

// The Defences.
const (
	Dodge  Defence = "Dodge"
	Block  Defence = "Block"
	Cover  Defence = "Cover"
	TakeIt Defence = "Take it"
)

// Delivery is how a Hit arrives, which decides the defences against it.
type Delivery string

// The kinds of Hit.
const (
	Strike Delivery = "Strike"
	Proj   Delivery = "Proj"
	Blast  Delivery = "Blast"
	Impact Delivery = "Impact"
)

// Spreads reports whether it covers an area, and falls on more of a body than one part.
func (d Delivery) Spreads() bool { return d == Blast || d == Impact }

var deliveries = rules.NewGlossary("type of Hit", Strike, Proj, Blast, Impact).Also(string(Proj), "Projectile")

// Glossary implements rules.Term.
func (Delivery) Glossary() *rules.Glossary { return deliveries }

// DamageType is a form of damage.
type DamageType string

// The types that rules name.
const (
	Bash   DamageType = "Bash"
	Slash  DamageType = "Slash"
	Pierce DamageType = "Pierce"
	Fire   DamageType = "Fire"
	Acid   DamageType = "Acid"
)

var damageTypes = rules.NewGlossary("damage type", Bash, Slash, Pierce, "Energy", Fire, "Ice", "Elec", "Light", "Dark", Acid).
	Also("Elec", "Electric")

// Glossary implements rules.Term.
func (DamageType) Glossary() *rules.Glossary { return damageTypes }
