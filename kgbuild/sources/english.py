"""Whether a text is in English, the one language that has extraction rules."""

import re
from functools import cache
from typing import Any

from kgbuild.language.word_lists import word_list

_WORD = re.compile(r"[^\W\d_]+")
_COMMONEST = word_list("sources.commonest")
_DEFINITION = re.compile(r" (?:was an?|is an) ")
_SAMPLE = 1_000
"""Characters taken from the start, the middle and the end."""

_NAMES = {
    "ar": "Arabic", "bg": "Bulgarian", "cs": "Czech", "da": "Danish", "de": "German", "el": "Greek",
    "es": "Spanish", "fa": "Persian", "fi": "Finnish", "fr": "French", "he": "Hebrew",
    "hi": "Hindi", "hu": "Hungarian", "id": "Indonesian", "it": "Italian", "ja": "Japanese",
    "ko": "Korean", "nl": "Dutch", "no": "Norwegian", "pl": "Polish", "pt": "Portuguese",
    "ro": "Romanian", "ru": "Russian", "sv": "Swedish", "tr": "Turkish", "uk": "Ukrainian",
    "vi": "Vietnamese", "zh": "Chinese",
}  # fmt: skip


def language_name(code: str) -> str:
    """
    >>> language_name("bg"), language_name("ltg")
    ('Bulgarian', 'the language "ltg"')
    """
    return _NAMES.get(code, f'the language "{code}"')


def foreign_language(text: str) -> str | None:
    """The code of the text's language where that is clearly not English.

    >>> foreign_language("Marie Curie est née à Varsovie et a vécu à Paris.")
    'fr'
    >>> foreign_language("Jean-Luc Mélenchon visited São Paulo.")
    """
    if len(text) > 3 * _SAMPLE:
        starts = (0, len(text) // 2, len(text) - _SAMPLE)
        text = " ".join(text[start : start + _SAMPLE] for start in starts)
    words = _WORD.findall(text)
    if 12 * sum(word.lower() in _COMMONEST for word in words) >= len(words):
        return None
    if _DEFINITION.search(text) and len(text) < _SAMPLE:
        return None
    # Names say nothing of the language around them.
    common = " ".join(word for word in words if not word[0].isupper())
    ranking = _identifier().rank(common)
    is_unlikely = len(common) >= 15 and dict(ranking)["en"] < ranking[0][1] / 50
    return str(ranking[0][0]) if is_unlikely else None


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
