"""Play by post: orders, and spending weeks."""
