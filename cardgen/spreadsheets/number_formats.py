"""The number formats that an xlsx file names only by id.

Dates and currencies differ by country, which the file does not record. Dates therefore take the
ISO order, and currencies the dollar of the file format's standard.
"""

_DATE = "yyyy-mm-dd"
_TIME_OR_DATE = f"[<1]h:mm;{_DATE}"  # a time in Chinese, a date in Japanese and Korean

_FORMAT_CODES = {
    1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00",
    5: '"$"#,##0;("$"#,##0)', 7: '"$"#,##0.00;("$"#,##0.00)',
    9: "0%", 10: "0.00%", 11: "0.00E+00", 12: "# ?/?", 13: "# ??/??",
    14: _DATE, 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy", 18: "h:mm AM/PM", 19: "h:mm:ss AM/PM",
    20: "h:mm", 21: "h:mm:ss", 22: f"{_DATE} h:mm",
    37: "#,##0;(#,##0)", 39: "#,##0.00;(#,##0.00)",
    41: '#,##0;(#,##0);"-"', 42: '"$"#,##0;"$"(#,##0);"$-"',
    43: '#,##0.00;(#,##0.00);"-"', 44: '"$"#,##0.00;"$"(#,##0.00);"$-"',
    45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss.0", 48: "##0.0E+0",
    **dict.fromkeys((27, 28, 29, 30, 31, 36, 50, 51, 54, 57, 58), _DATE),
    **dict.fromkeys((34, 35, 52, 53, 55, 56), _TIME_OR_DATE),
}  # fmt: skip
# Ids that differ from another only in colour or in East Asian or Thai spelling.
_EQUIVALENT_IDS = {
    6: 5, 8: 7, 38: 37, 40: 39, 32: 20, 33: 21,
    59: 1, 60: 2, 61: 3, 62: 4, 63: 5, 64: 5, 65: 7, 66: 7, 67: 9, 68: 10, 69: 12, 70: 13,
    71: 14, 72: 15, 73: 16, 74: 17, 75: 20, 76: 21, 77: 22, 78: 45, 79: 46, 80: 47, 81: 14,
}  # fmt: skip

BUILT_IN_FORMATS = {
    str(format_id): _FORMAT_CODES[_EQUIVALENT_IDS.get(format_id, format_id)]
    for format_id in (*_FORMAT_CODES, *_EQUIVALENT_IDS)
}
