"""What Discord refuses in a message and simcord would take. Both stand-ins ask here."""

import json

MESSAGE_BYTES = 9000
REQUEST_BYTES = 25 << 20
MESSAGE_CALLBACKS = (4, 7)  # a new message and an edit, where others are forms and suggestions


def fault_in(body):
    """Say what is wrong with the JSON of a request, if anything."""
    if not isinstance(body, dict):
        return None
    message = body["data"] if body.get("type") in MESSAGE_CALLBACKS and "data" in body else body
    shown = [message.get(key) for key in ("content", "embeds", "components")]
    size = len(json.dumps(shown, separators=(",", ":"), ensure_ascii=False).encode())
    if size > MESSAGE_BYTES:
        return f"A message has {size} bytes: {str(shown)[:200]}"
    for kind in ("users", "roles"):
        ids = [str(each) for each in (message.get("allowed_mentions") or {}).get(kind, ())]
        if len(set(ids)) < len(ids) or len(ids) > 100:
            return f"allowed_mentions.{kind} has an id twice, or over 100: {ids}"
    return None
