"""Other ways to type the book's Japanese and Chinese, from OpenCC, Sudachi and pypinyin.

Each table maps what a reader may type to what the book writes. Only the book's own characters and
words are listed, so the browser needs no dictionary.
"""

import re
from functools import cache

from opencc import OpenCC
from sudachipy import Dictionary

HAN = "[一-鿿]"
HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
ONES = ["", *"一二三四五六七八九"]
CHAPTERS = {f"第{'十' * (n // 10)}{ONES[n % 10]}章": f"第{n}章" for n in range(1, 20)}


def spellings(language: str, text: str, names: list[str]) -> dict[str, str]:
    """Return all the tables for one language, less what its text already uses in another sense."""
    words = sorted({word for name in names for word in re.findall(f"{HAN}{{2,}}", name)})
    if language == "ja":
        table = kana(text, words)
    elif language == "zh":
        table = taiwanese(sorted(set(re.findall(f"(?=({HAN}{{2}}))", text)))) | pinyin(words)
    else:
        return {}
    unused = {typed: word for typed, word in (CHAPTERS | table).items() if typed not in text}
    return variants(text) | unused


@cache
def simplified() -> dict[str, str]:
    """Return the simplified form of every Han character, Japanese ones included."""
    every = "\n".join(map(chr, range(ord("一"), ord("鿿") + 1)))
    plain = OpenCC("t2s").convert(OpenCC("jp2t").convert(every))
    return dict(zip(every.split(), plain.split(), strict=True))


def variants(text: str) -> dict[str, str]:
    """Return the other forms of a text's characters.

    >>> variants("正态")["態"], variants("変換")["变"]
    ('态', '変')
    """
    used = set(re.findall(HAN, text))
    ours = {simplified()[each]: each for each in sorted(used)}
    return {c: ours[plain] for c, plain in simplified().items() if plain in ours and c not in used}


def taiwanese(words: list[str]) -> dict[str, str]:
    """Return the words that Taiwan has replaced, and does not merely write differently.

    >>> taiwanese(["概率", "随机"])
    {'機率': '概率'}
    """
    theirs, back = OpenCC("s2twp"), OpenCC("t2s")
    pairs = zip(theirs.convert("\n".join(words)).split(), words, strict=True)
    return {typed: word for typed, word in pairs if back.convert(typed) != word}


def pinyin(words: list[str]) -> dict[str, str]:
    """Return the words as typed with the input method off.

    >>> pinyin(["行列式"])
    {'hanglieshi': '行列式'}
    """
    from pypinyin import lazy_pinyin  # which reads its whole dictionary

    return {"".join(lazy_pinyin(word)): word for word in words}


def kana(text: str, words: list[str]) -> dict[str, str]:
    """Return the words, and a text's nouns, as typed before conversion.

    >>> kana("偏差の和", ["期待値"])
    {'へんさ': '偏差', 'きたいち': '期待値'}
    """
    split = Dictionary(dict="small").tokenizer().tokenize
    parts = [part for phrase in re.findall("[ぁ-ー一-鿿]+", text) for part in split(phrase)]
    readings = {part.surface(): part.reading_form() for part in parts}
    readings |= {word: "".join(part.reading_form() for part in split(word)) for word in words}
    return {
        reading.translate(HIRAGANA): word
        for word, reading in readings.items()
        if re.fullmatch(f"{HAN}+", word) and len(reading) > 2  # shorter ones occur in grammar
    }
