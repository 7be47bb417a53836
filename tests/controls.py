"""Sending any control by its verb and values, whether or not the bot has offered it."""

from discord import ComponentType, InteractionType
from simcord import interactions
from simcord.backend import serializers

from tests.club import Said, is_notice


async def send_control(member, verb, campaign, *values, choice=None, form=None):
    """Tap a button, make a menu's `choice` (text or a member), or submit a `form`'s fields.

    The control seems to be under the member's own panel, so whatever would be redrawn is redrawn.
    """
    data = {"custom_id": ":".join(map(str, ("eq", verb, campaign, *values)))}
    kind = InteractionType.component
    if form is not None:
        kind = InteractionType.modal_submit
        data["components"] = [_filled_in(name, text) for name, text in form.items()]
    elif choice is None:
        data["component_type"] = ComponentType.button.value
    elif hasattr(choice, "actor"):
        data |= _member_chosen(member, choice)
    else:
        data |= {"component_type": ComponentType.string_select.value, "values": [str(choice)]}
    panel = (await member("play")).message
    # simcord's public calls send only the controls that a message really has.
    backend = member.actor._env.backend
    stored = backend.get_message(member.channel.id, panel.id)
    result = await member.actor._dispatch_interaction(
        kind.value,
        member.channel,
        data,
        extra={"message": dict(serializers.message_payload(backend, stored))},
        source_message_id=panel.id,
    )
    return Said(member, result)


def notice_in(said):
    """The plain private words that end an answer, as a refusal does, or else None."""
    if said.result.modal:
        return None
    last = said.messages[-1]
    if is_notice(last):
        return last.content
    return None


def everything_in(said):
    """An answer's text, with that of its buttons and menus."""
    return "\n".join([said.text, *(str(each.components) for each in said.messages)])


def _filled_in(name, text):
    field = {"type": ComponentType.text_input.value, "custom_id": name, "value": str(text)}
    return {"type": ComponentType.label.value, "component": field}


def _member_chosen(member, chosen):
    resolved = {}
    interactions.resolve_handle(member.actor, chosen.actor, resolved, channel_id=member.channel.id)
    return {
        "component_type": ComponentType.user_select.value,
        "values": [str(chosen.id)],
        "resolved": resolved,
    }
