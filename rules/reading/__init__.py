"""Reading what people type and upload: rosters and deadlines."""
