// Package docs holds the pages of the manual that /rule searches.
package docs

import "embed"

var (
	// Rulings has Warp Field's, and then under headings that start with WARPS, that game's.
	//go:embed rulings.md
	Rulings string

	// WarpField is the pages on how the bot plays that game.
	//go:embed abilities.md cooking.md crafting.md diseases.md feats.md fields.md fights.md gear.md gms.md growth.md play-by-post.md players.md skills.md vehicles.md weapons.md
	WarpField embed.FS

	// Common is the pages that hold for both games.
	//go:embed campaign-files.md dice.md lookup.md odds.md privacy.md
	Common embed.FS

	// WARPS is the pages on how the bot plays that game.
	//go:embed warps.md warps-fights.md warps-gms.md warps-terms.md
	WARPS embed.FS
)
