"""The templates in `assets`, with every value escaped unless it is marked as markup."""

from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined

from intel.reports.chains import shown

_ENVIRONMENT = Environment(
    loader=PackageLoader(__package__, "assets"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_ENVIRONMENT.filters["shown"] = shown


def render(template: str, **values: object) -> str:
    return _ENVIRONMENT.get_template(template).render(values)


def assets(*names: str) -> str:
    folder = files(__package__) / "assets"
    return "\n".join((folder / name).read_text(encoding="utf-8") for name in names)
