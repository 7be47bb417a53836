"""The panel, /play, and the buttons under questions and refusals."""
