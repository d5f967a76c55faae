"""Whether two names are one player. A name is only compared here: it is shown as it was typed."""

import re
import unicodedata
from functools import lru_cache

# Keyboards choose among these for the typist: an iPad curls an apostrophe and lengthens a dash.
_LOOK_ALIKES = str.maketrans(
    {
        **dict.fromkeys("`\u00b4\u02bc\u2018\u2019\u201a\u2032\uff40", "'"),
        **dict.fromkeys("\u201c\u201d\u201e", '"'),
        **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212\ufe58\ufe31\ufe32", "-"),
    }
)
# Soft hyphens, direction marks, spaces of no width, fillers and variation selectors.
_UNSEEN = re.compile(
    "[\u00ad\u034f\u061c\u115f\u1160\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\u3164"
    "\ufe00-\ufe0f\ufeff\uffa0]"
)
# A joiner changes how emoji and joined scripts look. Beside a space, or the Latin, Greek and
# Cyrillic letters below U+0530, it changes nothing.
_IDLE_JOINERS = re.compile(
    "(?<![\u0530-\U0010ffff])[\u200c\u200d]+|[\u200c\u200d]+(?![\u0530-\U0010ffff])"
)
# Turkish pairs I with a dotless i, and i with a dotted I, so all four are one letter.
_TURKISH_I = re.compile("[i\u0131]\u0307*")


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """What all spellings of one name have in common. Accents count: Zoe is not Zoë."""
    seen = _UNSEEN.sub("", name).translate(_LOOK_ALIKES)
    letters = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", seen).casefold())
    letters = _TURKISH_I.sub("i", _IDLE_JOINERS.sub("", letters.translate(_LOOK_ALIKES)))
    return " ".join(unicodedata.normalize("NFC", letters).split())


def same_name(one: str, other: str) -> bool:
    return name_key(one) == name_key(other)
