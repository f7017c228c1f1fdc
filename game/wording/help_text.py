"""The rules by topic. Each line of a text has a row of pictures that says the same."""

from typing import Final, NamedTuple

from game.i18n import N_


class Topic(NamedTuple):
    title: str
    picture: str
    text: str


TOPICS: Final = {
    "goal": Topic(
        N_("How to win"),
        "things/token",
        N_(
            "The game ends when the first player goes bankrupt, or when everyone agrees to stop. Then the most "
            "fortune tokens win.\n"
            "You score the tokens you hold, one for every full {token} of cash, and tokens for each deed. The more you "
            "have built on a site, the more it is worth.\n"
            "A bankrupt player scores nothing. A tie goes to the one with more cash."
        ),
    ),
    "turn": Topic(
        N_("Your turn"),
        "things/news",
        N_(
            "Roll, move, and deal with the square. Passing START pays {salary}.\n"
            "After a double you roll again, but a third double in a row sends you to jail.\n"
            "One die has a TV in place of its 1. With the TV you move by the other die alone, and then the news is "
            "on.\n"
            "Where the road forks, you choose among the squares that your roll reaches.\n"
            "Where tickets are played, you may spend one to move by one die alone. START gives you another.\n"
            "Anyone may raise a hand to build or trade before a turn's first roll."
        ),
    ),
    "roles": Topic(
        N_("Roles"),
        "portraits/mayor",
        N_(
            "The police chief may pardon others, leaves jail for free, and gets {fee} whenever another player visits "
            "the jail.\n"
            "The developer pays {discount} less for every building.\n"
            "The mayor gets {mayors_salary} at START.\n"
            "The surfer gets a token for every double, except a third in a row.\n"
            "The artist may buy tokens at {token_price} each."
        ),
    ),
    "buying": Topic(
        N_("Buying and auctions"),
        "things/gavel",
        N_(
            "Land on a deed that nobody owns, and you may buy it. If you do not, everyone may bid for it, you too.\n"
            "You may bid as much as you could raise by selling and mortgaging. A pass is final.\n"
            "Every deed that comes from the bank brings a fortune token."
        ),
    ),
    "rent": Topic(
        N_("Rent"),
        "things/coin",
        N_(
            "Land on another player's deed, and you pay the figure on the square.\n"
            "A bare site earns double when its owner has the whole colour group. Transports earn more the more of "
            "them you own. A utility earns the visitor's roll times the figure.\n"
            "A mortgaged deed earns nothing. An owner in jail still collects."
        ),
    ),
    "building": Topic(
        N_("Building"),
        "buildings/hotel",
        N_(
            "You may build when you own a whole colour group and none of it is mortgaged.\n"
            "Build houses evenly, up to four a site. When every site has four, each can become a hotel.\n"
            "When the bank is running out of a kind, other players may claim it, and it goes to auction.\n"
            "The bank buys buildings back at half price."
        ),
    ),
    "attractions": Topic(
        N_("Attractions"),
        "buildings/park",
        N_(
            "An attraction costs two houses and takes a whole bare site.\n"
            "A park earns well in the sun, and is worth the most tokens.\n"
            "A pier earns most with the ship in port and the sun out.\n"
            "A restaurant earns more with attractions on the nearest sites.\n"
            "A casino spins a wheel: it may win big, or pay the visitor.\n"
            "The small porthole forecasts the next round."
        ),
    ),
    "trading": Topic(
        N_("Trades and mortgages"),
        "things/lock",
        N_(
            "Any two players may trade deeds and cash. A trade needs at least one deed, and no site from a group with"
            " buildings.\n"
            "Mortgage a deed to borrow from the bank. Lifting the mortgage costs the loan plus 10% interest.\n"
            "If you get a mortgaged deed, lift it at once, or pay the interest and keep the mortgage."
        ),
    ),
    "debt": Topic(
        N_("Debt"),
        "squares/tax",
        N_(
            "If you cannot pay, the game waits while you sell buildings, mortgage deeds or trade. You may also ask "
            "the player you owe to take deeds instead.\n"
            "Only if you cannot raise the money may you go bankrupt. That ends the game for everyone, and the tokens "
            "are counted."
        ),
    ),
    "jail": Topic(
        N_("Jail"),
        "squares/jail",
        N_(
            "On the way to jail, the police chief may pardon you, unless it is an event that sends you there.\n"
            "In jail you may pay {fine} and take a normal turn, ask the chief once a turn, or try for a double. After "
            "the third miss you must pay, and move by that roll."
        ),
    ),
    "rules": Topic(N_("House rules"), "things/icon", N_("This game is played as printed, with no house rule.")),
    "buttons": Topic(
        N_("Buttons"),
        "things/pad",
        N_(
            "Choose, or a click, skips an animation. Previous and Next look at the squares. With a mouse, point at a "
            "square to see it, and click on your panel to raise a hand."
        ),
    ),
}
REBUSES: Final = {
    "goal": (
        "things/token things/token > things/trophy",
        "things/coin things/deed buildings/house > things/token",
        "squares/tax > things/no",
    ),
    "turn": (
        "squares/start > things/coin",
        "things/dice things/dice things/dice > squares/jail",
        "things/news > people/anchor",
        "things/dice > things/arrow things/question",
        "squares/start > things/ticket > things/dice",
        "things/hand > things/hammer things/deed",
    ),
    "roles": (
        "portraits/chief squares/jail > things/coin",
        "portraits/developer buildings/house - things/coin",
        "portraits/mayor squares/start > things/coin",
        "portraits/surfer things/dice > things/token",
        "portraits/artist things/coin > things/token",
    ),
    "buying": ("things/deed things/no > things/gavel", "things/coin + things/lock", "things/deed > things/token"),
    "rent": (
        "pieces/crab things/coin > pieces/parrot",
        "things/deed things/deed things/deed > things/coin things/coin",
        "things/lock > things/no",
    ),
    "building": (
        "things/deed things/deed things/deed > things/hammer",
        "buildings/house buildings/house buildings/house buildings/house > buildings/hotel",
        "buildings/house > things/gavel",
        "buildings/house > things/coin",
    ),
    "attractions": (
        "buildings/house buildings/house > buildings/park",
        "buildings/park + things/sun > things/coin",
        "buildings/pier + things/ship > things/coin",
        "buildings/park buildings/restaurant buildings/pier > things/coin",
        "buildings/casino > things/question",
        "things/sky-sun > things/sky-storm",
    ),
    "trading": (
        "pieces/octopus things/deed things/coin pieces/turtle",
        "things/deed + things/lock > things/coin",
        "things/coin > things/deed - things/lock",
    ),
    "debt": ("buildings/house things/lock > things/coin", "things/no > things/token things/trophy"),
    "jail": ("portraits/chief > things/yes", "things/coin portraits/chief things/dice"),
}
