"""The yardstick: a discord.py bot whose /hunt only replies."""

import os

import discord

client = discord.AutoShardedClient(intents=discord.Intents(guilds=True), max_messages=None)
tree = discord.app_commands.CommandTree(client)


@tree.command()
async def hunt(interaction: discord.Interaction):
    await interaction.response.send_message("A fair day's sport")


client.run(os.environ["DISCORD_TOKEN"], log_handler=None)
