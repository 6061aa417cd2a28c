"""The little English that slots need: a or an, verbs after a plural name, and words in the first person."""

import re

from solo.words.library import Library

# Where the library holds the language that the packs give, if they give one.
LANGUAGE = "grammar.lang"

# Between the pieces of a row whose later slots are not yet filled.
SEAM = "\0"

# Vowels that are said as "you" or "w".
_SAID_AS_CONSONANT = (
    r"(?i:uni[^nmd]|unidir|unanim|unary|eu|ewe|on[ce]e?\b|oneness|oui|u[bcfgklrstv][aeiou]|ukr|u\b)"
    r"|U[A-Z]{1,2}\b"
)
_TAKES_AN = (
    rf"(?!{_SAID_AS_CONSONANT})(?i:[aeiouàáâäåæèéêëìíîïòóôöøœùúû]|hour|heir|hono|honest|[fhlmnrsx]-)"
    r"|8|1[18](?!\d)|[FHLMNRSX](?:[A-Z]{0,2}\d*\b)"
)
_FIRST_PERSON = r"\bI\b|(?i:\b(?:me|my|mine|myself|we|our|us)\b)"
_IRREGULAR = {"is": "are", "was": "were", "has": "have", "does": "do", "goes": "go"}
_VERB = (
    r"( (?:(?:\w+ly|always|never|still|also|just|now) )?)"
    r"(?!(?:always|this|towards|perhaps|hers|theirs|yours|ours)\b)(is|was|has|[a-z]{2,}[^\Wsu]s)\b"
)
# After the sentence's first ", and". What follows tells it from a plural noun.
_SECOND_VERB = (
    r"((?:(?!, and )[^.!?:;“])*, and(?= ))( (?:(?:\w+ly|never|still|then) )?)"
    r"(?!(?:always|this|perhaps|others|afterwards|sometimes)\b)(is|was|has|[a-z]{2,}[^\Wsu]s)"
    r"(?=\.| (?:\0|(?:an?|the|it|them|not?|up|down|out|back|on|to|for|at|what|nothing|sure)\b))"
)
_NO_SUBJECT = r"(?i)\b(?:of|to|for|with|at|in|into|on|from|by|about|like|than|against|beside|behind) $"
_INVERTED = r"(?i)(?<!\bit )(?<!\bthere )(?<!\bthis )\b(is|was|has|does) $"


def language_of(library: Library) -> str:
    return next((row.text for row in library.get(LANGUAGE, ())), "en")


def is_english(language: str) -> bool:
    return language.partition("-")[0] in ("", "en")


def with_article(text: str) -> str:
    # A quotation mark, a bracket or a star is not said.
    spoken = re.sub(r"^[\W_]+", "", text)
    if re.match(r"(?i)(an?|the) ", spoken):
        return text
    return f"{'an' if re.match(_TAKES_AN, spoken) else 'a'} {text}"


def unstopped(name: str) -> str:
    """A name typed as a sentence loses its full stop, and "Jr." and "S.A.F.E." keep theirs."""
    return re.sub(r"(?<=[^\W\dA-Z]{3})\.$", "", name)


def is_first_person(words: str) -> bool:
    return bool(re.search(_FIRST_PERSON, words))


def set_off(words: str) -> str:
    """The player's "I" is not the narrator's, so words that have it are put in quotation marks."""
    return f"“{words}”" if is_first_person(words) else words


def owned(name: str, owner: str) -> str:
    """The player's "my father's forge", as the narrator would say it."""
    return re.sub(r"\A[Mm]y (?=[a-z])", lambda _: f"{owner}'s ", name)


def agreeing(before: str, after: str) -> tuple[str, str]:
    """The words on each side of a plural name, with its verb made plural: "Does ... know?", "... knows"."""
    if re.search(_NO_SUBJECT, before):
        return before, after
    if (found := re.search(_INVERTED, before)) and not re.match(r"['’]s|[^?]*\.", after):
        verb = _IRREGULAR[found[1].lower()]
        return f"{before[: found.start()]}{verb.capitalize() if found[1].istitle() else verb} ", after
    if found := re.match(_VERB, after):
        rest = after[found.end() :]
        if second := re.match(_SECOND_VERB, rest):
            rest = second[1] + second[2] + _plural(second[3]) + rest[second.end() :]
        return before, found[1] + _plural(found[2]) + rest
    return before, after


def _plural(verb: str) -> str:
    verb = re.sub(r"(?<=..)ies$", "y", verb)
    return _IRREGULAR.get(verb) or re.sub(r"(?<=[cs]h|ss|[dg]o)es$|(?<=x)es$|s$", "", verb)
