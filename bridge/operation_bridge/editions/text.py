"""From bytes to text, the way that editors and spreadsheets really save them."""

import codecs
import re

from .problems import Problem

LARGEST_FILE = 256 * 1024

_LOWER, _UPPER = "a-zß-öø-ÿœšž", "A-ZÀ-ÖØ-ÞŒŠŽŸ"
_LETTER, _ACCENTED = f"[{_LOWER}{_UPPER}]", "À-ÖØ-öø-ÿŒœŠšŽžŸ"
# Nearly any bytes decode as Windows-1252. Mac Roman and the DOS pages then give these away.
_NOT_WINDOWS = re.compile(
    rf"""[ƒ†‡ˆ‰˜¤¦¨¬¯¸Ÿ]
    | [{_LOWER}][À-ÖØ-ÞŒ] | {_LETTER}[À-ÖØ-ÞŒ][{_LOWER}]  # a capital within a word
    | {_LETTER}Š | [šžŽ] | œ(?![uid]) | Œ(?![uUiIdD])
    | (?<!{_LETTER})(?![àÀéèÈåøöóáô])[{_ACCENTED}](?!{_LETTER})  # a letter on its own
    | [{_ACCENTED}]{{4}}
    | {_LETTER}[‚„‹§¶–—•¡¿] | {_LETTER}[“”‘…€™›«»¢£¥]{_LETTER} | [€…”§¢£¥][{_LOWER}]
    | (?<!{_LETTER})(?:[ëËïìò]|ç(?![aou])|î(?!l)|[ÀÁ][A-Z][a-z])  # no word begins like this
    | (?<={_LETTER})(?<![qQ]u)(?<!\b[cdjlmnostCDJLMNOST])’(?!(?:[stdmn]|ll|re|ve|hui)\b){_LETTER}
    | (?![dlDL]’os){_LETTER}’[aeo]s?\b  # these two are apostrophes that no language would write
    | ^[^‘‚\n]*(?![snxzSNXZ]){_LETTER}[’‘](?!{_LETTER})  # a closing quote with no opening one
    | (?<![\w\xa0])[–—][{_LOWER}]""",
    re.VERBOSE | re.MULTILINE,
)


def decode(data: bytes) -> str:
    """Every line ends in a plain newline."""
    return _decode(data)[0]


def decode_strictly(data: bytes) -> str:
    """For words that people will read: refuse those that would come out garbled."""
    text, encoding = _decode(data)
    if encoding == "cp1252" and (odd := _NOT_WINDOWS.search(text)):
        line = text.count("\n", 0, odd.start())
        raise Problem("unknown_encoding", text=text.split("\n")[line]).at(line + 1)
    return text


def plain_key(key: str) -> str:
    """`Specialist Fee`, `specialist-fee` and `SPECIALIST_FEE` are one key."""
    return re.sub(r"[\s_-]+", "_", key.strip()).lower()


def _decode(data: bytes) -> tuple[str, str]:
    if len(data) > LARGEST_FILE:
        raise Problem("too_large", limit=LARGEST_FILE // 1024)
    utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if utf16 else ("utf-8-sig", "cp1252"):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return re.sub(r"\r+\n?", _newlines, text), encoding
    raise Problem("not_text")


def _newlines(ending: re.Match[str]) -> str:
    return "\n" if ending[0].endswith("\n") else "\n" * len(ending[0])
