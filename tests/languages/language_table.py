"""Generate cardgen/core/languages.json from Babel: python -m tests.languages.language_table

Babel is not used at run time, because it loads a data file for each language's native name.
"""

import gettext
import json
from functools import cache

from babel import Locale, localedata
from babel.messages.plurals import get_plural

from cardgen.core import language_codes

# CLDR orders Latvian's forms differently from GNU gettext, whose order users' files have.
GETTEXT_RULES = {"lv": "n%10==1 && n%100!=11 ? 0 : n!=0 ? 1 : 2"}


@cache
def compute_form_indices(expression):
    """The form index of each count below 1,000, numbering only the forms that those counts use.

    This omits the forms that French and Spanish have for exact millions.
    """
    indices = list(map(gettext.c2py(expression), range(1000)))
    return tuple(map(sorted(set(indices)).index, indices))


def get_expression(code):
    expression = GETTEXT_RULES.get(code) or get_plural(code.replace("-", "_")).plural_expr
    is_enclosed = expression.startswith("(") and expression.endswith(")")
    return expression[1:-1] if is_enclosed and "(" not in expression[1:-1] else expression


def build_language_table():
    languages = sorted(code for code in localedata.locale_identifiers() if len(code) <= 3)
    expressions = {code: get_expression(code) for code in [*languages, "pt-PT"]}
    shortest_expressions = {}
    for expression in sorted(set(expressions.values()), key=lambda text: (len(text), text)):
        indices = compute_form_indices(expression)
        if indices == tuple(map(gettext.c2py(expression), range(len(indices)))):
            shortest_expressions.setdefault(indices, expression)
    table = {}
    for code, expression in expressions.items():
        locale = Locale.parse(code.partition("-")[0])
        expression = shortest_expressions.get(compute_form_indices(expression), expression)
        native_name = locale.language_name or locale.english_name or code
        table[code] = [
            locale.english_name or code,
            native_name[0].title() + native_name[1:],
            max(map(gettext.c2py(expression), range(1000))) + 1,
            expression,
        ]
    return table


if __name__ == "__main__":
    lines = (
        f'"{code}": {json.dumps(row, ensure_ascii=False)}'
        for code, row in build_language_table().items()
    )
    language_codes.TABLE_FILE.write_bytes(("{\n" + ",\n".join(lines) + "\n}\n").encode())
