package main

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestTheHeapHasRoomForAsLongAsARushLasts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var watch rushWatch
		var set []int
		go watch.run(t.Context(), func(percent int) int {
			set = append(set, percent)
			return 0
		})
		for _, perSecond := range []int64{10, rushRate / 2, rushRate, 5 * rushRate, 10} {
			watch.requests.Add(perSecond / int64(time.Second/rushSample))
			time.Sleep(rushSample)
			synctest.Wait()
		}
		if !slices.Equal(set, []int{rushGC, calmGC}) {
			t.Errorf("the collector was set to %v", set)
		}
	})
}
