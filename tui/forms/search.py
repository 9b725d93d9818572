"""Narrows a long form to the lines that match what was typed."""

from itertools import chain, islice

from tui.forms.form import Field, Form


def narrowed(form: Form, typed: str, most: int | None = None) -> Form:
    """The form with only the fields that have every word, those with them in the label first."""
    if not (words := typed.casefold().split()):
        return form

    def named(field: Field) -> bool:
        return all(word in field.label.casefold() for word in words)

    def described(field: Field) -> bool:
        label, rest = field.label.casefold(), f" {field.heading} {field.description}".casefold()
        return all(word in label or f" {word}" in rest for word in words)

    first = sorted(filter(named, form.fields), key=lambda f: f.label.casefold().split() != words)
    others = (field for field in form.fields if not named(field) and described(field))
    return form._replace(fields=[*islice(chain(first, others), most)], default=0)
