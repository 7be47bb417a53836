"""What only a GM or an admin sees."""
