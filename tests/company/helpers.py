"""A chapter with parties and challenges, and the steps that their tests share."""

from rules.weeks.codes import OrderCode

CHAPTER = """
[society]
levels = true
support = 0

[positions.whites]
name = "White's"
open = true

[pursuits.dinner]
name = "A dinner"
guests = 2
cost = 20
guest_cost = 5
per_month = 2

[pursuits.club]
name = "An evening at White's"
guests = 2
needs = { position = "whites" }

[pursuits.meet]
name = "A meet"
guests = 4
check = "hunting"
winner = { social_points = 2, crowns = 7 }

[pursuits.match]
name = "A match"
rival = true
check = "equestrian"
cost = 10
most_stake = 100
winner = { social_points = 3 }
loser = { social_points = -1 }

[pursuits.duel]
name = "A duel"
rival = true
check = "hunting"
fatal_margin = 3

[pursuits.plunge]
name = "A fatal plunge"
outcomes = [{ dies = true }]
"""


def points(club):
    return [each.social_points for each in club.states("character")]


def booked(club, name):
    return [(each.week, OrderCode.of(each.terms).key) for each in club.sheet(name).orders]


def pinged_about(club, words):
    """The ids of the members whom public messages with these words have pinged."""
    posts = [each for each in club.posts(words) if not each.embeds]
    return {member.id for post in posts for member in post.mentions}
