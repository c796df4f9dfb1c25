"""The user's options for reading a spreadsheet, from the command line or a pack."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

NAME, TEXT, COPIES, COLOUR, ART = MAIN_ROLES = ("name", "text", "copies", "colour", "art")
CLASS, FRAME, ICON, SIZE, BACK = "class", "frame", "icon", "size", "back"
BACK_NAME, BACK_TEXT, BACK_ART, BACK_ICON = (f"back_{key}" for key in (NAME, TEXT, ART, ICON))
ROLES = (*MAIN_ROLES, CLASS, FRAME, ICON, SIZE, BACK, BACK_NAME, BACK_TEXT, BACK_ART, BACK_ICON)

NO_COLUMN = "none"
ALL_SHEETS = "all"
SPREADSHEET_EXTENSIONS = (".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".xls", ".ods")

# By role: resolves cell text to an id, or to an empty string.
CellResolvers = Mapping[str, Callable[[str], str]]


@dataclass(frozen=True, kw_only=True)
class ImportOptions:
    """Columns are given by heading or by letter."""

    columns: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by role
    sheets: tuple[str, ...] = ()
    encoding: str = ""
    has_header: bool = True
    hide: tuple[str, ...] = ()
    show: tuple[str, ...] = ()  # even if they look private
    in_pack: bool = False  # hints then name pack keys instead of command-line options
    # The previous import's selections, which apply while those columns and sheets exist.
    previous_columns: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    previous_sheets: tuple[str, ...] = ()
    previous_fields: tuple[str, ...] = ()

    def format_column_option(self, role: str, value: str = "COLUMN") -> str:
        if self.in_pack or role not in MAIN_ROLES:
            return f"`columns: {{{role}: {value}}}` in the pack"
        return f"--{'image' if role == ART else role}-column {value}"

    def format_sheet_option(self, name: str) -> str:
        return f"'{name}' under `sheets` in the pack" if self.in_pack else f"--sheet '{name}'"

    @property
    def no_header_option(self) -> str:
        return "`header: false` in the pack" if self.in_pack else "--no-header"

    @property
    def encoding_option(self) -> str:
        return "`encoding` in the pack" if self.in_pack else "--encoding"
