"""Classify column headings, in the main languages."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from cardgen.core.formatting import strip_accents
from cardgen.core.language_codes import CODES_BY_NAME, LANGUAGE_NAMES, parse_language_code
from cardgen.spreadsheets.options import (
    ART,
    BACK,
    BACK_TEXT,
    CLASS,
    COLOUR,
    COPIES,
    FRAME,
    ICON,
    NAME,
    SIZE,
    TEXT,
)

ID = "id"
NUMBER = "number"  # which may be a count, a serial number or a value in the game

# Keywords for each heading kind, in descending confidence. Accents are ignored.
_KEYWORDS = {
    NAME: (
        "name cardname nom nombre nome naam navn namn nazwa nazev nimi nev nume kartenname "
        "kaartnaam имя название назва ονομα "
        "الاسم اسم שם 名前 カード名 名称 名稱 卡名 이름",
        "title titre titel titulo titolo tytul titlu otsikko bezeichnung заголовок τιτλος",
    ),
    TEXT: (
        "text cardtext texte texto testo tekst teksti tresc szoveg kartentext regeltext "
        "rulestext maintext content contenu inhalt contenido contenuto whathappens текст κειμενο "
        "النص نص טקסט テキスト 文本 텍스트",
        "effect effects effet effekt efecto effetto efeito efekt wirkung ability abilities "
        "effets effekte efectos effetti efeitos efekty "
        "fahigkeit capacite habilidad abilita habilidade rule rules regle regles regel regeln "
        "regla reglas regola regole regra regras эффект التأثير אפקט 効果 效果 효과",
        "description desc descr beschreibung descripcion descrizione descricao beschrijving "
        "omschrijving beskrivning beskrivelse opis popis kuvaus leiras descriere body описание "
        "опис περιγραφη الوصف وصف תיאור 説明 描述 설명",
        "front question prompt recto vorderseite anverso fronte frage pregunta domanda pytanie",
    ),
    COPIES: (
        "copies copy qty qnty quantity count cardcount duplication duplicates "
        "howmany itemcount printcount indeck anz "
        "exemplaires quantite qte nb "
        "anzahl menge stuck stuckzahl kopien exemplare copias cantidad ejemplares copie "
        "quantita qta quantidade qtd aantal kopieen exemplaren antal antall ilosc liczba kopie "
        "sztuk pocet maara kpl darab darabszam cantitate количество копии кількість ποσοτητα "
        "العدد الكمية النسخ כמות עותקים 枚数 数量 數量 张数 張數 수량 매수",
    ),
    COLOUR: (
        "colour color couleur farbe colore cor kleur farg farve farge kolor barva vari szin "
        "culoare цвет колір χρωμα اللون لون צבע 色 颜色 顏色 색상",
    ),
    ART: (
        "image img picture art artwork illustration photo bild bilde billede abbildung imagen "
        "immagine imagem afbeelding plaatje obraz obrazek grafika kuva kep imagine ilustracion "
        "illustrazione изображение картинка зображення εικονα "
        "الصورة صورة תמונה 画像 图片 圖片 이미지",
    ),
    CLASS: ("class classe klasse clase klass klasa класс",),
    FRAME: ("frame layout template cadre gabarit rahmen vorlage plantilla cornice ramka szablon",),
    ICON: ("icon gameicon icone icono icona ikon ikona icoon иконка", "symbol symbole simbolo"),
    SIZE: ("size taille grosse format tamano misura tamanho formaat rozmiar размер",),
    BACK: ("back cardback reverse verso dos ruckseite reverso dorso retro achterkant rewers",),
    BACK_TEXT: ("answer reponse antwort respuesta risposta resposta odpowiedz ответ",),
    ID: ("id cardid uid uuid code ref serial index indice idx sku",),
    NUMBER: ("number num no nr n numero nummer numer amount amt total frequency freq x",),
}
_KINDS_BY_KEYWORD = {
    strip_accents(word): (meaning, rank)
    for meaning, ranks in _KEYWORDS.items()
    for rank, words in enumerate(ranks)
    for word in words.split()
}
_CARD_SINGULAR = {"card", "carte", "karte", "carta", "kaart", "kort", "karta", "карта"}
_CARD_PLURAL = {"cards", "cartes", "karten", "cartas", "kaarten", "kart", "karty", "карты", "карт"}
_STOP_WORDS = {"of", "in", "the", "to", "per", "deck", "print", "file", "path", "filename", "url"}
_STOP_WORDS |= {"d", "de", "la", "du", "des", "der", "di", "del", "della", "da", "van", "s"}
_STOP_WORDS |= {"w", "talii", "im", "stapel", "dans", "le", "paquet", "en", "el", "mazo", "nel"}
_STOP_WORDS |= {"mazzo", "baralho", "front", "face", "в", "колоде"}
_COUNT_CONTEXT_WORDS = {"deck", "print", *_CARD_PLURAL}
# "id" and "is" in a heading rarely mean Indonesian or Icelandic.
_LANGUAGES = (
    {code: code for code in LANGUAGE_NAMES if code not in ("id", "is")}
    | CODES_BY_NAME
    | {"eng": "en"}
)


def split_words(heading: str) -> list[str]:
    """The words of `heading`, case-folded and without accents or punctuation."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", heading)
    return re.findall(r"[^\W_]+", strip_accents(spaced.casefold().replace("ł", "l")))


