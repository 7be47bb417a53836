"""What characters do, and what a GM does to them."""
