"""What every reply is made of: text, controls, charts and the wording of events."""
