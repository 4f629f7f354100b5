"""The make-ten pyramid: cards, rules and events, free of any framework."""
