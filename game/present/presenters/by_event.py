"""Which presenter shows which event."""

from typing import Any, Final

from game.engine import events
from game.engine.events import Event
from game.present.presenters import beach, deals, deeds, introduction, money, moving, nature, stories, tickets, turns
from game.present.presenters.presenter import Presenter

PRESENTERS: Final[dict[type[Event], type[Presenter[Any]]]] = {
    events.TurnStarted: turns.ShowTurnStarted,
    events.RoundStarted: turns.ShowRoundStarted,
    events.SkyChanged: turns.ShowSkyChanged,
    events.WentBankrupt: turns.ShowWentBankrupt,
    events.Rolled: moving.ShowRolled,
    events.Moved: moving.ShowMoved,
    events.Jailed: moving.ShowJailed,
    events.Freed: moving.ShowFreed,
    events.StayedInJail: moving.ShowKeptInJail,
    events.PardonRefused: moving.ShowKeptInJail,
    events.Paid: money.ShowPaid,
    events.TokensChanged: money.ShowTokensChanged,
    events.TicketsChanged: tickets.ShowTicketsChanged,
    events.BeachPlayed: beach.ShowBeachPlayed,
    events.WheelSpun: money.ShowWheelSpun,
    events.RentLapsed: money.ShowWhyLessIsPaid,
    events.DeedMoved: deeds.ShowDeedMoved,
    events.LevelChanged: deeds.ShowBuilding,
    events.Upgraded: deeds.ShowBuilding,
    events.AuctionOpened: deals.ShowAuctionOpened,
    events.BidMade: deals.ShowBidMade,
    events.Passed: deals.ShowPassed,
    events.Claimed: deals.ShowClaimed,
    events.AuctionClosed: deals.ShowAuctionClosed,
    events.Offered: deals.ShowOffered,
    events.OfferAnswered: deals.ShowOfferAnswered,
    events.CardDrawn: stories.ShowCardDrawn,
    events.Told: stories.ShowTold,
    events.Chosen: stories.ShowChosen,
    events.BidSealed: deals.ShowBidSealed,
    events.BidsRevealed: deals.ShowBidsRevealed,
    events.Declined: deals.ShowDeclined,
    events.TouristsArrived: money.ShowTouristsArrived,
    events.RentWaived: money.ShowWhyLessIsPaid,
    events.Forgiven: money.ShowWhyLessIsPaid,
    events.LastRoundCalled: turns.ShowLastRoundCalled,
    introduction.Introduction: introduction.ShowIntroduction,
    stories.Pondering: stories.ShowPondering,
    stories.SignOff: stories.ShowSignOff,
    events.TideTurned: nature.ShowTideTurned,
    events.Rumbled: nature.ShowRumbled,
    events.Erupted: nature.ShowErupted,
    events.LavaCooled: nature.ShowLavaCooled,
    events.FoundShut: nature.ShowFoundShut,
    events.TreasureFound: nature.ShowTreasureFound,
    # Nothing to see or hear:
    events.RentNoted: Presenter,
    events.LastingBegan: Presenter,
    events.LastingEnded: Presenter,
    events.PotChanged: Presenter,
    events.CardEnded: Presenter,
    events.ClosingBegan: Presenter,
    events.GameEnded: Presenter,
}
