"""Which signs stand for real currencies. Any other text is play money, and is left as it is."""

SIGNS = {"USD": "$", "EUR": "€", "GBP": "£", "JPY": "¥"}


def sign_of(currency: str) -> str:
    return SIGNS.get(currency.upper(), currency)


def written(amount: int, currency: str) -> str:
    """As English writes it: `$1,000`, `1,000 coins`."""
    sign = sign_of(currency)
    return f"{amount:,} {sign}" if sign[:1].isalpha() else f"{sign}{amount:,}"
