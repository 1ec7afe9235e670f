"""Closed classes of English words, for the rules that run before any model does."""


def words(listing: str) -> frozenset[str]:
    return frozenset(listing.split())


PREPOSITIONS = words(
    """about above across after against along alongside amid among amongst around as at atop before
    behind below beneath beside besides between beyond by despite during except following for from
    in including inside into like near of off on onto opposite outside over per since than through
    throughout to toward towards under unlike until upon versus via with within without"""
)

DETERMINERS = words(
    "a an the this that these those each every some any no all both either neither another"
)

CONJUNCTIONS = words(
    """and but or nor so yet although though because while whilst whereas when whenever where if
    unless whether once"""
)

PRONOUNS = words(
    """i me my we us our you your he him his she her hers it its they them their who whom whose
    which what there here everyone everybody someone somebody anyone nobody"""
)

AUXILIARIES = words(
    "is are was were has have had does do did will would can could may might shall should must"
)

ADVERBS = words(
    """also then later never first still soon now again once not often already however thus today
    too next meanwhile nevertheless nonetheless moreover furthermore therefore instead afterwards
    afterward thereafter together earlier overall himself herself itself themselves"""
)

FUNCTION_WORDS = (
    PREPOSITIONS | DETERMINERS | CONJUNCTIONS | PRONOUNS | ADVERBS | AUXILIARIES - {"will", "may"}
)

MALE = words(
    """mr sir lord king prince duke earl count baron emperor pope father brother son uncle husband
    grandfather grandson nephew stepfather stepson boyfriend man boy sultan tsar bishop archbishop
    cardinal"""
)

FEMALE = words(
    """mrs ms miss dame lady queen princess duchess countess baroness empress mother sister daughter
    aunt wife widow grandmother granddaughter niece stepmother stepdaughter girlfriend woman girl
    actress madame"""
)

KIN = words(
    """father mother son daughter brother sister wife husband uncle aunt nephew niece cousin
    grandfather grandmother grandson granddaughter child parent stepfather stepmother half-brother
    half-sister brother-in-law sister-in-law father-in-law son-in-law"""
)

OFFICES = words(
    """president vice prime minister premier chancellor governor senator representative congressman
    congresswoman mayor secretary judge justice professor attorney general chief executive officer
    coach director chairman chairwoman chair ceo cfo coo cto ambassador deputy
    administrator commissioner manager founder co-founder spokesman spokeswoman"""
)
"""What one is of a country or a company, in lower case."""

TITLES = OFFICES | words(
    """mr mrs ms miss dr sir dame lord lady king queen prince princess emperor empress pope sultan
    tsar bishop archbishop cardinal father rev reverend rabbi sen gov rep prof gen major maj colonel
    col lieutenant lt captain capt commander admiral rear brigadier marshal field sergeant sgt
    commodore former madame"""
)
"""What may stand before a person's name without being part of it, in lower case."""
