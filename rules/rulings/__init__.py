"""Orders in words, and a GM's rulings on them."""
