"""What several rooms build their replies from."""