@lru_cache(maxsize=4096)
def classify_role(heading: str) -> tuple[str, int]:
    """The heading's kind (a role, ID, NUMBER or an empty string) and a rank; a lower rank means
    higher confidence.
    """
    if heading.strip() == "#":
        return NUMBER, 0
    words = split_words(heading[:80])
    exact_match = _KINDS_BY_KEYWORD.get("".join(words))
    if exact_match or not words:
        return exact_match or ("", 0)
    if words[-1].isdecimal() and (classification := classify_role(" ".join(words[:-1])))[0] == TEXT:
        return classification  # such as "Effect 2"
    keywords = [word for word in words if word not in _STOP_WORDS | _CARD_SINGULAR | _CARD_PLURAL]
    kinds = [_KINDS_BY_KEYWORD.get(word, ("", 0)) for word in keywords]
    count_kinds = [
        NUMBER if w == "nombre" else kind for w, (kind, _) in zip(keywords, kinds, strict=True)
    ]
    counts_cards = "#" in heading or (keywords and set(count_kinds) == {NUMBER})
    if counts_cards and set(count_kinds) <= {NUMBER} and set(words) & _COUNT_CONTEXT_WORDS:
        return COPIES, 0  # such as "# in deck"
    if not keywords:
        return (
            (NAME, 2)
            if set(words) & (_CARD_SINGULAR | _CARD_PLURAL) and len(words) == 1
            else ("", 0)
        )
    if set(count_kinds) <= {NUMBER, COPIES} and (
        COPIES in count_kinds or set(words) & _CARD_PLURAL
    ):
        return COPIES, 0  # number of copies, nombre de cartes
    if len({kind for kind, _ in kinds}) == 1:
        return min(kinds)
    word_kinds = [kind for kind, _ in kinds]
    if word_kinds in ([ART, NAME], [NAME, ART], [ICON, NAME]):
        return (ICON if ICON in word_kinds else ART), 0
    if (
        len(word_kinds) == 2
        and BACK in word_kinds
        and (key := {*word_kinds} & {NAME, TEXT, ART, ICON})
    ):
        return f"{BACK}_{key.pop()}", 0
    if COPIES in count_kinds and ID not in count_kinds and not {"count", "copy"} & set(keywords):
        return NUMBER, 0  # such as "Qty (starter)"
    bracketless = re.sub(r"\(.*?\)|\[.*?\]", "", heading[:80])
    if bracketless != heading[:80] and (classification := classify_role(bracketless))[0] in (
        NAME,
        TEXT,
        ART,
    ):
        return classification[0], classification[1] + 3  # such as "Text (English)"
    return "", 0


def is_text_heading(heading: str) -> bool:
    return classify_role(heading)[0] == TEXT


def has_text_keyword(heading: str) -> bool:
    """Whether any word of `heading` denotes card text, as in "Top effect"."""
    return any(_KINDS_BY_KEYWORD.get(word, ("",))[0] == TEXT for word in split_words(heading[:80]))


@lru_cache(maxsize=4096)
def split_language_tag(heading: str) -> tuple[str, str]:
    """The stem and language tag, such as "text" and "pt-BR" for Text (pt-BR).

    The tag is empty if there is none.
    """
    words = split_words(heading[:80])
    for index in (-1, 0):
        if len(words) > 1 and words[index] in _LANGUAGES:
            code = _LANGUAGES[words.pop(index)]
            return " ".join(words), code
    if (
        len(words) > 2
        and words[-2] in LANGUAGE_NAMES
        and re.fullmatch("[a-z]{2}|han[st]", words[-1])
    ):
        return " ".join(words[:-2]), parse_language_code("-".join(words[-2:]))
    return " ".join(words), ""


def find_translated_columns(headings: Sequence[str]) -> tuple[dict[int, str], set[int]]:
    """For columns such as Text_EN and Text_FR: each one's stem, and the columns that only translate
    another.

    The source language is the untagged one, or else the first.
    """
    stems: dict[int, str] = {}
    languages: dict[int, str] = {}
    for column, heading in enumerate(headings):
        stems[column], languages[column] = split_language_tag(heading)
    stem_counts = Counter(stems.values())
    tagged_stems = {c: stem for c, stem in stems.items() if languages[c] and stem_counts[stem] > 1}
    untagged_stems = {stem for column, stem in stems.items() if not languages[column]}
    source_language = next((languages[column] for column in tagged_stems), "")
    source_stems = {
        stem for column, stem in tagged_stems.items() if languages[column] == source_language
    }
    return tagged_stems, {
        column
        for column, stem in tagged_stems.items()
        if stem in untagged_stems or (stem in source_stems and languages[column] != source_language)
    }


@lru_cache(maxsize=4096)
def normalise_heading(heading: str) -> str:
    """`heading` without case, accents and spacing, for comparison."""
    return "".join(split_words(heading[:80])) or heading.strip()


def to_field_key(heading: str) -> str:
    """The name by which a frame references the column."""
    return "_".join(re.findall(r"[^\W_]+", heading.lower()))[:60]
