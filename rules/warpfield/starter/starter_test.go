package starter

import "testing"

func TestItReads(t *testing.T) {
	stack, err := read()
	if err != nil || len(stack.Records) == 0 {
		t.Fatalf("no entries: %v", err)
	}
}
