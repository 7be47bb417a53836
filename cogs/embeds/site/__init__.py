"""The club's site: the words of the messages, set as web pages."""
