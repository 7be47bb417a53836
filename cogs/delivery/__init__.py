"""Getting a reply, or an error, to Discord."""
