package discord

import (
	"strconv"
	"time"
)

// snowflake is an id as a number, at a quarter of the memory of its text.
type snowflake uint64

// parseSnowflake gives 0 for what is not one of Discord's ids.
func parseSnowflake[ID ~string](id ID) snowflake {
	number, _ := strconv.ParseUint(string(id), 10, 64)
	return snowflake(number)
}

// created is by Discord's clock.
func (id snowflake) created() time.Time {
	const epoch = 1420070400000
	return time.UnixMilli(epoch + int64(id>>22))
}

// onShard takes a guild's id, and a shard as READY gives it: its number and their count, or nil for the only one.
func (id snowflake) onShard(part *[2]int) bool {
	return id != 0 && (part == nil || part[1] > 0 && int(id>>22%snowflake(part[1])) == part[0])
}
