"""The month: its orders, its deadline, its accounts and its standings."""
